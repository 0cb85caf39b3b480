"""Draws an exam's questions. Every fixed exam has the same skills and mix of difficulties."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from itertools import chain, cycle, islice, repeat
from random import Random
from typing import NamedTuple

from trainer.base.errors import Refused
from trainer.blueprints.blueprint import Blueprint, ExamSection, parts_of
from trainer.engine.cards import Cards
from trainer.engine.house import House
from trainer.i18n.language import ENGLISH, speaking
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
_DRAWS_AT_ONE_DIFFICULTY = 80
_MOST_DRAWS = 1500


class FormQuestion(NamedTuple):
    section: int
    """An index into the blueprint's sections."""
    question: Question
    catches: frozenset[str] = frozenset()
    """The mistakes and neighbouring rules that this question was chosen to catch."""
    follows_up: int | None = None
    """The position of the miss that it follows up."""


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
    """The questions of a fixed exam."""
    slots = [
        (index, skill)
        for index, section in enumerate(adapted.sections)
        for skill, count in skill_counts(section, drills).items()
        for _ in range(count)
    ]
    builder = FormBuilder(drills, house, chance)
    form = [
        FormQuestion(section, builder.draw(skill, difficulty))
        for (section, skill), difficulty in zip(
            slots, difficulties(len(slots), chance), strict=True
        )
    ]
    chance.shuffle(form)
    return form


def difficulties(count: int, chance: Random) -> list[Difficulty]:
    """The usual mix in a random order, so that no skill is tied to a difficulty."""
    return chance.sample(list(islice(cycle(DIFFICULTY_MIX), count)), count)


class FormBuilder:
    """Never repeats a question, and repeats a point or a table only when a skill has few.

    With one box and one lawful bet, every table looks the same until it is dealt to.
    """

    def __init__(
        self, drills: Drills, house: House, chance: Random, earlier: Iterable[Question] = ()
    ) -> None:
        self._drills, self._skills = drills_by_skill(drills), skills_by_name(drills)
        self._house, self._chance = house, chance
        self._points: set[Hashable] = set()
        self._prompts = defaultdict[Hashable, set[str]](set)
        """What has been asked on each table."""
        for question in earlier:
            self._remember(question)

    def draw(self, skill: str, difficulty: Difficulty) -> Question:
        if question := self.find(skill, difficulty, lambda _: True):
            return question
        raise Refused(
            tr(
                "The rules of {house} allow too few different questions on the skill “{skill}”.",
                house=self._house.name,
                skill=self._skills[skill].title,
            )
        )

    def find(
        self,
        skill: str,
        difficulty: Difficulty,
        fits: Callable[[Question], bool],
        *,
        is_known_to_fit: bool = False,
    ) -> Question | None:
        """Some mistakes need an odd amount, so other difficulties are soon tried too.

        With `is_known_to_fit`, a question of this difficulty has fitted before.
        """
        drill, chance = self._drills[skill], self._chance
        draws = _MOST_DRAWS if is_known_to_fit else _DRAWS_AT_ONE_DIFFICULTY
        levels = chain(repeat(difficulty, draws), cycle(Difficulty))
        spare = None
        for attempt, level in enumerate(islice(levels, _MOST_DRAWS)):
            question = make_question(drill, self._skills[skill], self._house, level, chance)
            asked_here = self._prompts.get(_table(question), ())
            if not fits(question) or (asked_here and _prompt(question) in asked_here):
                continue
            spare = question
            is_stale = (
                _point(question) in self._points and attempt < _ATTEMPTS_AT_A_NEW_POINT
            ) or (asked_here and attempt < _ATTEMPTS_AT_A_NEW_TABLE)
            if not is_stale:
                break
        if spare:
            self._remember(spare)
        return spare

    def _remember(self, question: Question) -> None:
        self._points.add(_point(question))
        self._prompts[_table(question)].add(_prompt(question))


def _table(question: Question) -> Hashable:
    return question.table.dealer, question.table.boxes


def _prompt(question: Question) -> str:
    """In English, so that a seed gives the same exam in every language."""
    with speaking(ENGLISH):
        return question.framing.prompt


def _point(question: Question) -> Hashable:
    """What a trainee would know again, whatever the suits and the other boxes."""
    table, marked = question.table, question.framing.marked
    hands = tuple(_ranks(hand.cards) for place in marked for hand in table.box(place.box).hands)
    return question.drill.name, _ranks(table.dealer), hands, question.marked_stake, question.key


def _ranks(cards: Cards) -> tuple[str, ...]:
    return tuple(sorted(card.rank for card in cards))
