"""House rules, and the glossary."""

from collections.abc import Callable, Sequence
from html import escape

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QListWidget, QTextBrowser

from trainer.engine.house import House
from trainer.houses.rulebook import GLOSSARY, Paragraph, Topic, rulebook
from ui.app.screen import Screen
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, Button, shortcut
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, column, page, row
from ui.widgets.zoom import px, sized

_GLOSSARY = "Glossary"
_UNCONFIRMED = f'&nbsp; <span style="color:{colours.GOLD}">◆&nbsp;to&nbsp;be&nbsp;confirmed</span>'


class RuleSheet(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName("Rules")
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
        self._titles = [*Topic, _GLOSSARY]
        self.text = RuleSheet()
        self.text.show_house(house, topic)
        self.topics = sized(QListWidget(), width=240)
        self.topics.setAccessibleName("Topics")
        self.topics.addItems(self._titles)
        self.topics.setCurrentRow(self._titles.index(topic) if topic else 0)
        self.topics.currentRowChanged.connect(self._scroll_to_topic)
        note = "Written from this house's settings."
        if house.to_confirm:
            note = "◆ marks a usual reading of a point that the house's published rules leave open."
        titles = column(Label(f"House rules: {house.name}", "title"), Label(note, "muted"), gap=2)
        heading = row(Grow(titles), *buttons)
        if back:
            heading.addWidget(Button("Back", back, "Esc", PRIMARY))
            shortcut(self, "Esc", back)
            shortcut(self, "F1", back)
        self.setLayout(page(heading, Grow(row(self.topics, Grow(self.text)))))
        self.setFocusProxy(self.topics)
        if topic:
            QTimer.singleShot(0, self, self._scroll_to_topic)

    def _scroll_to_topic(self) -> None:
        self.text.scrollToAnchor(str(self.topics.currentRow()))


def _rules_html(house: House, stressed: Topic | None) -> str:
    sections: dict[str, list[str]] = {
        topic: [_paragraph_html(each) for each in paragraphs]
        for topic, paragraphs in rulebook(house).items()
    }
    sections[_GLOSSARY] = [
        f"<b>{word}.</b> {escape(meaning)}" for word, meaning in GLOSSARY.items()
    ]
    return "".join(
        f'<h3 style="color:{colours.GOLD if title == stressed else colours.RIGHT}">'
        f'<a name="{index}">{escape(title)}</a></h3>'
        + "".join(f'<p style="margin:{px(7)}px 0">{line}</p>' for line in lines)
        for index, (title, lines) in enumerate(sections.items())
    )


def _paragraph_html(paragraph: Paragraph) -> str:
    return escape(paragraph.text) + _UNCONFIRMED * paragraph.is_unconfirmed
