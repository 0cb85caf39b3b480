"""Builds the lines of a lesson from the house's settings."""

from collections.abc import Callable
from fractions import Fraction

from drills.common.conditions import has_no_hole_card
from trainer.engine.house import House
from trainer.houses.settings import BY_KEY, mark_unconfirmed
from trainer.questions.model import LessonLine, write_lines


def rule(key: str) -> LessonLine:
    """A setting's own sentence, marked if it is still to be confirmed."""
    return BY_KEY[key].marked_sentence


def stating(key: str, line: LessonLine) -> LessonLine:
    """A line that gives a setting in other words, marked in the same way."""
    return lambda house: mark_unconfirmed(house, together(line)(house), key)


def together(*lines: LessonLine) -> Callable[[House], str]:
    return lambda house: " ".join(write_lines(lines, house))


def when(
    holds: Callable[[House], object], line: LessonLine, otherwise: LessonLine = ""
) -> LessonLine:
    return lambda house: together(line if holds(house) else otherwise)(house)


def rounding_at(odds: Callable[[House], Fraction]) -> LessonLine:
    """The rounding rule, where some opening bet at these odds falls between two chips."""
    return when(lambda house: house.bet_step * odds(house) % house.smallest_chip, rule("rounding"))


# After a peek, no double or split ever meets the dealer's blackjack.
WHAT_BLACKJACK_TAKES = when(has_no_hole_card, rule("dealer.blackjack_takes"))
