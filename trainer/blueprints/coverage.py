"""Plans the core of an adaptive exam, so that no lasting misunderstanding can get through it.

A trap is a named mistake, or a neighbouring value of a house setting. A question catches a trap
if a dealer who had it would answer wrongly. Which skills can catch which traps in a house is
found by drawing a sample of questions, with a fixed seed.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import lru_cache
from itertools import cycle, islice
from math import fsum
from random import Random
from typing import NamedTuple

from trainer.blueprints.adaptive import rule_for
from trainer.blueprints.blueprint import Blueprint
from trainer.engine.house import House
from trainer.houses.neighbours import neighbours
from trainer.questions.model import (
    Call,
    Difficulty,
    Drill,
    Drills,
    Question,
    Skill,
    drills_by_skill,
    make_question,
    skills_by_name,
)
from trainer.questions.other_houses import answer_in

_SAMPLE = 48
_PLANS_TRIED = 12
_SEEN_OFTEN = 3
"""A rarer combination of traps takes a noticeable time to draw."""


class Slot(NamedTuple):
    """A question that is still to be drawn."""

    skill: str
    catches: frozenset[str] = frozenset()
    like: Question | None = None
    """A question that fits. The one that is drawn has the same right call."""


class Traps:
    def __init__(self, house: House) -> None:
        self._house, self._neighbours = house, neighbours(house)
        self._samples: dict[str, list[Slot]] = {}

    def caught_by(self, question: Question) -> frozenset[str]:
        rules = (
            name
            for name, house in self._neighbours.items()
            if answer_in(house, question) not in (None, question.key)
        )
        return frozenset([*question.traps, *rules])

    def fits(self, slot: Slot, question: Question) -> bool:
        if slot.like and question.key.call is not slot.like.key.call:
            return False
        return not slot.catches or slot.catches <= self.caught_by(question)

    def sample(self, drill: Drill, skill: Skill) -> list[Slot]:
        if skill.name not in self._samples:
            chance, levels = Random(skill.name), islice(cycle(Difficulty), _SAMPLE)
            drawn = (make_question(drill, skill, self._house, each, chance) for each in levels)
            self._samples[skill.name] = [
                Slot(skill.name, self.caught_by(each), each) for each in drawn
            ]
        return self._samples[skill.name]


_kept_traps = lru_cache(maxsize=8)(Traps)


def traps_of(house: House) -> Traps:
    """Sampling takes seconds, and confirming a house's rules changes no trap."""
    return _kept_traps(replace(house, to_confirm=()))


class CorePlanner:
    def __init__(self, adapted: Blueprint, drills: Drills, house: House) -> None:
        drill_of, skills = drills_by_skill(drills), skills_by_name(drills)
        names = [name for section in adapted.sections for name in section.skills]
        self._samples = {
            name: traps_of(house).sample(drill_of[name], skills[name]) for name in names
        }
        self._catchers = defaultdict[str, list[Slot]](list)
        for samples in self._samples.values():
            for slot in samples:
                for trap in slot.catches:
                    self._catchers[trap].append(slot)
        self._combinations = {
            name: Counter(each.catches for each in samples)
            for name, samples in self._samples.items()
        }
        self._rarity = {
            trap: 1 / len({each.skill for each in slots}) for trap, slots in self._catchers.items()
        }

    def shortest(self) -> list[Slot]:
        """The same on every PC, so that the length of the core is."""
        return min((self._cover(Random(seed)) for seed in range(_PLANS_TRIED)), key=len)

    def plan(self, length: int, chance: Random) -> list[Slot]:
        """Slots for every skill and every trap. There may be fewer than `length`."""
        covers = (self._cover(chance) for _ in range(_PLANS_TRIED))
        return next((each for each in covers if len(each) <= length), None) or self.shortest()

    def with_lawful_requests(self, slots: list[Slot]) -> list[Slot]:
        """Requests that catch no trap are made lawful, until as many are allowed as refused."""
        calls = Counter(
            each.like.key.call
            for each in slots
            if each.like and Call.ALLOW in each.like.framing.calls
        )
        balanced, lacking = [], calls[Call.REFUSE] - calls[Call.ALLOW]
        for slot in slots:
            examples = (each.like for each in self._samples[slot.skill])
            lawful = next((each for each in examples if each and each.key.call is Call.ALLOW), None)
            is_changed = bool(lacking > 0 and lawful and not slot.like)
            balanced.append(slot._replace(like=lawful) if is_changed else slot)
            lacking -= is_changed
        return balanced

    def _times_seen(self, skill: str, traps: frozenset[str]) -> int:
        return sum(times for caught, times in self._combinations[skill].items() if traps <= caught)

    def _cover(self, chance: Random) -> list[Slot]:
        """Rare traps choose first, and a skill is used twice only when no other skill will do."""
        uncaught, unasked, slots = set(self._catchers), dict.fromkeys(self._samples), []

        def worth(slot: Slot) -> tuple[bool, bool, float]:
            caught = slot.catches & uncaught
            is_quick = self._times_seen(slot.skill, caught) >= _SEEN_OFTEN
            return slot.skill in unasked, is_quick, fsum(self._rarity[each] for each in caught)

        for trap in sorted(sorted(uncaught), key=lambda each: chance.random() / self._rarity[each]):
            if trap in uncaught:
                catchers = self._catchers[trap]
                best = max(chance.sample(catchers, min(len(catchers), _SAMPLE)), key=worth)
                slots.append(best._replace(catches=best.catches & uncaught))
                uncaught -= best.catches
                unasked.pop(best.skill, None)
        return slots + [Slot(skill) for skill in unasked]


def with_full_core(adapted: Blueprint, drills: Drills, house: House) -> Blueprint:
    """Makes an adaptive exam's core longer if the house needs that. This can take seconds."""
    if not adapted.adaptive:
        return adapted
    return adapted._replace(adaptive=rule_for(len(CorePlanner(adapted, drills, house).shortest())))
