"""A whole-window screen of tabs, and the view of a report's table that most tabs hold."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from trainer.i18n.messages import tr
from trainer.reports.sheet import Sheet, Unit, Value, value_words
from ui.app.screen import Screen
from ui.frames.list_bar import ListBar
from ui.widgets.buttons import Button, keyed_button
from ui.widgets.cells import Cell, Column, LazyRows
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, Item, column, panel, row, scrolling
from ui.widgets.meter import accuracy_colour
from ui.widgets.rows import RowsView


class TabbedScreen(Screen):
    closed = Signal()

    def __init__(
        self,
        title: str,
        subtitle: str,
        tabs: Mapping[str, QWidget],
        buttons: Sequence[Button] = (),
        above: Sequence[Item] = (),
    ) -> None:
        super().__init__()
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(title)
        self.tabs.setTabBarAutoHide(True)
        for name, widget in tabs.items():
            self.tabs.addTab(widget, name)
        titles = column(
            Label(title, "title", wrap=True), Label(subtitle, "muted", wrap=True), gap=2
        )
        heading = row(
            Grow(titles), *buttons, keyed_button(tr("Back"), self.closed.emit, "Esc"), gap=8
        )
        whole = column(heading, *above, Grow(self.tabs), gap=10, margin=(32, 18))
        self.setLayout(column(scrolling(panel(whole))))
        self.setFocusProxy(self.tabs if len(tabs) > 1 else next(iter(tabs.values())))


class SheetView(RowsView):
    def __init__(self, name: str, empty: str) -> None:
        super().__init__(name, [], tr("Loading…"))
        self._when_empty = empty

    def show_sheet(self, sheet: Sheet) -> None:
        units = [each.unit for each in sheet.headings]
        self.set_columns(
            [Column(each.title, each.share, each.is_figure) for each in sheet.headings]
        )
        rows = LazyRows(len(sheet.rows), lambda row: list(map(_cell, sheet.rows[row], units)))
        self.show_rows(rows, self._when_empty)


def with_list_bar(view: RowsView) -> QWidget:
    """The list under its search box and export button, as one widget for a tab."""
    whole = panel(column(ListBar(view), Grow(view), gap=10))
    whole.setFocusProxy(view)
    return whole


def _cell(value: Value, unit: Unit) -> Cell:
    colour = (
        accuracy_colour(value if isinstance(value, int) else None) if unit is Unit.PERCENT else None
    )
    return Cell(value_words(value, unit), colour, value=None if isinstance(value, str) else value)
