"""Proposes which row has a sheet's headings and what each column holds, and applies choices."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from trainer.base.names import match_key
from trainer.roster.choices import NAME_FIELDS, Choices, Field
from trainer.roster.sheets import HEADING_DEPTH, MOST_COLUMNS, Row, column_letter
from trainer.roster.vocabulary import (
    FULL_NAME,
    PERSON,
    SECOND_LAST_NAME,
    Meaning,
    is_something_else,
    meaning_of,
    meanings_of,
)

Columns = Mapping[int, Field]
_FIRST, _NAME, _LAST = NAME_FIELDS
# Beside a last name alone, "Name" is the first name. Beside a first name alone, it is the last.
_WAYS_TO_GIVE_A_NAME: Sequence[dict[str, Field]] = (
    {_FIRST: _FIRST, _LAST: _LAST},
    {FULL_NAME: _NAME},
    {_NAME: _NAME, _LAST: _LAST},
    {_FIRST: _FIRST, _NAME: _NAME},
    {_NAME: _NAME},
    {PERSON: _NAME},
    {_FIRST: _FIRST},
    {_LAST: _LAST},
)


class Headings(NamedTuple):
    rows: tuple[int, ...]
    """The numbers of the heading rows: one, two or none."""
    titles: Sequence[str]
    lists: Sequence[tuple[int, Columns]]
    """For each list, from the left: its first column, and what its columns hold."""
    settled: frozenset[int] = frozenset()
    """The columns that the user has decided about."""

    @property
    def last_row(self) -> int:
        return max(self.rows, default=0)

    @property
    def columns(self) -> Columns:
        return {at: field for _, columns in self.lists for at, field in columns.items()}

    @property
    def has_names(self) -> bool:
        return any(field in NAME_FIELDS for field in self.columns.values())

    @property
    def score(self) -> int:
        return len(self.columns) if self.has_names else 0

    def title(self, column: int) -> str:
        return self.titles[column] if column < len(self.titles) else ""

    def reference(self, column: int) -> str:
        """How a choice names the column: by its heading, unless that is missing or repeated."""
        title = self.title(column)
        is_single = list(map(match_key, self.titles)).count(match_key(title)) == 1
        return title if title and is_single else column_letter(column)

    def find(self, reference: str) -> int | None:
        keys = list(map(match_key, self.titles))
        if (key := match_key(reference)) in keys:
            return keys.index(key)
        return _LETTERS.get(reference.strip())

    def choice_of(self, column: int, field: Field) -> Choices:
        """The choice that changes this one column, and takes its field from any other."""
        start = max(start for start, _ in self.lists if start <= column)
        rivals = {} if field in NAME_FIELDS else dict(self.lists)[start]
        held = {
            at: Field.IGNORE if rivals.get(at) is field else old for at, old in self.columns.items()
        }
        return Choices(
            columns={self.reference(at): each for at, each in (held | {column: field}).items()}
        )


_LETTERS = {column_letter(at): at for at in range(MOST_COLUMNS)}


def find_headings(rows: Sequence[Row]) -> Headings | None:
    """Find the row with the most known headings, since a title may read like a heading too."""
    return max((each for each in possible_headings(rows) if each.score), key=merit, default=None)


def merit(headings: Headings) -> tuple[int, bool, int]:
    """What a proposal is judged by. The first of the best ones is taken."""
    kinds = {meaning.kind for title in headings.titles if (meaning := meaning_of(title))}
    return headings.score, bool(kinds - {PERSON}), -len(headings.rows)


def possible_headings(rows: Sequence[Row]) -> Iterator[Headings]:
    """Each of the first rows read as headings, and each pair that could be two rows of them."""
    for row in rows[:HEADING_DEPTH]:
        yield headings_of((row.number,), row.cells)
    for upper, lower in pairwise(rows[:HEADING_DEPTH]):
        if lower.number == upper.number + 1 and sum(map(bool, upper.cells)) > 1:
            titles = _stacked(upper, lower)
            if any(
                cell and meaning_of(title) for cell, title in zip(lower.cells, titles, strict=False)
            ):
                yield headings_of((upper.number, lower.number), titles)


def headings_of(rows: tuple[int, ...], titles: Sequence[str]) -> Headings:
    meanings = meanings_of(titles)
    starts = [0]
    for at, meaning in meanings.items():
        left = {each: it for each, it in meanings.items() if starts[-1] <= each < at}
        if meaning in left.values() or (at and not titles[at - 1]):
            right = {each: it for each, it in meanings.items() if each >= at}
            if _is_a_list(left) and _is_a_list(right):
                starts.append(at)
    lists = [
        (start, _proposal({at: each for at, each in meanings.items() if start <= at < end}))
        for start, end in pairwise([*starts, len(titles)])
    ]
    return Headings(rows, titles, lists)


def with_choices(headings: Headings, chosen: Columns) -> Headings:
    """A chosen column takes the place of those that were proposed for its field."""
    starts, lists = [start for start, _ in headings.lists], []
    for (start, proposed), end in zip(headings.lists, [*starts[1:], MOST_COLUMNS], strict=True):
        own = {at: field for at, field in chosen.items() if start <= at < end}
        replaced = set(own.values())
        if _NAME in replaced or {_FIRST, _LAST} <= replaced:
            replaced.update(NAME_FIELDS)
        columns = {at: field for at, field in proposed.items() if field not in replaced} | own
        lists.append(
            (start, {at: each for at, each in sorted(columns.items()) if each is not Field.IGNORE})
        )
    return headings._replace(lists=lists, settled=headings.settled.union(chosen))


def _stacked(upper: Row, lower: Row) -> list[str]:
    """A merged heading has its text in its first column only."""
    titles, above = [], ""
    for at in range(max(len(upper.cells), len(lower.cells))):
        above = upper.cell(at) or above
        if not (below := lower.cell(at)):
            titles.append(upper.cell(at))
        elif meaning_of(both := f"{above} {below}") or is_something_else(above):
            titles.append(both)
        else:
            titles.append(below)
    return titles


def _is_a_list(meanings: Mapping[int, Meaning]) -> bool:
    fields = set(_proposal(meanings).values())
    return _NAME in fields or {_FIRST, _LAST} <= fields


def _proposal(meanings: Mapping[int, Meaning]) -> dict[int, Field]:
    best: dict[str, int] = {}
    for at in sorted(meanings, key=meanings.__getitem__):
        best.setdefault(meanings[at].kind, at)
    way = next((each for each in _WAYS_TO_GIVE_A_NAME if each.keys() <= best.keys()), {})
    others: dict[str, Field] = {field: field for field in Field if field not in NAME_FIELDS}
    kinds = {**way, **others, **({SECOND_LAST_NAME: _LAST} if _LAST in way else {})}
    columns = {best[kind]: field for kind, field in kinds.items() if kind in best}
    # Beside a column of names, "Employee" holds their numbers.
    if Field.STAFF_ID not in best and PERSON not in way:
        columns |= {at: Field.STAFF_ID for at in meanings if meanings[at] == meaning_of("Employee")}
    return dict(sorted(columns.items()))
