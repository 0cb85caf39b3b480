"""Reads a person from each row of a list, or says what is wrong with the row."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.base.names import without_hidden
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted
from trainer.records.people import Trainee
from trainer.roster.headings import Headings
from trainer.roster.sheets import UNCALCULATED, Row

_ERROR_VALUE = re.compile(r"#(N/A|[A-Z/0]+[!?])")
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"(\d+)[.,]0{1,2}")
_NO_VALUE = ("-", "–", "—", "?", "n/a", "null", "none", "tbc", "tbd", "tba", "pending")
_TOTAL = re.compile(r"((grand |sub)?total|(head)?count)\b[\W\d]*(\w+s\b[\W\d]*)?", re.IGNORECASE)
_FIGURES = re.compile(r"[\d\s.,:/?–—-]+")
_PRINT_LINE = re.compile(r"page \d+.*|(printed|generated|exported|run)\b.*\d.*", re.IGNORECASE)
_SEVERAL_CELLS = re.compile(r"[,;|]\S|[,;|] \d")


class ListRow(NamedTuple):
    """One row of a list."""

    sheet: str
    """The sheet's title, which is empty unless several sheets were read."""
    row: int
    name: str
    staff_id: str | None = None
    group: str | None = None
    fault: str = ""

    @property
    def place(self) -> str:
        return (
            tr("{sheet}, row {number}", sheet=self.sheet, number=self.row)
            if self.sheet
            else tr("Row {number}", number=self.row)
        )


def is_total(row: Row) -> bool:
    """A line that ends a report or one of its pages, such as "Total: 24" or "Page 1 of 2"."""
    words = " ".join(filter(None, row.cells))[:100]
    return bool(_TOTAL.fullmatch(words) or _PRINT_LINE.fullmatch(words))


def is_one_cell(row: Row) -> bool:
    filled = [cell.strip(",;") for cell in row.cells if cell]
    return len(filled) == 1 and not _SEVERAL_CELLS.search(filled[0])


def read_person(sheet: str, row: Row, headings: Headings, usual_group: str) -> ListRow:
    name = without_hidden(" ".join(filter(None, map(row.cell, headings.name))))
    if len(headings.row.cells) <= 1:
        name = name.strip(",;")
    staff_id, group = (_optional(row.cell(at)) for at in (headings.staff_id, headings.group))
    group = group or usual_group or None
    listed = ListRow(sheet, row.number, name, staff_id, group)
    try:
        _check_shape(row, headings)
        _check_cells([row.cell(at) for at in headings.used])
        _check_details(name, staff_id)
        clean = Trainee("", name, staff_id, group).cleaned()
    except Malformed as fault:
        return listed._replace(fault=str(fault))
    return listed._replace(name=clean.name, staff_id=clean.staff_id, group=clean.group)


def _optional(cell: str) -> str | None:
    cell = without_hidden(cell)
    if cell.casefold() in _NO_VALUE:
        return None
    if number := _WHOLE_NUMBER.fullmatch(cell):
        return number[1]
    # Typed into a spreadsheet to keep the zeros, and sometimes exported with them.
    return re.sub(r"^'(?=\d)", "", cell) or None


def _check_shape(row: Row, headings: Headings) -> None:
    width = len(headings.row.cells)
    if any(row.cells[width:]) or (width == 1 and not is_one_cell(row)):
        raise Malformed(tr("This row has more cells than there are headings."))


def _check_cells(cells: Sequence[str]) -> None:
    for cell in cells:
        if cell == UNCALCULATED:
            raise Malformed(tr("A formula has no saved result. Open the file and save it again."))
        if _ERROR_VALUE.fullmatch(cell):
            raise Malformed(tr("A cell contains the error {error}.", error=cell))
        if "\ufffd" in cell:
            raise Malformed(tr("Some letters cannot be read. Choose another encoding."))
        if cell.count("\n") > 1 or re.search(r"[,;\t].*\n|\n.*[,;\t]", cell[:500]):
            raise Malformed(tr("A cell covers several rows. Check for a missing quotation mark."))


def _check_details(name: str, staff_id: str | None) -> None:
    if not name:
        raise Malformed(tr("This row has no name."))
    if _FIGURES.fullmatch(name):
        raise Malformed(tr("The name {name} has no letters.", name=quoted(name)))
    if staff_id and _ROUNDED.fullmatch(staff_id):
        raise Malformed(
            tr(
                "A spreadsheet rounded the staff ID to {staff_id}. "
                "Format the column as text, and enter the ID again.",
                staff_id=staff_id,
            )
        )
