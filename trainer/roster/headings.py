"""Finds a list's row of headings, and the columns of the name, staff id and group."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from trainer.base.names import search_key
from trainer.i18n.messages import tr
from trainer.roster.sheets import HEADING_DEPTH, Row

_WHO = ("staff", "employee", "emp", "personnel", "payroll", "trainee", "dealer", "worker")
_OTHER_IDS = ("badge", "student", "associate", "colleague", "teammember", "clock")
_NUMBER = ("id", "no", "number", "num", "nr", "code", "ref", "idno", "idnumber")

# In each list, an earlier heading is preferred to a later one.
_FULL_NAME = (
    "fullname",
    *(who + name for who in (*_WHO, *_OTHER_IDS[1:]) for name in ("name", "fullname")),
    *("legalname", "displayname", "nameandsurname", "namesurname", "firstandlastname"),
    *("surnameandname", "lastnamefirstname", "nameofemployee", "nameoftrainee"),
)
_NAME = ("name", "names")
_PERSON = (
    *("employee", "trainee", "dealer", "student", "person", "worker", "staffmember"),
    *("teammember", "participant", "employees", "trainees", "dealers", "students", "staff"),
)
_FIRST = (
    *("firstname", "firstnames", "first", "givenname", "givennames", "forename", "forenames"),
    *("legalfirstname", "employeefirstname", "fname"),
)
_LAST = ("lastname", "last", "surname", "familyname", "legallastname", "employeelastname", "lname")
_STAFF_ID = (
    *(who + number for who in (*_WHO, *_OTHER_IDS) for number in _NUMBER),
    *("badge", "id", "idno", "idnumber", "payroll"),
)
_GROUP = (
    *(
        kind + ending
        for kind in ("group", "class", "cohort", "intake", "team", "course")
        for ending in ("", "name", "code", "id", "no")
    ),
    *("traininggroup", "trainingclass", "classgroup", "groupclass", "department", "dept"),
)
_LONGEST_HEADING = 60


class Headings(NamedTuple):
    row: Row
    name: tuple[int, ...]
    """One column, or the first name's and the last name's."""
    staff_id: int | None = None
    group: int | None = None

    @property
    def used(self) -> list[int]:
        return [each for each in (*self.name, self.staff_id, self.group) if each is not None]

    @property
    def words(self) -> str:
        """A note for the user on which headings were used."""
        cell = self.row.cell
        sentences = (
            tr("Name column: {heading}.", heading=" + ".join(map(cell, self.name))),
            tr("There is no staff ID column.")
            if self.staff_id is None
            else tr("Staff ID column: {heading}.", heading=cell(self.staff_id)),
            tr("There is no group column.")
            if self.group is None
            else tr("Group column: {heading}.", heading=cell(self.group)),
        )
        return " ".join(sentences)

    def are_repeated_in(self, row: Row) -> bool:
        """Whether the row repeats the headings, as at the top of each printed page."""
        return all(_key(row.cell(at)) == _key(self.row.cell(at)) for at in self.used)


def find_headings(rows: Sequence[Row]) -> Headings | None:
    """Find the row with the most known headings, since a title may read like a heading too."""
    found = filter(None, map(_read, rows[:HEADING_DEPTH]))
    return max(
        found,
        key=lambda each: (len(each.used), _key(each.row.cell(each.name[0])) not in _PERSON),
        default=None,
    )


def _key(heading: str) -> str:
    plain = re.sub(r"\(.*?\)", "", search_key(heading[:_LONGEST_HEADING]))
    return re.sub(r"[\W_]", "", plain.replace("#", "no").replace("&", "and"))


def _read(row: Row) -> Headings | None:
    keys = [_key(cell) for cell in row.cells]

    def column(known: Sequence[str]) -> int | None:
        return next((keys.index(each) for each in known if each in keys), None)

    full, plain, person, first, last = map(column, (_FULL_NAME, _NAME, _PERSON, _FIRST, _LAST))
    # Beside a surname alone, "Name" is the first name; beside a first name alone, the surname.
    ways = [(first, last), (full,), (plain, last), (first, plain), (plain,), (person,)]
    for way in (*ways, (first,), (last,)):
        if len(name := tuple(each for each in way if each is not None)) == len(way):
            staff_id = column(_STAFF_ID)
            # Beside a column of names, "Employee" holds their numbers.
            if staff_id is None and person not in name:
                staff_id = column(("employee",))
            return Headings(row, name, staff_id, column(_GROUP))
    return None
