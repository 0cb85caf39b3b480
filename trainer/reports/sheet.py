"""A table of typed values, which a screen, a PDF or a spreadsheet can each show in its own way."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from trainer.engine.money import UNIT
from trainer.i18n.formats import (
    NOTHING,
    date_text,
    duration_text,
    moment_text,
    number_text,
    percent_text,
    seconds_text,
)

Value: TypeAlias = str | int | date | datetime | None
"""Text may stand in any column, as "too few" does among percentages."""


class Unit(Enum):
    TEXT = auto()
    COUNT = auto()
    PERCENT = auto()
    CENTS = auto()
    SECONDS = auto()
    """Values in seconds and in hours are both held as milliseconds."""
    HOURS = auto()
    DAY = auto()
    MOMENT = auto()


class SheetColumn(NamedTuple):
    id: str
    """What code calls the column. Only `title` is shown or exported."""
    title: str
    unit: Unit = Unit.TEXT
    share: float = 1
    """The column's width, relative to the others."""

    @property
    def is_figure(self) -> bool:
        return self.unit not in (Unit.TEXT, Unit.DAY, Unit.MOMENT)


SAMPLE_COLUMN = SheetColumn("sample", "Sample")
"""Added to every exported table of a sample class, with "sample" in each row."""


class Sheet(NamedTuple):
    title: str
    headings: Sequence[SheetColumn]
    rows: Sequence[Sequence[Value]]
    id: str = ""

    def only(self, *ids: str) -> "Sheet":
        """Return the sheet with only these columns, in this order."""
        index_of = {each.id: at for at, each in enumerate(self.headings)}
        places = [index_of[id_] for id_ in ids]
        rows = [[row[at] for at in places] for row in self.rows]
        return self._replace(headings=[self.headings[at] for at in places], rows=rows)

    def as_sample(self) -> "Sheet":
        return self._replace(
            headings=[*self.headings, SAMPLE_COLUMN], rows=[[*row, "sample"] for row in self.rows]
        )

    def in_words(self) -> Iterable[list[str]]:
        units = [heading.unit for heading in self.headings]
        return (list(map(value_words, row, units)) for row in self.rows)


def value_words(value: Value, unit: Unit) -> str:
    if value is None:
        return "" if unit is Unit.TEXT else NOTHING
    if isinstance(value, str):
        return value
    if isinstance(value, date):
        return moment_text(value) if isinstance(value, datetime) else date_text(value)
    match unit:
        case Unit.PERCENT:
            return percent_text(value)
        case Unit.CENTS:
            return number_text(Decimal(value) / UNIT, 2)
        case Unit.SECONDS:
            return seconds_text(value)
        case Unit.HOURS:
            return duration_text(value)
        case _:
            return number_text(value)
