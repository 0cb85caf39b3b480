"""Fixed sets: the same house, drill and seed give the same questions on every machine."""

import os
from bisect import bisect_right
from random import Random

from trainer.base.errors import Refused
from trainer.base.names import clean_name
from trainer.engine.house import House
from trainer.engine.reading import did_you_mean
from trainer.i18n.formats import or_list
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted
from trainer.questions.model import (
    DIFFICULTY_MIX,
    Drill,
    Drills,
    Question,
    Skill,
    make_question,
    next_in_hand,
)

MIXED = "mixed"


def seed_or_fresh(seed: str | None = None) -> str:
    return str(int.from_bytes(os.urandom(5))) if seed is None else clean_name(seed, "seed")


def offered_drills(drills: Drills, house: House) -> list[Drill]:
    return [drill for drill in drills.values() if drill.skills_for(house)]


def drills_named(drills: Drills, house: House, name: str) -> list[Drill]:
    """One drill, or for `mixed`, all the core drills that the house offers."""
    offered = offered_drills(drills, house)
    names = [*(drill.name for drill in offered), MIXED]
    if name == MIXED:
        return [drill for drill in offered if drill.is_core]
    if name in names:
        return [drills[name]]
    if name not in drills:
        fault = tr("There is no drill {name}.", name=quoted(name))
        fault = f"{fault} {did_you_mean(name, drills)}".strip()
    elif drills[name].is_only_in_a_shoe:
        fault = tr(
            "The drill {name} is only used in the app, when you deal a shoe.", name=quoted(name)
        )
    else:
        fault = tr(
            "The drill {name} has no questions under the rules of {house}.",
            name=quoted(name),
            house=house.name,
        )
    advice = tr("Choose one of these drills: {names}.", names=or_list(names))
    raise Refused(f"{fault} {advice}")


class QuestionSet:
    """An endless sequence that goes through every skill, in a new order each time round."""

    def __init__(self, drills: Drills, house: House, drill: str, seed: str | None = None) -> None:
        self.house = house
        self.drill = drill
        self.is_fixed = seed is not None
        self.seed = seed_or_fresh(seed)
        self.limits = self._chance("table").choice(house.limits)
        chosen = drills_named(drills, house, drill)
        self.title = tr("All drills") if drill == MIXED else chosen[0].title
        self._lap: list[tuple[Drill, Skill]] = [
            (each, skill)
            for each in chosen
            for skill in each.skills_for(house)
            for _ in range(skill.weight)
        ]
        self._goes_card_by_card = any(each.goes_card_by_card for each in chosen)
        self._hand_starts = [0]
        self._last_hand: tuple[int, list[Question]] = (-1, [])

    def question(self, index: int) -> Question:
        if not self._goes_card_by_card:
            return self._opening(index)
        starts = self._hand_starts
        while starts[-1] <= index:
            starts.append(starts[-1] + len(self._hand(len(starts) - 1)))
        number = bisect_right(starts, index) - 1
        return self._hand(number)[index - starts[number]]

    def _hand(self, number: int) -> list[Question]:
        """Every question on one hand, in the order of its cards."""
        if self._last_hand[0] != number:
            hand, chance = [self._opening(number)], self._chance(f"hand {number}")
            while following := next_in_hand(hand[-1], chance):
                hand.append(following)
            self._last_hand = number, hand
        return self._last_hand[1]

    def _opening(self, index: int) -> Question:
        lap, place = divmod(index, len(self._lap))
        drill, skill = self._chance(f"lap {lap}").sample(self._lap, len(self._lap))[place]
        chance = self._chance(str(index))
        return make_question(
            drill, skill, self.house, chance.choice(sorted(DIFFICULTY_MIX)), chance, self.limits
        )

    def _chance(self, part: str) -> Random:
        words = "|".join((self.house.name, self.drill, self.seed, part))
        return Random(words)
