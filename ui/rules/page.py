"""A house's rule sheet, with a list of its topics."""

from collections.abc import Callable, Sequence
from html import escape

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QListWidget, QTextBrowser

from trainer.engine.house import House
from trainer.houses.declarations import Topic
from trainer.houses.rulebook import Paragraph, rulebook
from trainer.i18n.messages import tr
from ui.app.screen import Screen
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, Button, shortcut
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, column, page, row
from ui.widgets.zoom import px, sized


class RuleSheet(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("Rules"))
        self.document().setDocumentMargin(px(16))

    def show_house(self, house: House, stressed: Topic | None = None) -> None:
        self.setHtml(_rules_html(house, stressed))

    def scroll_to(self, topic: Topic) -> None:
        self.scrollToAnchor(str(list(Topic).index(topic)))


class RulesPage(Screen):
    def __init__(
        self,
        house: House,
        topic: Topic | None = None,
        back: Callable[[], object] | None = None,
        buttons: Sequence[Button] = (),
    ) -> None:
        super().__init__()
        self.text = RuleSheet()
        self.text.show_house(house, topic)
        self.topics = sized(QListWidget(), width=240)
        self.topics.setAccessibleName(tr("Topics"))
        self.topics.addItems([each.label for each in Topic])
        self.topics.setCurrentRow(list(Topic).index(topic) if topic else 0)
        self.topics.currentRowChanged.connect(self._scroll_to_topic)
        note = tr("These are the rules that the questions use.")
        if house.to_confirm:
            note = tr(
                "◆ The published rules do not cover this point. "
                "The app uses the usual rule until a supervisor confirms it."
            )
        titles = column(
            Label(tr("House rules: {house}", house=house.name), "title"),
            Label(note, "muted", wrap=True),
            gap=2,
        )
        heading = row(Grow(titles), *buttons)
        if back:
            self.uses_f1 = True
            heading.addWidget(Button(tr("Back"), back, "Esc", PRIMARY))
            shortcut(self, "Esc", back)
            shortcut(self, "F1", back)
        self.setLayout(page(heading, Grow(row(self.topics, Grow(self.text)))))
        self.setFocusProxy(self.topics)
        if topic:
            QTimer.singleShot(0, self, self._scroll_to_topic)

    def _scroll_to_topic(self) -> None:
        self.text.scrollToAnchor(str(self.topics.currentRow()))


def _rules_html(house: House, stressed: Topic | None) -> str:
    return "".join(
        f'<h3 style="color:{colours.GOLD if topic is stressed else colours.RIGHT}">'
        f'<a name="{index}">{escape(topic.label)}</a></h3>'
        + "".join(map(_paragraph_html, paragraphs))
        for index, (topic, paragraphs) in enumerate(rulebook(house).items())
    )


def _paragraph_html(paragraph: Paragraph) -> str:
    text = escape(paragraph.text)
    if paragraph.is_unconfirmed:
        mark = escape(tr("To be confirmed"))
        text += f'&nbsp; <span style="color:{colours.GOLD}; white-space:nowrap">◆ {mark}</span>'
    return f'<p style="margin:{px(7)}px 0">{text}</p>'
