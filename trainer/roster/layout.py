"""Settles a sheet's headings and columns from the proposal, the memory and the user's choices."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Sized
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.base.names import match_key
from trainer.base.search import likeness_key
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted
from trainer.roster.choices import (
    NAME_FIELDS,
    Choices,
    Doubt,
    Field,
    Option,
    RowRef,
)
from trainer.roster.headings import Headings, headings_of, merit, possible_headings, with_choices
from trainer.roster.memory import Memory, Remembered, memory_key
from trainer.roster.other_rows import is_name_like
from trainer.roster.sheets import HEADING_DEPTH, InputSheet, Row, column_letter
from trainer.roster.vocabulary import (
    PERSON,
    is_something_else,
    meaning_of,
    suggests_a_name,
    suggests_part_of_a_name,
)


class Layout(NamedTuple):
    headings: Headings
    remembered: Remembered | None = None
    second_list: int | None = None
    """The first column of a list beside the first one, whether or not it is read."""
    reads_all_lists: bool | None = None


def layout_of(sheet: InputSheet, choices: Choices, memory: Memory) -> Layout:
    headings = _heading_row(sheet, choices, memory)
    remembered = memory.get(memory_key(headings.titles)) if headings.rows else None
    second = headings.lists[1][0] if headings.lists[1:] else None
    reads_all = choices.reads_all_lists
    if remembered and reads_all is None:
        reads_all = remembered.reads_all_lists
    if not reads_all:
        headings = headings._replace(lists=headings.lists[:1])
    if remembered and reads_all == remembered.reads_all_lists:
        unproposed = headings._replace(lists=[(start, {}) for start, _ in headings.lists])
        headings = with_choices(unproposed, remembered.columns)
    found = (
        (headings.find(each), field) for each, field in choices.columns_in(sheet.title).items()
    )
    chosen = {at: field for at, field in found if at is not None}
    return Layout(with_choices(headings, chosen), remembered, second, reads_all)


def as_plain_list(sheet: InputSheet, layout: Layout) -> Layout:
    """A single column with no headings is a list of names."""
    filled = [[at for at, cell in enumerate(row.cells) if cell] for row in sheet.rows]
    singles = [columns[0] for columns in filled if len(columns) == 1]
    if not _is_most(singles, filled) or layout.headings.settled:
        return layout
    column = Counter(singles).most_common(1)[0][0]
    return layout._replace(headings=layout.headings._replace(lists=[(0, {column: Field.NAME})]))


def column_doubts(sheet: InputSheet, layout: Layout, choices: Choices) -> Iterator[Doubt]:
    headings, place = layout.headings, RowRef(sheet.title)
    body = [row for row in sheet.rows if row.number > headings.last_row][:HEADING_DEPTH]
    if not headings.has_names:
        yield Doubt(
            tr("No heading for the names was found. Choose the column with the names."), (), place
        )
        return
    if headings.settled and not headings.rows and not {sheet.title, ""} & set(choices.heading_rows):
        first = body[0].number
        options = (
            Option(tr("These are the headings"), Choices(heading_rows={sheet.title: first})),
            Option(tr("There are no headings"), Choices(heading_rows={sheet.title: 0})),
        )
        yield Doubt(tr("This row may have the headings."), options, place._replace(number=first))
    if layout.second_list is not None and layout.reads_all_lists is None:
        options = (
            Option(tr("Import all the lists"), Choices(reads_all_lists=True)),
            Option(tr("Import only the first list"), Choices(reads_all_lists=False)),
        )
        letter = column_letter(layout.second_list)
        yield Doubt(
            tr("A second list may start in column {column}.", column=letter), options, place
        )
    ends = max((len(row.cells) for row in body), default=0)
    if layout.second_list and not layout.reads_all_lists:
        ends = layout.second_list
    for at in range(ends):
        is_open = at not in headings.columns and at not in headings.settled
        if is_open and (example := _unused_name(headings, at, body)):
            yield _name_doubt(headings, at, example, place)


def _heading_row(sheet: InputSheet, choices: Choices, memory: Memory) -> Headings:
    number = choices.heading_rows.get(sheet.title, choices.heading_rows.get(""))
    if number == 0:
        return headings_of((), [])
    rows = (
        sheet.rows
        if number is None
        else [row for row in sheet.rows if abs(row.number - number) < 2]
    )
    possible = [each for each in possible_headings(rows) if number is None or number in each.rows]
    if not possible:
        raise Malformed(tr("Row {number} is empty, so it cannot have the headings.", number=number))
    named = {
        match_key(each)
        for each in choices.columns_in(sheet.title)
        if not re.fullmatch("[A-Z]{1,2}", each)
    }

    def evidence(headings: Headings) -> tuple[int, ...]:
        given = len(named.intersection(map(match_key, headings.titles)))
        return given, memory_key(headings.titles) in memory, *merit(headings)

    best = max(possible, key=evidence)
    return best if number or any(evidence(best)[:3]) else headings_of((), [])


def _unused_name(headings: Headings, column: int, body: Sequence[Row]) -> str:
    """A value from the column, if it looks like a part of the name that would be lost."""
    title, rows = headings.title(column), [row for row in body if row.cell(column)]
    named = [at for at, field in headings.columns.items() if field in NAME_FIELDS]
    names = [set(likeness_key(" ".join(map(row.cell, named)))) for row in rows]
    new = [
        row.cell(column)
        for row, name in zip(rows, names, strict=True)
        if is_name_like(row.cell(column)) and not name.issuperset(likeness_key(row.cell(column)))
    ]
    if not _is_most(new, rows) or is_something_else(title):
        return ""
    meaning, names_are_short = (
        meaning_of(title),
        _is_most([it for it in names if len(it) < 2], names),
    )
    if suggests_part_of_a_name(title) or (names_are_short and suggests_a_name(title)):
        return new[0]
    if not _is_most(set(new), rows):
        return ""
    may_head_people = not title or (meaning and meaning.kind == PERSON)
    is_another_list = may_head_people and all(" " in each and each.istitle() for each in new)
    is_under_a_merged_heading = not title and column - 1 in named and _is_most(rows, body)
    is_unknown_half = names_are_short and not meaning
    return new[0] if is_another_list or is_under_a_merged_heading or is_unknown_half else ""


def _is_most(some: Sized, every: Sized) -> bool:
    return 2 * len(some) > len(every)


def _name_doubt(headings: Headings, column: int, example: str, place: RowRef) -> Doubt:
    labels = {
        Field.FIRST_NAME: tr("Use it as the first name"),
        Field.LAST_NAME: tr("Use it as the last name"),
    }
    used = {
        headings.reference(at): field
        for at, field in headings.columns.items()
        if field in NAME_FIELDS
    }
    own = headings.reference(column)
    answers = {label: used | {own: field} for field, label in labels.items()}
    answers[tr("Do not use it")] = {own: Field.IGNORE}
    return Doubt(
        tr(
            "The column {heading} is not used, but it may have names, such as {example}.",
            heading=quoted(own),
            example=quoted(example),
        ),
        tuple(
            Option(label, Choices(columns=columns).for_sheet(place.sheet))
            for label, columns in answers.items()
        ),
        place,
    )
