"""A report's table on the screen."""

from trainer.reports.sheet import Sheet, Unit, Value, value_words
from ui.widgets.meter import accuracy_colour
from ui.widgets.rows import Cell, Column, LazyRows, RowsView


class SheetView(RowsView):
    def __init__(self, name: str, empty: str) -> None:
        super().__init__(name, [], "Reading the records…")
        self._when_empty = empty

    def show_sheet(self, sheet: Sheet) -> None:
        units = [each.unit for each in sheet.headings]
        self.set_columns(
            [Column(each.title, each.share, each.is_figure) for each in sheet.headings]
        )
        rows = LazyRows(len(sheet.rows), lambda row: list(map(_cell, sheet.rows[row], units)))
        self.show_rows(rows, self._when_empty)


def _cell(value: Value, unit: Unit) -> Cell:
    colour = (
        accuracy_colour(value if isinstance(value, int) else None) if unit is Unit.PERCENT else None
    )
    return Cell(value_words(value, unit), colour)
