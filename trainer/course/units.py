"""A course is a list of units. Each unit asks for one thing, and may have a due date."""

from collections.abc import Sequence
from datetime import date, timedelta
from enum import StrEnum
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.engine.notation import Json
from trainer.i18n.formats import date_text, number_text
from trainer.i18n.messages import Message, tr, tr_plural

MOST_UNITS = 40
LARGEST_AMOUNT = 10_000
_MINUTES_FOR_A_SKILL, _MINUTES_FOR_A_SHOE, _MINUTES_FOR_A_MOCK = 5, 20, 45


class UnitKind(StrEnum):
    """Stored with a course, so a value never changes."""

    SKILLS = "skills"
    SHOES = "shoes"
    CALLED_SHOES = "called-shoes"
    """Shoes in which the trainee calls every total."""
    MINUTES = "minutes"
    MOCK = "mock"

    @property
    def has_amount(self) -> bool:
        return self not in (UnitKind.SKILLS, UnitKind.MOCK)


class Subject(NamedTuple):
    """Skills that are learnt together. A stored course holds only the id."""

    id: str
    title: Message
    skills: tuple[str, ...]


class Unit(NamedTuple):
    kind: UnitKind
    subject: Subject | None = None
    amount: int = 1
    """Shoes or minutes, counted from the start of the course."""
    due: date | None = None

    @property
    def id(self) -> str:
        return self.subject.id if self.subject else f"{self.kind}-{self.amount}"

    @property
    def title(self) -> str:
        if self.subject:
            return self.subject.title()
        if self.kind is UnitKind.SHOES:
            return tr_plural("Deal {count} shoe", "Deal {count} shoes", self.amount)
        if self.kind is UnitKind.CALLED_SHOES:
            return tr_plural(
                "Deal {count} shoe and call every total",
                "Deal {count} shoes and call every total",
                self.amount,
            )
        if self.kind is UnitKind.MINUTES:
            return tr_plural(
                "Practise for {count} minute", "Practise for {count} minutes", self.amount
            )
        return tr("Pass a practice exam")


class Course(NamedTuple):
    units: tuple[Unit, ...]
    id: str = ""
    """It is empty for the default course, and for one that is not saved yet."""
    group: str | None = None
    """With none, the course is for everyone whose group has no course."""
    start: date | None = None

    @property
    def whose(self) -> str:
        return self.group or tr("Everyone")

    @property
    def end(self) -> date | None:
        return max((unit.due for unit in self.units if unit.due), default=None)

    @property
    def weeks(self) -> int:
        """It is 0 for a course with no dates."""
        return (self.end - self.start).days // 7 + 1 if self.start and self.end else 0

    def spliced(self, index: int, removed: int, *added: Unit) -> "Course":
        return self._replace(units=(*self.units[:index], *added, *self.units[index + removed :]))

    def moved(self, index: int, to: int) -> "Course":
        """Swaps two units. The due dates stay in their places, so that they stay in order."""
        units = list(self.units)
        one, other = units[index], units[to]
        units[index], units[to] = other._replace(due=one.due), one._replace(due=other.due)
        return self._replace(units=tuple(units))

    def spread_over(self, start: date, weeks: int, offered: Sequence[str]) -> "Course":
        """Gives each unit days in proportion to its work. `offered` are the house's skills."""
        done = list(accumulate(_minutes_of_work(unit, offered) for unit in self.units))
        days = (max(ceil(7 * weeks * minutes / max([*done, 1])) - 1, 0) for minutes in done)
        units = (
            unit._replace(due=start + timedelta(days=day))
            for unit, day in zip(self.units, days, strict=True)
        )
        return self._replace(start=start, units=tuple(units))


def _minutes_of_work(unit: Unit, offered: Sequence[str]) -> int:
    if unit.subject:
        return _MINUTES_FOR_A_SKILL * len(set(unit.subject.skills).intersection(offered))
    if unit.kind is UnitKind.MOCK:
        return _MINUTES_FOR_A_MOCK
    # Minutes add up while the other units are done.
    return 0 if unit.kind is UnitKind.MINUTES else _MINUTES_FOR_A_SHOE * unit.amount


def check_course(course: Course) -> None:
    if not 1 <= len(course.units) <= MOST_UNITS:
        raise Malformed(tr("A course needs 1 to {maximum} units.", maximum=MOST_UNITS))
    for at, unit in enumerate(course.units):
        if not 1 <= unit.amount <= LARGEST_AMOUNT:
            largest = number_text(LARGEST_AMOUNT)
            raise Malformed(tr("The number must be from 1 to {maximum}.", maximum=largest))
        if unit.id in (each.id for each in course.units[:at]):
            raise Malformed(tr("The unit “{unit}” is in the course twice.", unit=unit.title))
    dates = [(course.start, ""), *((unit.due, unit.title) for unit in course.units)]
    for (earlier, _), (due, title) in pairwise((day, title) for day, title in dates if day):
        if due < earlier:
            raise Malformed(
                tr(
                    "The unit “{unit}” is due too early. Choose {date} or a later date.",
                    unit=title,
                    date=date_text(earlier),
                )
            )


def write_course(course: Course) -> Json:
    units = [
        {
            "kind": unit.kind.value,
            "subject": unit.subject and unit.subject.id,
            "amount": unit.amount,
            "due": unit.due and unit.due.isoformat(),
        }
        for unit in course.units
    ]
    return {
        "group": course.group,
        "start": course.start and course.start.isoformat(),
        "units": units,
    }


def read_course(value: Json, default: Course, id_: str = "") -> Course:
    """The subjects are those of the `default` course."""
    subjects = {unit.id: unit.subject for unit in default.units if unit.subject}
    units = tuple(
        Unit(
            UnitKind(each["kind"]), subjects.get(each["subject"]), each["amount"], _day(each["due"])
        )
        for each in value["units"]
        if each["kind"] != UnitKind.SKILLS or each["subject"] in subjects
    )
    return Course(units, id_, value["group"], _day(value["start"]))


def _day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None
