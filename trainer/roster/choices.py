"""What a user can decide about a list, and the questions that ask them to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import NamedTuple

from trainer.i18n.messages import tr
from trainer.i18n.prose import labelled


class Field(StrEnum):
    """What a column holds. The values are typed in commands, so they never change."""

    NAME = "name"
    FIRST_NAME = "first-name"
    LAST_NAME = "last-name"
    STAFF_ID = "staff-id"
    GROUP = "group"
    LICENCE = "licence"
    LICENCE_UNTIL = "licence-until"
    CERTIFIED_UNTIL = "certified-until"
    IGNORE = "ignore"

    @property
    def label(self) -> str:
        return {
            Field.NAME: tr("Name"),
            Field.FIRST_NAME: tr("First name"),
            Field.LAST_NAME: tr("Last name"),
            Field.STAFF_ID: tr("Staff ID"),
            Field.GROUP: tr("Group"),
            Field.LICENCE: tr("Licence number"),
            Field.LICENCE_UNTIL: tr("Licence ends"),
            Field.CERTIFIED_UNTIL: tr("Certified until"),
            Field.IGNORE: tr("Not used"),
        }[self]


NAME_FIELDS = (Field.FIRST_NAME, Field.NAME, Field.LAST_NAME)
"""In the order in which they make a name. Only these can have several columns."""
DATE_FIELDS = (Field.LICENCE_UNTIL, Field.CERTIFIED_UNTIL)


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


class RowRef(NamedTuple):
    """A row of a list. In a choice, an empty part stands for any."""

    sheet: str = ""
    """The title, which is empty unless the workbook has several sheets."""
    number: int = 0
    column: str = ""
    """Where lists stand side by side, the letter of this list's first column."""

    @property
    def words(self) -> str:
        number = f"{self.column}{self.number}"
        if self.sheet:
            return tr("{sheet}, row {number}", sheet=self.sheet, number=number)
        return tr("Row {number}", number=number)

    @property
    def spellings(self) -> list["RowRef"]:
        """Every reference that covers this row, with the most exact first."""
        sheets, columns = (self.sheet, ""), (self.column, "")
        return [*(RowRef(s, self.number, c) for s in sheets for c in columns), EVERY_ROW]

    def answer_in(self, answers: Mapping["RowRef", bool]) -> bool | None:
        if not answers:
            return None
        return next((answers[each] for each in self.spellings if each in answers), None)


EVERY_ROW = RowRef()


@dataclass(frozen=True)
class Choices:
    """What is not chosen here follows the proposal. As a sheet's title, "" stands for any."""

    encoding: str | None = None
    sheets: Mapping[str, bool] = field(default_factory=dict)
    heading_rows: Mapping[str, int] = field(default_factory=dict)
    """By sheet. Row 0 means that there are no headings."""
    columns: Mapping[str, Field] = field(default_factory=dict)
    """By heading or by letter, after the sheet's title if it is for one sheet: "Nights:B"."""
    reads_all_lists: bool | None = None
    date_order: DateOrder | None = None
    kept_rows: Mapping[RowRef, bool] = field(default_factory=dict)
    same_people: Mapping[RowRef, bool] = field(default_factory=dict)
    shorter_names: Mapping[RowRef, bool] = field(default_factory=dict)
    group: str | None = None
    """For those whose row gives none."""

    def for_sheet(self, title: str) -> "Choices":
        """The same choices, with the columns limited to one sheet."""
        prefix = f"{title}:" if title else ""
        return replace(self, columns={prefix + each: it for each, it in self.columns.items()})

    def columns_in(self, title: str) -> dict[str, Field]:
        """Another sheet's columns keep their prefix, so they name no column of this one."""
        return {each.removeprefix(f"{title}:"): it for each, it in self.columns.items()}

    def __or__(self, later: "Choices") -> "Choices":
        merged = {}
        for each in fields(self):
            old, new = getattr(self, each.name), getattr(later, each.name)
            if isinstance(new, Mapping):
                new = {**old, **new}
            merged[each.name] = old if new is None else new
        return Choices(**merged)


class Option(NamedTuple):
    label: str
    choices: Choices


class Doubt(NamedTuple):
    """A question that stops the import until a person has chosen one of its options."""

    words: str
    options: tuple[Option, ...]
    place: RowRef = RowRef()
    """The row that it is about, or only the sheet."""

    @property
    def placed_words(self) -> str:
        where = self.place.words if self.place.number else self.place.sheet
        return labelled(where, self.words) if where else self.words


def leave_out(row: RowRef) -> Option:
    return Option(tr("Leave out this row"), Choices(kept_rows={row: False}))


def keep(row: RowRef) -> Option:
    return Option(tr("This is a person"), Choices(kept_rows={row: True}))
