"""Reads a person from each row of a list, or says what is wrong with the row."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.base.names import clean_name, without_hidden
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted
from trainer.records.people import Trainee
from trainer.roster.choices import DATE_FIELDS, NAME_FIELDS, Choices, DateOrder, Field, RowRef
from trainer.roster.dates import readings
from trainer.roster.headings import Columns
from trainer.roster.sheets import UNCALCULATED, Row, column_letter

_ERROR_VALUE = re.compile(r"#(N/A|[A-Z/0]+[!?])")
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"(\d+)[.,]0{1,2}")
_NO_VALUE = ("-", "–", "—", "?", "n/a", "null", "none", "tbc", "tbd", "tba", "pending")
_CREDENTIALS = (Field.LICENCE, *DATE_FIELDS)
_FIGURES = re.compile(r"[\d\s.,:/?–—-]+")


class ListedPerson(NamedTuple):
    place: RowRef
    name: str
    staff_id: str | None = None
    group: str | None = None
    licence: str | None = None
    licence_until: date | None = None
    certified_until: date | None = None
    fault: str = ""
    doubt: str = ""
    """Why the row may not be a person."""
    bad_column: str = ""
    """The letter of a column of dates that causes the fault."""
    unread: tuple[str, ...] = ()
    """Words in place of a licence number or a date, such as "Applied" or "Never"."""


def cells_of(row: Row, columns: Columns, *fields: Field) -> list[str]:
    """The values of these fields, without the empty ones and those such as "n/a"."""
    cells = (_optional(row.cell(at)) for at, field in columns.items() if field in fields)
    return list(filter(None, cells))


def read_person(place: RowRef, row: Row, columns: Columns, choices: Choices) -> ListedPerson:
    def value(field: Field) -> str | None:
        return next(iter(cells_of(row, columns, field)), None)

    unread = {at: row.cell(at) for at, field in columns.items() if _is_unread(row.cell(at), field)}
    columns = {at: field for at, field in columns.items() if at not in unread}
    name, staff_id = _name(row, columns), value(Field.STAFF_ID)
    listed = ListedPerson(place, name, staff_id, value(Field.GROUP) or choices.group or None)
    try:
        _check_cells([row.cell(at) for at in columns])
        _check_details(name, staff_id)
        clean = Trainee("", name, staff_id, listed.group).cleaned()
        licence = value(Field.LICENCE)
        return ListedPerson(
            place,
            clean.name,
            clean.staff_id,
            clean.group,
            licence and clean_name(licence, "licence"),
            _day(value(Field.LICENCE_UNTIL), choices.date_order),
            _day(value(Field.CERTIFIED_UNTIL), choices.date_order),
            unread=tuple(unread.values()),
        )
    except Malformed as fault:
        dates = (at for at, field in columns.items() if field in DATE_FIELDS)
        bad = [at for at in dates if _optional(row.cell(at)) and not readings(row.cell(at))]
        return listed._replace(fault=str(fault), bad_column=column_letter(bad[0]) if bad else "")


def _is_unread(cell: str, field: Field) -> bool:
    """HR systems write the year 9999 for "no end"."""
    if field not in _CREDENTIALS or not _optional(cell):
        return False
    is_endless = field in DATE_FIELDS and "9999" in cell
    return is_endless or bool(_ERROR_VALUE.fullmatch(cell)) or not re.search(r"\d", cell)


def _name(row: Row, columns: Columns) -> str:
    cells = (row.cell(at) for each in NAME_FIELDS for at, field in columns.items() if field is each)
    parts = [without_hidden(cell) for cell in cells if cell]
    # "Name" beside "First name" is usually the last name, but some lists give the whole name there.
    if len(parts) == 2:
        shorter, longer = sorted(parts, key=len)
        if (
            set(shorter.split()) < set(longer.replace(",", " ").split())
            and Field.NAME in columns.values()
        ):
            parts = [longer]
    return " ".join(parts).strip(",;")


def _day(cell: str | None, order: DateOrder | None) -> date | None:
    if cell is None:
        return None
    if not (days := readings(cell)):
        raise Malformed(tr("{text} is not a date. Write it as in 2027-01-15.", text=quoted(cell)))
    if len(days) > 1 and order is None:
        return None
    return days[-1] if order is DateOrder.MONTH_FIRST else days[0]


def _optional(cell: str) -> str | None:
    cell = without_hidden(cell)
    if cell.casefold() in _NO_VALUE:
        return None
    if number := _WHOLE_NUMBER.fullmatch(cell):
        return number[1]
    # Typed into a spreadsheet to keep the zeros, and sometimes exported with them.
    return re.sub(r"^'(?=\d)", "", cell) or None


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
