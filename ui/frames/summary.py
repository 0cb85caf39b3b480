"""The frame of the screen that ends a practice run or a shoe."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from ui.app.screen import Screen
from ui.widgets.buttons import PRIMARY, Button, keyed_button
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, Item, column, row
from ui.widgets.rows import RowsView


class SummaryFrame(Screen):
    """A title, some figures and a list of errors, with buttons to go again, review or leave."""

    again = Signal()
    closed = Signal()

    def lay_out(
        self,
        titles: tuple[str, str],
        above: Sequence[Item],
        errors: RowsView,
        *,
        again: str,
        review: str,
    ) -> None:
        repeat = Button(again, self.again.emit, "Enter", PRIMARY)
        open_first = keyed_button(review, lambda: errors.opened.emit(0), "R")
        open_first.setEnabled(errors.model().rowCount() > 0)
        heading = column(Label(titles[0], "title"), Label(titles[1], "muted"), gap=2)
        buttons = row(repeat, open_first, keyed_button("Home", self.closed.emit, "Esc"), SPACE)
        self.setLayout(column(heading, *above, Grow(errors), buttons, gap=14, margin=(80, 28)))
        self.setFocusProxy(repeat)
