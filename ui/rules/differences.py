"""Two houses, and the rules in which they differ."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTextBrowser

from trainer.engine.house import House
from trainer.houses.differences import Difference, differences
from trainer.i18n.messages import tr, tr_plural
from ui.app.screen import Screen
from ui.widgets import colours
from ui.widgets.buttons import Button
from ui.widgets.choice import Choice
from ui.widgets.labels import Label, page_heading
from ui.widgets.layouts import Grow, page, panel, row
from ui.widgets.zoom import px


class DifferencesPage(Screen):
    compared = Signal(bool)
    """Whether anything differs."""

    def __init__(
        self,
        title: str,
        olds: Sequence[tuple[str, House]],
        news: Sequence[tuple[str, House]],
        chosen: tuple[House, House],
        buttons: Sequence[Button],
    ) -> None:
        super().__init__()
        self.old = Choice(tr("Old house"), olds, chosen[0], self.compare)
        self.new = Choice(tr("New house"), news, chosen[1], self.compare)
        self.count = Label(role="on-felt")
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName(tr("Differences"))
        choosers = row(
            *(
                Label(tr("Old house"), "strong"),
                self.old,
                Label(tr("New house"), "strong"),
                self.new,
            ),
            Grow(self.count),
            margin=(20, 14),
        )
        heading = page_heading(title, *buttons)
        self.setLayout(page(heading, panel(choosers, "felt"), Grow(self.text)))
        self.setFocusProxy(self.old)
        self.compare()

    def compare(self, _: object = None) -> None:
        found = differences(self.old.value, self.new.value)
        self.count.setText(
            tr_plural("{count} difference", "{count} differences", len(found))
            if found
            else tr("The rules are the same.")
        )
        self.text.setHtml(_html(self.old.currentText(), self.new.currentText(), found))
        self.compared.emit(bool(found))


def _html(old: str, new: str, found: Sequence[Difference]) -> str:
    def line(cells: Sequence[str], inks: Sequence[str], ground: str) -> str:
        parts = zip(cells, inks, (20, 40, 40), strict=True)
        return f'<tr bgcolor="{ground}">%s</tr>' % "".join(
            f'<td width="{width}%" style="color:{ink}">{escape(text)}</td>'
            for text, ink, width in parts
        )

    if not found:
        return ""
    inks = (colours.RIGHT, colours.MUTED, colours.TEXT)
    lines = [line(("", old, new), [colours.GOLD] * 3, colours.PANEL)]
    lines += [
        line(each[1:], inks, colours.PANEL if at % 2 else colours.RAISED)
        for at, each in enumerate(found)
    ]
    return f'<table width="100%" cellspacing="0" cellpadding="{px(8)}">{"".join(lines)}</table>'
