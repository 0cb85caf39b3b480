"""How a trainee last chose to practise."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.engine.house import House
from trainer.houses.catalogue import find_house
from trainer.houses.notation import write_house
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.house_versions import version_of
from trainer.records.people import Trainee
from trainer.site.houses import houses_on_offer

RUN_LENGTHS = (10, 20, 50, 100)
_USUAL_LENGTH = 20
DAILY_MINUTES = (10, 15, 20, 30, 45, 60)
_USUAL_MINUTES = 15
_BROUGHT_HOUSE = "brought house"


class ShoeChoice(NamedTuple):
    players: int = 3
    is_rich: bool = False
    animates: bool = True
    calls_totals: bool = False
    has_aid: bool = False
    """Whether each bet that needs the dealer is ringed."""


def bring_house_home(records: Records, trainee: Trainee, house: House) -> None:
    """On a PC with no site, the house of the trainee's casino is then always offered first."""
    records.preferences.set(trainee.id, _BROUGHT_HOUSE, write_house(house))
    Choices(records, trainee).choose_house(house)


class Choices:
    def __init__(self, records: Records, trainee: Trainee) -> None:
        self._preferences, self._owner = records.preferences, trainee.id
        self._houses = houses_on_offer(records)
        brought = self._preferences.get(trainee.id, _BROUGHT_HOUSE)
        if brought and not records.actions.exist():
            own = find_house(brought)
            self._houses = [own, *(each for each in self._houses if each.name != own.name)]
        self._current = {house.name: house for house in self._houses}
        # Named after the site's rules, so that new rules become everyone's default.
        self._house_key = f"house at {version_of(self._houses[0])}"
        chosen = self._preferences.get(trainee.id, self._house_key)
        if isinstance(chosen, dict):
            self.house = find_house(chosen)
        else:
            self.house = self._current.get(chosen, self._houses[0])
        self.length: int = self._preferences.get(trainee.id, "length", _USUAL_LENGTH)
        self.chips_only: bool = self._preferences.get(trainee.id, "chips only", False)
        self.shoe = ShoeChoice(*self._preferences.get(trainee.id, "shoe", ()))
        self.shows_timer: bool = self._preferences.get(trainee.id, "timer", True)
        self.daily_minutes: int = self._preferences.get(trainee.id, "minutes", _USUAL_MINUTES)
        self._offer(self.house)

    @property
    def houses(self) -> list[tuple[str, House]]:
        """Each with a label, since two sets of rules can share a name."""
        names = [house.name for house in self._houses]
        return [
            (
                tr("{house} (different rules)", house=house.name)
                if house.name in names[:index]
                else house.name,
                house,
            )
            for index, house in enumerate(self._houses)
        ]

    def choose_house(self, house: House) -> None:
        if house != self.house:
            self.house = house
            self._offer(house)
            # One on offer is kept by its name, so that the trainee gets each new version of it.
            kept = house.name if self._current.get(house.name) == house else write_house(house)
            self._preferences.set(self._owner, self._house_key, kept)

    @property
    def last_casino(self) -> dict[str, str]:
        """The trainee's replies to the questions about their last casino's rules."""
        return dict(self._preferences.get(self._owner, "last casino", {}))

    def describe_last_casino(self, replies: Mapping[str, str]) -> None:
        self._preferences.set(self._owner, "last casino", replies)

    def choose_length(self, length: int) -> None:
        self.length = length
        self._preferences.set(self._owner, "length", length)

    def choose_daily_minutes(self, minutes: int) -> None:
        self.daily_minutes = minutes
        self._preferences.set(self._owner, "minutes", minutes)

    def take_introduction(self) -> bool:
        """Whether the introduction is still to be shown. It is true only once."""
        was_shown = self._preferences.get(self._owner, "introduced", False)
        self._preferences.set(self._owner, "introduced", True)
        return not was_shown

    def newly_finished(self, units: Sequence[str]) -> list[str]:
        """Those of the finished `units` that are news on this PC. The first time, none is."""
        seen = self._preferences.get(self._owner, "finished units")
        new = [each for each in units if each not in (seen or ())]
        if new or seen is None:
            self._preferences.set(self._owner, "finished units", [*(seen or ()), *new])
        return [] if seen is None else new

    def choose_chips_only(self, chips_only: bool) -> None:
        self.chips_only = chips_only
        self._preferences.set(self._owner, "chips only", chips_only)

    def choose_shoe(self, shoe: ShoeChoice) -> None:
        self.shoe = shoe
        self._preferences.set(self._owner, "shoe", shoe)

    def choose_timer(self, is_shown: bool) -> None:
        self.shows_timer = is_shown
        self._preferences.set(self._owner, "timer", is_shown)

    def _offer(self, house: House) -> None:
        if house not in self._houses:
            self._houses.append(house)
