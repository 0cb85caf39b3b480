"""The questions of one sitting. Every form of a blueprint differs only in its cards and order."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from fractions import Fraction
from itertools import cycle
from random import Random
from typing import NamedTuple

from trainer.base.errors import Refused
from trainer.blueprints.blueprint import Blueprint, ExamSection, parts_of
from trainer.engine.cards import Cards
from trainer.engine.house import House
from trainer.i18n.messages import tr
from trainer.questions.model import (
    DIFFICULTY_MIX,
    Difficulty,
    Drills,
    Question,
    drills_by_skill,
    make_question,
    skills_by_name,
)

_ATTEMPTS_AT_A_NEW_POINT = 8
_ATTEMPTS_AT_A_NEW_TABLE = 30
_ATTEMPTS = 100


class FormQuestion(NamedTuple):
    section: int
    """An index into the blueprint's sections."""
    question: Question


class _Slot(NamedTuple):
    section: int
    skill: str
    difficulty: Difficulty


def skill_counts(section: ExamSection, drills: Drills) -> dict[str, int]:
    parts = (_counts_by_weight(part, drills) for part in parts_of(section, drills))
    return {name: count for counts in parts for name, count in counts.items()}


def _counts_by_weight(section: ExamSection, drills: Drills) -> dict[str, int]:
    """Each question goes to the skill with the fewest for its weight. Any with none is left out."""
    skills = skills_by_name(drills)
    counts = dict.fromkeys(section.skills, 0)

    def served(name: str) -> tuple[Fraction, int]:
        weight = skills[name].weight
        return Fraction(counts[name], weight), -weight

    turns = {name: served(name) for name in counts}
    for _ in range(section.questions):
        name = min(turns, key=turns.__getitem__)
        counts[name] += 1
        turns[name] = served(name)
    return {name: count for name, count in counts.items() if count}


def build_form(
    adapted: Blueprint, drills: Drills, house: House, chance: Random
) -> list[FormQuestion]:
    builder = _FormBuilder(drills, house, chance)
    form = [FormQuestion(slot.section, builder.fill(slot)) for slot in _slots(adapted, drills)]
    chance.shuffle(form)
    return form


def _slots(blueprint: Blueprint, drills: Drills) -> Iterator[_Slot]:
    difficulties = cycle(DIFFICULTY_MIX)
    for index, section in enumerate(blueprint.sections):
        for skill, count in skill_counts(section, drills).items():
            for _ in range(count):
                yield _Slot(index, skill, next(difficulties))


class _FormBuilder:
    """Never repeats a question, and repeats a point or a table only when a skill has few.

    With one box and one lawful bet, every table looks the same until it is dealt to.
    """

    def __init__(self, drills: Drills, house: House, chance: Random) -> None:
        self._drills, self._skills = drills_by_skill(drills), skills_by_name(drills)
        self._house, self._chance = house, chance
        self._points: set[Hashable] = set()
        self._prompts = defaultdict[Hashable, set[str]](set)
        """What has been asked on each table."""

    def fill(self, slot: _Slot) -> Question:
        drill, skill = self._drills[slot.skill], self._skills[slot.skill]
        for attempt in range(_ATTEMPTS):
            question = make_question(drill, skill, self._house, slot.difficulty, self._chance)
            point, table = _point(question), (question.table.dealer, question.table.boxes)
            prompt, asked_here = question.framing.prompt, self._prompts[table]
            is_stale = (point in self._points and attempt < _ATTEMPTS_AT_A_NEW_POINT) or (
                asked_here and attempt < _ATTEMPTS_AT_A_NEW_TABLE
            )
            if not is_stale and prompt not in asked_here:
                self._points.add(point)
                asked_here.add(prompt)
                return question
        raise Refused(
            tr(
                "The rules of {house} allow too few different questions on the skill “{skill}”.",
                house=self._house.name,
                skill=skill.title,
            )
        )


def _point(question: Question) -> Hashable:
    """What a trainee would know again, whatever the suits and the other boxes."""
    table, marked = question.table, question.framing.marked
    hands = tuple(_ranks(hand.cards) for place in marked for hand in table.box(place.box).hands)
    return question.drill.name, _ranks(table.dealer), hands, question.marked_stake, question.key


def _ranks(cards: Cards) -> tuple[str, ...]:
    return tuple(sorted(card.rank for card in cards))
