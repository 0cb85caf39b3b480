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

_TOTAL = re.compile(
    r"((grand |sub-?)?totale?|(head)?count|(zwischen)?summe|gesamt|sous-total|skupaj)\b[\W\d]*"
    r"((employee|trainee|dealer|student|record|row|name|person|participant|member|worker|item|line)s"
    r"\b[\W\d]*)?"
)
_PAGE = r"(page|seite|pagina|stran) \d+"
_FOOTER = re.compile(
    rf"{_PAGE} ?(of|von|di|de|sur|od|/) ?\d+.*"
    r"|(printed|generated|exported|run)( (on|at|by|from|date|time)\b|:| (?=\d+[-/.:]\d)).*\d.*"
)
_NOT_IN_NAMES = frozenset(
    [
        "total",
        "totals",
        "subtotal",
        "sum",
        "count",
        "headcount",
        "average",
        "points",
        "possible",
        "shift",
        "shifts",
        "department",
        "dept",
        "team",
        "class",
        "group",
        "section",
        "cohort",
        "intake",
        "course",
        "list",
        "roster",
        "report",
        "page",
        "note",
        "notes",
        "end",
        "of",
        "confidential",
        "continued",
        "vacant",
        "vacancy",
        "unassigned",
        "unknown",
        "tbc",
        "tba",
        "tbd",
        "test",
        "example",
        "sample",
        "student",
        "new",
        "hire",
        "starter",
        "name",
        "names",
        "staff",
        "employee",
        "employees",
        "trainee",
        "trainees",
        "dealer",
        "dealers",
        "supervisors",
        "inspectors",
        "days",
        "nights",
        "mornings",
        "evenings",
        "tables",
        "exported",
        "printed",
        "generated",
        "summe",
        "gesamt",
        "anzahl",
        "schicht",
        "fruhschicht",
        "spatschicht",
        "nachtschicht",
        "tagschicht",
        "abteilung",
        "gruppe",
        "liste",
        "seite",
        "totale",
        "turno",
        "reparto",
        "gruppo",
        "elenco",
        "pagina",
        "departamento",
        "grupo",
        "lista",
        "equipe",
        "groupe",
        "service",
        "skupaj",
        "izmena",
        "oddelek",
        "skupina",
        "seznam",
        "stran",
    ]
)
_MOST_WORDS = 5
_MANY_MISSING = 3


def is_name_like(text: str) -> bool:
    words = _words(text)
    return (
        0 < len(words) <= _MOST_WORDS
        and not re.search(r"[\d:@=_]", text)
        and not _NOT_IN_NAMES.intersection(words)
    )


def is_total(row: Row) -> bool:
    """A line that ends a report or one of its pages, such as "Total: 24" or "Page 1 of 2"."""
    filled = [searchable(cell[:100]) for cell in row.cells if cell]
    text = " ".join(filled)[:100]
    return bool(_TOTAL.fullmatch(text) or _FOOTER.fullmatch(text) or re.fullmatch(_PAGE, filled[0]))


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
        after_gaps = {each for each in numbers if each - 1 not in numbers} - {
            min(numbers, default=0)
        }
        self._after_gap = after_gaps if 2 * len(after_gaps) < len(rows) else set()

    def why_doubtful(self, row: Row) -> str:
        """Why the row may not be a person, or nothing."""
        name = self._name(row)
        words = _words(name)
        odd = {each for each in self._traits_of(row) if self._is_rare(self._traits[each])}
        missing = [
            at
            for at, times in self._filled.items()
            if not row.cell(at) and self._is_rare(self._count - times)
        ]
        has_id = bool(re.search(r"\d", row.cell(self._id)))
        if (
            words
            and _NOT_IN_NAMES.issuperset(words)
            and "figures" not in self._traits_of(row) - odd
        ) or (not has_id and odd & {"figures", "other words", "sentence"}):
            return tr("{name} does not look like a name.", name=quoted(name))
        if meaning_of(name) or (not has_id and meaning_of(row.cell(self._id))):
            return tr("This row may have headings, and the rows below it may be another list.")
        stands_apart = odd & {"one word", "capitals"} or row.number in self._after_gap
        is_bare = not any(cell for at, cell in enumerate(row.cells) if at not in self._named)
        if not has_id and (len(missing) >= _MANY_MISSING or (missing and is_bare and stands_apart)):
            return tr(
                "{name} may be a title or a note, because the rest of the row is empty.",
                name=quoted(name),
            )
        return ""

    def is_like_a_person(self, row: Row) -> bool:
        """For a row above the headings."""
        has_id = self._id is None or re.fullmatch(r"\S*\d\S*", row.cell(self._id))
        return bool(has_id) and is_name_like(self._name(row))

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
    return re.findall(r"[^\W\d_]+", searchable(text))
