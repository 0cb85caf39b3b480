"""Tells which rows of a list are not people, and which may not be.

Only a repeated heading, a plain total and a page footer are left out without a question.
"""

import re
from collections import Counter
from collections.abc import Sequence

from trainer.base.search import searchable
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted
from trainer.roster.choices import NAME_FIELDS, Field
from trainer.roster.headings import Columns, headings_of
from trainer.roster.sheets import Row
from trainer.roster.vocabulary import meaning_of

_SUMS = r"((grand |sub-?)?total[es]?|headcount|(zwischen)?summe|gesamt|sous-total|skupaj)\b"
_COUNTED = "employee|trainee|dealer|student|record|row|name|person|participant|member|worker"
# "Count Jones" and "Run Zhang" are people, so these two words need more evidence.
_TOTAL = re.compile(rf"{_SUMS}[\W\d]*(\w+\b[\W\d]*)?|count\b[\W\d]*(({_COUNTED})s\b[\W\d]*)?")
_FOOTER = re.compile(
    r"(printed|generated|exported|run (on|at|by|from|date|time))\b.*\d.*"
    r"|run(:| \d+[-/.:]\d| \d+ \w+ \d{4}).*|page \d+ ?(of|/) ?\d+.*"
)
_FIRST_CELL_OF_A_FOOTER = re.compile(r"(page|seite|pagina|stran|run) \d")
_NEVER_A_NAME = re.compile(rf"\b{_SUMS}|\b(average|anzahl|example)\b|^e\.g\.|^n/a$")
_OTHER_WORDS = (
    "points possible shift shifts department dept team group section cohort intake course roster "
    "report note notes of please confidential continued vacant vacancy unassigned unknown tbc tba "
    "tbd test student hire starter name names staff employee employees trainee trainees dealer "
    "dealers supervisor supervisors inspector inspectors manager managers trainer trainers nights "
    "mornings evenings tables exported printed generated casino school pit blackjack roulette "
    "baccarat poker schicht fruhschicht spatschicht nachtschicht tagschicht abteilung gruppe liste "
    "seite turno reparto gruppo elenco pagina departamento grupo equipe groupe izmena oddelek "
    "skupina seznam stran"
)
_ALSO_NAMES = "sum count class list lista page end sample new days service"
"""These count only if the name has no other word."""
_NOT_IN_NAMES = frozenset(_OTHER_WORDS.split())
_NOT_A_WHOLE_NAME = _NOT_IN_NAMES.union(_ALSO_NAMES.split())
_PARTICLES = {"de", "del", "la", "los", "las", "da", "do", "dos", "van", "von", "der", "bin", "y"}
_MOST_WORDS = 5
_MANY_MISSING = 3


def is_name_like(text: str) -> bool:
    words = _words(text)
    return (
        0 < len(words) <= _MOST_WORDS
        and not re.search(r"[\d:@=_]", text)
        and not _NOT_IN_NAMES.intersection(words)
        and not _NEVER_A_NAME.search(searchable(text))
    )


def is_total(row: Row) -> bool:
    """A line that ends a report or one of its pages, such as "Total: 24" or "Page 1 of 2"."""
    filled = [searchable(cell[:100]) for cell in row.cells if cell]
    text = " ".join(filled)[:100]
    return bool(
        _TOTAL.fullmatch(text)
        or _FOOTER.fullmatch(text)
        or _FIRST_CELL_OF_A_FOOTER.match(filled[0])
    )


def repeats_headings(row: Row, titles: Sequence[str], columns: Columns) -> bool:
    """As at the top of each printed page, or as labels under a row of codes."""
    if titles and all(
        searchable(row.cell(at)) == searchable(title)
        for at, title in enumerate(titles)
        if at in columns
    ):
        return True
    is_headed = len(columns) > 1 and all(meaning_of(row.cell(at)) for at in columns)
    return is_headed and columns.items() <= headings_of((), row.cells).columns.items()


class UsualRow:
    """What most rows of a list look like, against which an odd one stands out."""

    def __init__(self, rows: Sequence[Row], columns: Columns) -> None:
        self._named = [at for at, field in columns.items() if field in NAME_FIELDS]
        self._id = next((at for at, field in columns.items() if field is Field.STAFF_ID), None)
        self._count = len(rows)
        self._filled = Counter(at for row in rows for at, cell in enumerate(row.cells) if cell)
        self._traits = Counter(trait for row in rows for trait in self._traits_of(row))
        numbers = {row.number for row in rows}
        after_gaps = {row.number for row in rows[1:] if row.number - 1 not in numbers}
        self._after_gap = after_gaps if 2 * len(after_gaps) < len(rows) else set()

    def why_doubtful(self, row: Row) -> str:
        """Why the row may not be a person, or nothing."""
        name = self._name(row)
        if self._has_no_real_name(row):
            return tr("{name} does not look like a name.", name=quoted(name))
        if meaning_of(name) or (not self._has_id(row) and meaning_of(row.cell(self._id))):
            return tr("This row may have headings, and the rows below it may be another list.")
        if not self._has_id(row) and self._is_oddly_empty(row):
            return tr(
                "{name} may be a title or a note, because the rest of the row is empty.",
                name=quoted(name),
            )
        return ""

    def is_like_a_person(self, row: Row) -> bool:
        """For a row above the headings, which is more often a label such as "Prepared by"."""
        name = self._name(row)
        if not is_name_like(name):
            return False
        if self._id is not None:
            return bool(re.fullmatch(r"\S*\d\S*", row.cell(self._id)))
        is_label = name[0].isupper() and name.split()[-1].islower()
        return not is_label and "one word" not in self._odd_traits(row)

    def _has_no_real_name(self, row: Row) -> bool:
        name, odd = self._name(row), self._odd_traits(row)
        words = _words(name)
        # In a list of "Trainee 1" and "Trainee 2", that is what a name looks like.
        is_numbered = "figures" in self._traits_of(row) - odd
        if words and _NOT_A_WHOLE_NAME.issuperset(words) and not is_numbered:
            return True
        if _NEVER_A_NAME.search(searchable(name)):
            return True
        return not self._has_id(row) and bool(odd & {"figures", "other words", "sentence"})

    def _is_oddly_empty(self, row: Row) -> bool:
        usually_filled = (at for at, n in self._filled.items() if self._is_rare(self._count - n))
        missing = sum(not row.cell(at) for at in usually_filled)
        is_bare = not any(cell for at, cell in enumerate(row.cells) if at not in self._named)
        looks_like_a_title = self._odd_traits(row) & {"one word", "capitals"}
        stands_apart = bool(looks_like_a_title) or row.number in self._after_gap
        return missing >= _MANY_MISSING or (missing > 0 and is_bare and stands_apart)

    def _has_id(self, row: Row) -> bool:
        return any(map(str.isdigit, row.cell(self._id)))

    def _odd_traits(self, row: Row) -> set[str]:
        return {each for each in self._traits_of(row) if self._is_rare(self._traits[each])}

    def _name(self, row: Row) -> str:
        return " ".join(filter(None, map(row.cell, self._named)))

    def _is_rare(self, times: int) -> bool:
        return times < self._count and 3 * times <= 2 * self._count

    def _traits_of(self, row: Row) -> set[str]:
        name = self._name(row)
        words = _words(name)
        traits = {
            "figures": re.search(r"[\d:]", name),
            "other words": _NOT_IN_NAMES.intersection(words),
            "sentence": len(words) > _MOST_WORDS + 2 or re.match(r"[#*]|--|//", name),
            "one word": len(words) == 1,
            "capitals": name.isupper(),
        }
        return {trait for trait, is_there in traits.items() if is_there}


def _words(text: str) -> list[str]:
    return [each for each in re.findall(r"[^\W\d_]+", searchable(text)) if each not in _PARTICLES]
