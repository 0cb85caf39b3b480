"""Reads a list as the user's choices say, and proposes whatever they leave open."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.base.names import match_key
from trainer.i18n.formats import and_list
from trainer.i18n.messages import tr
from trainer.i18n.prose import labelled, quoted, sentences
from trainer.roster import dates
from trainer.roster.choices import DATE_FIELDS, EVERY_ROW, Choices, DateOrder, Doubt, Field
from trainer.roster.files import ListFile, naming_the_file
from trainer.roster.layout import as_plain_list, column_doubts, layout_of
from trainer.roster.memory import Memory, Remembered, memory_key
from trainer.roster.people import ListedPerson, cells_of
from trainer.roster.sheets import MOST_PEOPLE, too_many_people
from trainer.roster.tables import Table, lines_of

_MOST_EXAMPLES = 5


class Reading(NamedTuple):
    tables: Sequence[Table]
    choices: Choices
    """What the user chose."""
    doubts: Sequence[Doubt] = ()
    """Those about the list as a whole. Each person carries the doubt about their own row."""
    notes: Sequence[str] = ()
    encoding: str | None = None
    """The code page that the text was read in. It is None for Unicode and for workbooks."""
    is_encoding_guessed: bool = False
    date_order: DateOrder | None = None
    """How dates such as 03/04/2027 were read, if there are any."""

    @property
    def read_tables(self) -> list[Table]:
        return [each for each in self.tables if each.is_read]

    @property
    def people(self) -> list[ListedPerson]:
        return [person for table in self.tables for person in table.people]

    @property
    def to_remember(self) -> Memory:
        chosen = self.choices
        if not (
            chosen.columns
            or chosen.heading_rows
            or chosen.encoding
            or chosen.date_order
            or chosen.reads_all_lists is not None
        ):
            return {}
        return {
            memory_key(table.headings.titles): self._remembered(table)
            for table in self.read_tables
            if table.headings.rows
        }

    def _remembered(self, table: Table) -> Remembered:
        earlier = table.layout.remembered or Remembered({}, None, None, None)
        return Remembered(
            {**dict.fromkeys(table.headings.settled, Field.IGNORE), **table.headings.columns},
            table.layout.reads_all_lists,
            (self.encoding and self.choices.encoding) or earlier.encoding,
            self.choices.date_order or earlier.date_order,
        )


def read_list(file: ListFile, choices: Choices, memory: Memory) -> Reading:
    with naming_the_file(file.name):
        encoding = choices.encoding or _remembered_encoding(file, choices, memory)
        tables = _tables(file.in_encoding(encoding), choices, memory)
        remembered = _remembered_for(tables)
        order, date_doubts = _date_order(tables, choices, remembered)
        settled = replace(choices, date_order=order)
        tables = [table._replace(lines=lines_of(table, settled)) for table in tables]
        doubts = [
            doubt
            for table in tables
            if table.is_read
            for doubt in column_doubts(table.sheet, table.layout, choices)
        ]
        reading = Reading(
            tables,
            choices,
            [*doubts, *date_doubts],
            encoding=file.guessed_encoding and (encoding or file.guessed_encoding),
            is_encoding_guessed=bool(file.guessed_encoding and not encoding),
            date_order=order,
        )
        if len(reading.people) > MOST_PEOPLE:
            raise too_many_people()
        return reading._replace(notes=list(_notes(reading, file, is_remembered=bool(remembered))))


def check_references(reading: Reading) -> None:
    """Refuse a typed choice that names no column or row, or that could name several."""
    tables, choices = reading.read_tables, reading.choices
    for reference in choices.columns:
        if not any(table.has_column(reference) for table in tables):
            titles = dict.fromkeys(
                title for table in tables for title in table.headings.titles if title
            )
            raise Malformed(
                sentences(
                    tr("The list has no column {heading}.", heading=quoted(reference)),
                    tr("Its headings are: {headings}.", headings=and_list(map(quoted, titles)))
                    if titles
                    else "",
                )
            )
    places = [line.place for table in tables for line in table.lines]
    for named in {*choices.kept_rows, *choices.same_people, *choices.shorter_names} - {EVERY_ROW}:
        sheets = {
            each.sheet for each in places if each.number == named.number and named in each.spellings
        }
        if not sheets:
            raise Malformed(labelled(named.words, tr("The list has no such row, or it is empty.")))
        if len(sheets) > 1:
            example = f"{min(sheets)}:{named.number}"
            raise Malformed(
                tr(
                    "Several sheets have that row. Name the sheet too, as in {example}.",
                    example=quoted(example),
                )
            )


def _remembered_for(tables: Sequence[Table]) -> list[Remembered]:
    return [each.layout.remembered for each in tables if each.is_read and each.layout.remembered]


def _remembered_encoding(file: ListFile, choices: Choices, memory: Memory) -> str | None:
    """Each is tried, since the headings may be known only when they are read in the right one."""
    if not file.guessed_encoding:
        return None
    for encoding in dict.fromkeys(each.encoding for each in memory.values() if each.encoding):
        with suppress(Malformed):
            tables = _tables(file.in_encoding(encoding), choices, memory)
            if any(each.encoding == encoding for each in _remembered_for(tables)):
                return encoding
    return None


def _tables(file: ListFile, choices: Choices, memory: Memory) -> list[Table]:
    """Unless the user chose, every sheet with headings is read. If none has any, the first is."""
    if not file.sheets:
        raise Malformed(tr("No names were found."))
    chosen = {match_key(title): is_read for title, is_read in choices.sheets.items()}
    _check_sheets(file, choices)
    tables = []
    for sheet in file.sheets:
        is_read = chosen.get(match_key(sheet.title), chosen.get("")) if sheet.title else None
        sheet = sheet if len(file.sheets) > 1 else sheet._replace(title="")
        layout = layout_of(sheet, Choices() if is_read is False else choices, memory)
        if is_read is None:
            is_read = layout.headings.has_names and bool(layout.headings.rows)
        if not layout.headings.has_names:
            layout = as_plain_list(sheet, layout)
        tables.append(Table(sheet, layout, is_read))
    is_first_chosen = match_key(file.sheets[0].title) in chosen
    if not is_first_chosen and not any(each.is_read for each in tables):
        tables[0] = tables[0]._replace(is_read=True)
    return tables


def _check_sheets(file: ListFile, choices: Choices) -> None:
    titles = [each.title for each in file.sheets]
    for title in filter(None, [*choices.sheets, *choices.heading_rows]):
        if any(titles) and match_key(title) not in map(match_key, titles):
            raise Malformed(
                tr(
                    "The workbook has no sheet {title}. Its sheets are: {titles}.",
                    title=quoted(title),
                    titles=and_list(map(quoted, titles)),
                )
            )


def _date_order(
    tables: Sequence[Table], choices: Choices, remembered: Sequence[Remembered]
) -> tuple[DateOrder | None, list[Doubt]]:
    """What the list itself shows outranks what was chosen for an earlier one."""
    cells = dict.fromkeys(
        cell
        for table in tables
        if table.is_read
        for row in table.sheet.rows
        for cell in cells_of(row, table.headings.columns, *DATE_FIELDS)
    )
    unclear = next((each for each in cells if len(dates.readings(each)) > 1), None)
    if unclear is None:
        return None, []
    if choices.date_order:
        return choices.date_order, []
    orders = dates.orders_shown(cells) or {
        each.date_order for each in remembered if each.date_order
    }
    return (orders.pop(), []) if len(orders) == 1 else (None, [dates.order_doubt(unclear)])


def _notes(reading: Reading, file: ListFile, *, is_remembered: bool) -> Iterator[str]:
    if is_remembered:
        yield tr("The choices from an earlier list with the same headings are used.")
    if reading.encoding and not (reading.is_encoding_guessed or reading.choices.encoding):
        yield tr("The file is read in the encoding {encoding}.", encoding=reading.encoding)
    if any(
        each.layout.second_list and each.layout.reads_all_lists is False
        for each in reading.read_tables
    ):
        yield tr("Only the first list is imported, and not the list beside it.")
    if any(each.people and each.has_only_last_names for each in reading.read_tables):
        yield tr("No first names were found, so these people have only a last name.")
    if unread := list(dict.fromkeys(cell for each in reading.people for cell in each.unread)):
        yield tr(
            "These are not licence numbers or dates, so they are not imported: {values}.",
            values=and_list(map(quoted, unread[:_MOST_EXAMPLES])),
        )
    if left := [each.sheet.title for each in reading.tables if not each.is_read]:
        yield tr("These sheets are not imported: {titles}.", titles=and_list(left))
    if reading.date_order is DateOrder.DAY_FIRST:
        yield tr("Dates are read with the day first.")
    if reading.date_order is DateOrder.MONTH_FIRST:
        yield tr("Dates are read with the month first.")
    if file.has_lost_formats and any((each.staff_id or "").isdecimal() for each in reading.people):
        yield tr(
            "In this kind of workbook, 7 that is formatted as 007 is read as 7. "
            "If staff IDs have lost zeros, save the list as XLSX."
        )
