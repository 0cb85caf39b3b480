"""The adaptive exam's rule: when it ends, and the exact chance of passing it."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from enum import StrEnum
from functools import cache
from itertools import islice
from math import comb
from typing import NamedTuple

FOLLOW_UPS = 3
FAILING_FOLLOW_UPS = 2
_WEAK, _WEAK_PASSES = 0.90, 0.01
_GOOD, _GOOD_PASSES = 0.98, 0.99
_FAILING_MISSES = range(6, 16)
_BLOCKS = range(FOLLOW_UPS, 31)


class AdaptiveRule(NamedTuple):
    """An exam is a core of questions, and then one block of questions for each miss."""

    core: int = 70
    block: int = 15
    fails_at: int = 10

    @property
    def longest(self) -> int:
        return self.length(self.fails_at - 1)

    def length(self, blocks: int) -> int:
        return self.core + blocks * self.block

    def positions(self, part: int) -> range:
        """Part 0 is the core. Positions count from 1."""
        return range(self.length(part - 1) + 1 if part else 1, self.length(part) + 1)

    def part_of(self, position: int) -> int:
        return max(0, -((self.core - position) // self.block))


class Ending(StrEnum):
    PASSED = "passed"
    TOO_MANY_MISSES = "too-many-misses"
    SAME_MISTAKE = "same-mistake"
    GAVE_UP = "gave-up"
    BLOCKS_LEFT = "blocks-left"


class ExamDecision(NamedTuple):
    ending: Ending
    blocks: int
    """How many blocks were taken up to the decision."""
    repeated: int | None = None
    """The position of the miss whose follow-ups were missed too."""


def decide(
    rule: AdaptiveRule, parts: int, misses: Collection[int], follow_ups: Mapping[int, int]
) -> ExamDecision:
    """Decides each of the `parts` that have ended, in order.

    `follow_ups` gives the position that each follow-up follows. If that position is no longer a
    miss, because a dispute was credited, its follow-ups are ordinary questions.
    """
    for part in range(parts):
        so_far = sum(position <= rule.length(part) for position in misses)
        followed = [follow_ups.get(at) for at in rule.positions(part) if at in misses]
        repeats = [each for each in followed if each in misses]
        if len(repeats) >= FAILING_FOLLOW_UPS:
            return ExamDecision(Ending.SAME_MISTAKE, part, repeats[0])
        if so_far >= rule.fails_at:
            return ExamDecision(Ending.TOO_MANY_MISSES, part)
        if part >= so_far:
            return ExamDecision(Ending.PASSED, part)
    return ExamDecision(Ending.BLOCKS_LEFT, max(parts - 1, 0))


class Prospect(NamedTuple):
    chance: float
    mean_questions: float


@cache
def prospect(rule: AdaptiveRule, accuracy: float) -> Prospect:
    """Exact, for a dealer whose answers are right or wrong independently."""
    in_core = _binomial(rule.core, accuracy)
    plain = _binomial(rule.block, accuracy)
    # The chance of each number of misses in a block whose follow-ups do not fail the exam.
    following = [0.0] * (rule.block + 1)
    for own, first in enumerate(_binomial(FOLLOW_UPS, accuracy)[:FAILING_FOLLOW_UPS]):
        for others, second in enumerate(_binomial(rule.block - FOLLOW_UPS, accuracy)):
            following[own + others] += first * second
    passing, questions = in_core[0], float(rule.core)
    going_on = {(misses, misses): chance for misses, chance in enumerate(in_core[: rule.fails_at])}
    del going_on[0, 0]
    for block in range(1, rule.fails_at):
        questions += rule.block * sum(going_on.values())
        after = defaultdict[tuple[int, int], float](float)
        for (core_misses, misses), chance in going_on.items():
            spread = following if block <= core_misses else plain
            for more, likelihood in enumerate(spread[: rule.fails_at - misses]):
                if misses + more <= block:
                    passing += chance * likelihood
                else:
                    after[core_misses, misses + more] += chance * likelihood
        going_on = after
    return Prospect(passing, questions)


def usual_length(rule: AdaptiveRule) -> int:
    """The mean number of questions for a good dealer."""
    return round(prospect(rule, _GOOD).mean_questions)


@cache
def rule_for(core: int) -> AdaptiveRule:
    """The shortest rule that a weak dealer almost never passes, and a good dealer almost always."""
    if core <= AdaptiveRule().core:
        return AdaptiveRule()
    strict: list[AdaptiveRule] = []
    for fails_at in _FAILING_MISSES:
        rules = (AdaptiveRule(core, block, fails_at) for block in _BLOCKS)
        strict += islice((each for each in rules if prospect(each, _WEAK).chance < _WEAK_PASSES), 1)
    return min(
        (each for each in strict if prospect(each, _GOOD).chance > _GOOD_PASSES),
        key=lambda each: prospect(each, _GOOD).mean_questions,
    )


def _binomial(asked: int, accuracy: float) -> list[float]:
    """The chance of each number of misses."""
    return [
        comb(asked, misses) * (1 - accuracy) ** misses * accuracy ** (asked - misses)
        for misses in range(asked + 1)
    ]
