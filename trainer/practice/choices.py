"""The house and the length of run that a trainee last chose."""

from trainer.engine.house import House
from trainer.houses.catalogue import DEFAULT_HOUSE, built_in_houses, find_house, house_reference
from trainer.records import Records
from trainer.records.trainees import Trainee

RUN_LENGTHS = (10, 20, 50, 100)
_USUAL_LENGTH = 20


class Choices:
    def __init__(self, records: Records, trainee: Trainee) -> None:
        self._preferences, self._owner = records.preferences, trainee.id
        self.house = find_house(self._preferences.get(trainee.id, "house", DEFAULT_HOUSE))
        self.length: int = self._preferences.get(trainee.id, "length", _USUAL_LENGTH)
        self.houses = list(built_in_houses().values())
        self._offer(self.house)

    def choose_house(self, house: House) -> None:
        if house != self.house:
            self.house = house
            self._offer(house)
            self._preferences.set(self._owner, "house", house_reference(house))

    def choose_length(self, length: int) -> None:
        self.length = length
        self._preferences.set(self._owner, "length", length)

    def _offer(self, house: House) -> None:
        if house not in self.houses:
            self.houses.append(house)
