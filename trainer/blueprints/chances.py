"""The exact chance of a pass, for a dealer whose answers are right or wrong independently."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from math import comb

from trainer.blueprints.adaptive import prospect
from trainer.blueprints.blueprint import Blueprint, needed

SHOWN_ACCURACIES = (85, 90, 95, 98)
"""In percent."""


def pass_chance(blueprint: Blueprint, accuracy: Fraction) -> Fraction:
    if blueprint.adaptive:
        return Fraction(prospect(blueprint.adaptive, float(accuracy)).chance)
    return section_pass_chance(blueprint, [accuracy] * len(blueprint.sections))


def chance_in_tries(blueprint: Blueprint, accuracy: Fraction) -> Fraction:
    """Of a pass in any of the tries allowed, with nothing learnt between them."""
    return 1 - (1 - pass_chance(blueprint, accuracy)) ** blueprint.tries


def section_pass_chance(blueprint: Blueprint, accuracies: Sequence[Fraction]) -> Fraction:
    return Fraction(*passing_ways(blueprint, [each.as_integer_ratio() for each in accuracies]))


def passing_ways(blueprint: Blueprint, accuracies: Sequence[tuple[int, int]]) -> tuple[int, int]:
    """The chance as two whole numbers, from each section's accuracy in the same form.

    Multiplies a polynomial for each section, whose term k weighs making k mistakes there.
    """
    allowed = _mistakes_allowed(blueprint.questions, blueprint.pass_percent)
    weights, whole = [], 1
    for section, (right, out_of) in zip(blueprint.sections, accuracies, strict=True):
        asked = section.questions
        most = min(allowed, _mistakes_allowed(asked, blueprint.section_percent))
        weights.append(_mistake_weights(asked, right, out_of - right, most))
        whole *= out_of**asked
    return sum(reduce(lambda left, right: _product(left, right, allowed), weights)), whole


def _mistakes_allowed(asked: int, percent: int) -> int:
    return asked - needed(asked, percent)


@lru_cache(maxsize=2048)
def _mistake_weights(asked: int, right: int, wrong: int, most: int) -> list[int]:
    return [comb(asked, k) * wrong**k * right ** (asked - k) for k in range(most + 1)]


def _product(left: Sequence[int], right: Sequence[int], degree: int) -> list[int]:
    """Without the terms above `degree`."""
    terms = [0] * min(len(left) + len(right) - 1, degree + 1)
    for i, a in enumerate(left):
        for j, b in enumerate(right[: len(terms) - i], i):
            terms[j] += a * b
    return terms
