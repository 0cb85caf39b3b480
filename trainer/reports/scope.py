"""Which trainees, house and days a report covers."""

from datetime import date, timedelta
from typing import NamedTuple

from trainer.base.errors import Refused
from trainer.base.names import match_key
from trainer.houses.catalogue import built_in_houses
from trainer.i18n.formats import date_text
from trainer.i18n.prose import quoted, suggestion
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.site.houses import own_houses, versions_before_a_rename

USUAL_DAYS = 30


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
            raise Refused("The first day is after the last.")
        groups = {each.group: each.group for each in records.trainees.all() if each.group}
        houses = {name: name for name, _ in records.houses.headings().values()}
        houses |= {
            key: house.name for key, house in {**built_in_houses(), **own_houses(records)}.items()
        }
        return self._replace(
            group=_one_of(groups, self.group, "group"), house=_one_of(houses, self.house, "house")
        )

    @property
    def period_words(self) -> str:
        if self.first and self.last:
            return f"{date_text(self.first)} to {date_text(self.last)}"
        if self.first:
            return f"Since {date_text(self.first)}"
        return f"Until {date_text(self.last)}" if self.last else "All time"

    def __str__(self) -> str:
        return f"{self.group or 'All groups'} · {self.house or 'All houses'} · {self.period_words}"


def _one_of(known: dict[str, str], typed: str | None, what: str) -> str | None:
    if typed is None:
        return None
    if found := {match_key(key): name for key, name in known.items()}.get(match_key(typed)):
        return found
    raise Refused(f"There is no {what} {quoted(typed)}{suggestion(typed, known)}.")
