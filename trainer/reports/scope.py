"""Which trainees, house and days a report covers."""

from datetime import date, timedelta
from difflib import get_close_matches
from typing import NamedTuple

from trainer.base.errors import Refused
from trainer.base.names import match_key
from trainer.houses.catalogue import built_in_houses
from trainer.i18n.formats import date_text
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import quoted
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.site.houses import own_houses, versions_before_a_rename

USUAL_DAYS = 30

_NO_GROUP = Message("There is no group {name}.")
_NO_HOUSE = Message("There is no house {name}.")


def last_days(count: int, today: date) -> tuple[date, date]:
    return today - timedelta(days=count - 1), today


class Scope(NamedTuple):
    group: str | None = None
    house: str | None = None
    """The house's name, so that the scope covers every version of its rules."""
    first: date | None = None
    last: date | None = None

    def has(self, trainee: Trainee) -> bool:
        return self.group is None or match_key(self.group) == match_key(trainee.group or "")

    def covers(self, day: date) -> bool:
        return (self.first or date.min) <= day <= (self.last or date.max)

    @property
    def days(self) -> tuple[str, str]:
        """The first and the last day as ISO text, which is how answers store them."""
        return (self.first or date.min).isoformat(), (self.last or date.max).isoformat()

    def versions(self, records: Records) -> set[str]:
        headings = records.houses.headings().items()
        if self.house is None:
            return {version for version, _ in headings}
        named = {version for version, (name, _) in headings if name == self.house}
        return named | versions_before_a_rename(records, self.house)

    def checked(self, records: Records) -> "Scope":
        """Return the scope with its names as the records spell them. Unknown names are refused."""
        if self.first and self.last and self.first > self.last:
            raise Refused(tr("The start date is after the end date. Change one of the dates."))
        groups = {each.group: each.group for each in records.trainees.all() if each.group}
        houses = {name: name for name, _ in records.houses.headings().values()}
        houses |= {
            key: house.name for key, house in {**built_in_houses(), **own_houses(records)}.items()
        }
        return self._replace(
            group=_one_of(groups, self.group, _NO_GROUP),
            house=_one_of(houses, self.house, _NO_HOUSE),
        )

    @property
    def period_words(self) -> str:
        if self.first and self.last:
            return tr("{start} to {end}", start=date_text(self.first), end=date_text(self.last))
        if self.first:
            return tr("Since {date}", date=date_text(self.first))
        return tr("Until {date}", date=date_text(self.last)) if self.last else tr("All dates")

    def __str__(self) -> str:
        group, house = self.group or tr("All groups"), self.house or tr("All houses")
        return f"{group} · {house} · {self.period_words}"


def usual_scope(today: date) -> Scope:
    """What the overview opens with."""
    return Scope(None, None, *last_days(USUAL_DAYS, today))


def _one_of(known: dict[str, str], typed: str | None, unknown: Message) -> str | None:
    if typed is None:
        return None
    names = {match_key(key): name for key, name in known.items()}
    if found := names.get(match_key(typed)):
        return found
    nearest = get_close_matches(match_key(typed), names, n=1)
    hints = [tr("The closest name is {name}.", name=quoted(names[key])) for key in nearest]
    raise Refused(" ".join([unknown(name=quoted(typed)), *hints]))
