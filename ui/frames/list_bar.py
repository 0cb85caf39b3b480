"""The bar over a list, with its search box, filters, count and export."""

from datetime import date, datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from trainer.i18n.formats import NOTHING, number_text
from trainer.i18n.messages import tr, tr_plural
from trainer.records import Records
from trainer.reports.sheet import Sheet, SheetColumn, Unit, Value
from ui.app.context import AppContext
from ui.frames.long_work import save_file
from ui.widgets.buttons import QUIET, Button, shortcut
from ui.widgets.cells import Cell
from ui.widgets.icons import qt_icon
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, row
from ui.widgets.rows import RowsView


def search_box(hint: str = "") -> QLineEdit:
    box = QLineEdit(placeholderText=hint or tr("Search"), clearButtonEnabled=True)
    box.setAccessibleName(tr("Search"))
    box.addAction(qt_icon("search"), QLineEdit.ActionPosition.LeadingPosition)
    shortcut(box, "Ctrl+F", box.setFocus, tr("Search"))
    return box


class ListBar(QWidget):
    def __init__(self, view: RowsView, *filters: QWidget, hint: str = "") -> None:
        super().__init__()
        self._view = view
        self.search = search_box(hint)
        self._count = Label(role="muted")
        self._export = Button(tr("Export list"), self._offer_formats, look=QUIET, icon="download")
        self.setLayout(row(Grow(self.search, 2), *filters, SPACE, self._count, self._export, gap=8))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(view.search)
        self.search.returnPressed.connect(view.setFocus)
        view.rearranged.connect(self._show_count)
        shortcut(self, "Ctrl+E", self._export.click, tr("Export list"))
        shortcut(self, "Ctrl+Down", self._sort_by_next, tr("Sort by the next column"))
        self._next_sorted = 0
        self._show_count()

    def export(self, suffix: str) -> None:
        """Writes the rows that are shown, in their order."""
        sheet = self._sheet()
        save_file(AppContext.of(self), sheet.title, suffix, partial(_write, sheet))

    def _sheet(self) -> Sheet:
        view = self._view
        rows = [list(map(_value, view.cells(row))) for row in view.shown_rows]
        headings = [
            SheetColumn(str(at), column.title, _unit([each[at] for each in rows]), 2)
            for at, column in enumerate(view.columns)
        ]
        return Sheet(view.accessibleName(), headings, rows)

    def _sort_by_next(self) -> None:
        self._view.sort_by(self._next_sorted % len(self._view.columns))
        self._next_sorted += 1

    def _show_count(self) -> None:
        shown, every = len(self._view.shown_rows), self._view.row_count
        if shown < every:
            text = tr("{shown} of {every}", shown=number_text(shown), every=number_text(every))
        else:
            text = tr_plural("{count} row", "{count} rows", every) if every else ""
        self._count.setText(text)
        self._export.setEnabled(shown > 0)

    def _offer_formats(self) -> None:
        menu = QMenu(self)
        menu.addAction(tr("Excel workbook (.xlsx)"), partial(self.export, ".xlsx"))
        menu.addAction(tr("CSV file (.csv)"), partial(self.export, ".csv"))
        menu.setActiveAction(menu.actions()[0])
        menu.popup(self._export.mapToGlobal(QPoint(0, self._export.height())))


def _value(cell: Cell) -> Value:
    """Dates and counts keep their type, so that a spreadsheet can sort them and add them up."""
    if isinstance(cell.value, date):
        return cell.value
    if isinstance(cell.value, int) and cell.text == number_text(cell.value):
        return cell.value
    return None if cell.text == NOTHING else cell.text


def _unit(values: list[Value]) -> Unit:
    units = {datetime: Unit.MOMENT, date: Unit.DAY, int: Unit.COUNT}
    return next((units[type(each)] for each in values if type(each) in units), Unit.TEXT)


def _write(sheet: Sheet, records: Records, file: Path) -> None:
    from trainer.reports.spreadsheets import write_csv, write_xlsx

    if records.actions.are_a_sample():
        sheet = sheet.as_sample()
    if file.suffix == ".csv":
        write_csv(file, sheet.headings, sheet.rows)
    else:
        write_xlsx(file, [sheet])
