"""Goes through one sheet's rows, and makes each a person or leaves it out with a reason."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trainer.i18n.formats import and_list
from trainer.i18n.messages import Labelled, Message, tr
from trainer.i18n.prose import labelled, quoted, sentences
from trainer.roster.choices import Choices, Field, RowRef
from trainer.roster.delimited import has_several_cells
from trainer.roster.headings import Columns, Headings, merit
from trainer.roster.layout import Layout
from trainer.roster.other_rows import UsualRow, is_total, repeats_headings
from trainer.roster.people import ListedPerson, cells_of, read_person
from trainer.roster.sheets import MOST_COLUMNS, InputSheet, Row, column_letter


class LeftOut(Labelled):
    HEADINGS = Message("Headings")
    ABOVE = Message("Above the headings")
    TOTAL = Message("Total or footer")
    CHOSEN = Message("Left out")


class Line(NamedTuple):
    """One row of the file. Where lists stand side by side, it is one list's part of the row."""

    place: RowRef
    row: Row
    read_as: ListedPerson | LeftOut


class Table(NamedTuple):
    sheet: InputSheet
    layout: Layout
    is_read: bool
    lines: Sequence[Line] = ()

    @property
    def headings(self) -> Headings:
        return self.layout.headings

    @property
    def people(self) -> list[ListedPerson]:
        return [line.read_as for line in self.lines if isinstance(line.read_as, ListedPerson)]

    @property
    def width(self) -> int:
        filled = (at for row in self.sheet.rows for at, cell in enumerate(row.cells) if cell)
        return max(filled) + 1

    @property
    def has_only_last_names(self) -> bool:
        rows = (line.row for line in self.lines if isinstance(line.read_as, ListedPerson))
        others = (
            cells_of(row, self.headings.columns, Field.FIRST_NAME, Field.NAME) for row in rows
        )
        return Field.LAST_NAME in self.headings.columns.values() and not any(others)

    def has_column(self, reference: str) -> bool:
        column = self.headings.find(reference.removeprefix(f"{self.sheet.title}:"))
        return column is not None and column < self.width

    @property
    def fields_words(self) -> str:
        """Shorter than `words`, for a preview in which some columns may be out of sight."""
        fields = dict.fromkeys(each.label for each in self.headings.columns.values())
        return tr("Columns used: {columns}.", columns=", ".join(fields)) if self.is_read else ""

    @property
    def words(self) -> str:
        """A note for the user on how the sheet was read."""
        used = [
            labelled(field.label, quoted(self.headings.reference(at)))
            for at, field in self.headings.columns.items()
        ]
        above, totals = (
            [line.place.number for line in self.lines if line.read_as is reason]
            for reason in (LeftOut.ABOVE, LeftOut.TOTAL)
        )
        words = sentences(
            tr("Columns used: {columns}.", columns=", ".join(used)) if used else "",
            "" if self.headings.rows else tr("There are no headings."),
            tr("Rows above the headings were skipped: {rows}.", rows=and_list(above))
            if above
            else "",
            tr("Rows that were skipped as totals or footers: {rows}.", rows=and_list(totals))
            if totals
            else "",
        )
        return labelled(self.sheet.title, words) if self.sheet.title else words


def lines_of(table: Table, choices: Choices) -> list[Line]:
    if not (table.is_read and table.headings.has_names):
        return [
            Line(
                RowRef(table.sheet.title, row.number),
                row,
                LeftOut.HEADINGS if row.number in table.headings.rows else LeftOut.CHOSEN,
            )
            for row in table.sheet.rows
        ]
    lists = table.headings.lists
    ends = [*(start for start, _ in lists[1:]), MOST_COLUMNS]
    return [
        line
        for (start, columns), end in zip(lists, ends, strict=True)
        for line in _list_lines(table, range(start, end), columns, choices)
    ]


def _list_lines(table: Table, span: range, columns: Columns, choices: Choices) -> Iterator[Line]:
    headings, layout = table.headings, table.layout
    letter = column_letter(span.start) if headings.lists[1:] else ""
    # A row that only has cells of another list is no row of this one.
    end = (
        layout.second_list
        if layout.second_list and max(columns, default=0) < layout.second_list
        else span.stop
    )
    rows = [
        Row(row.number, [cell if at in span else "" for at, cell in enumerate(row.cells)])
        if letter
        else row
        for row in table.sheet.rows
        if any(row.cells[span.start : end])
    ]
    places = [RowRef(table.sheet.title, row.number, letter) for row in rows]
    reasons = [
        _why_left_out(row, place.answer_in(choices.kept_rows), headings, columns)
        for row, place in zip(rows, places, strict=True)
    ]
    usual = UsualRow(
        [row for row, reason in zip(rows, reasons, strict=True) if not reason], columns
    )
    people_above = _people_above(rows, headings, usual)
    for row, place, reason in zip(rows, places, reasons, strict=True):
        is_open = place.answer_in(choices.kept_rows) is None
        is_above = is_open and row.number in people_above
        if reason and not is_above:
            yield Line(place, row, reason)
            continue
        person = read_person(place, row, columns, choices)
        if table.sheet.is_text and _has_stray_cells(row, table):
            person = person._replace(fault=tr("This row has more cells than there are headings."))
        elif is_above:
            person = person._replace(
                doubt=tr("This row is above the headings, but may be a person.")
            )
        elif is_open:
            person = person._replace(doubt=usual.why_doubtful(row))
        yield Line(place, row, person)


def _why_left_out(
    row: Row, is_kept: bool | None, headings: Headings, columns: Columns
) -> LeftOut | None:
    if row.number in headings.rows:
        return LeftOut.HEADINGS
    if is_kept is not None:
        return None if is_kept else LeftOut.CHOSEN
    if row.number < headings.last_row:
        return LeftOut.ABOVE
    if repeats_headings(row, headings.titles, columns):
        return LeftOut.HEADINGS
    return LeftOut.TOTAL if is_total(row) else None


def _people_above(rows: Sequence[Row], headings: Headings, usual: UsualRow) -> set[int]:
    """One or two lines with only a name are more likely the casino's name and a title."""
    above = [
        row
        for row in rows
        if row.number < min(headings.rows, default=0) and usual.is_like_a_person(row)
    ]
    is_full = any(sum(map(bool, row.cells)) >= max(2, len(headings.titles)) for row in above)
    is_surely_headed = merit(headings)[1] or headings.settled
    return (
        {row.number for row in above}
        if is_full or len(above) > 2 or not is_surely_headed
        else set()
    )


def _has_stray_cells(row: Row, table: Table) -> bool:
    headings = table.headings
    if not headings.titles and headings.settled:
        return False
    width = len(headings.titles) or max(headings.columns) + 1
    return any(row.cells[width:]) or (width == 1 and has_several_cells(row.cell(0)))
