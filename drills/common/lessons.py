"""Lessons as lists of lines, each written from the house's settings or left out."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TypeAlias

from drills.staging.bets import has_followers
from trainer.engine.house import Followers, House
from trainer.houses.settings import BY_KEY, mark_unconfirmed

Line: TypeAlias = str | Callable[[House], str]
Lessons: TypeAlias = Mapping[str, tuple[Line, ...]]
Condition: TypeAlias = Callable[[House], object]


def teacher(lessons: Lessons) -> Callable[[str, House], tuple[str, ...]]:
    """What a `Drill` calls for a skill's lines."""
    return lambda skill, house: _written(lessons[skill], house)


def _written(lines: tuple[Line, ...], house: House) -> tuple[str, ...]:
    texts = (line if isinstance(line, str) else line(house) for line in lines)
    return tuple(filter(None, texts))


def rule(key: str) -> Line:
    """A setting's own sentence, marked if it is still to be confirmed."""
    return BY_KEY[key].marked_sentence


def stating(key: str, line: Line) -> Line:
    """A line that gives a setting in other words, marked in the same way."""
    return lambda house: mark_unconfirmed(house, together(line)(house), key)


def together(*lines: Line) -> Callable[[House], str]:
    return lambda house: " ".join(_written(lines, house))


def when(holds: Condition, line: Line, otherwise: Line = "") -> Line:
    return lambda house: "".join(_written((line if holds(house) else otherwise,), house))


def rounding_at(odds: Callable[[House], Fraction]) -> Line:
    """The rounding rule, where some opening bet at these odds falls between two chips."""
    return when(lambda house: house.bet_step * odds(house) % house.smallest_chip, rule("rounding"))


def has_hole_card(house: House) -> bool:
    return house.dealer.hole_card


def has_no_hole_card(house: House) -> bool:
    return not house.dealer.hole_card


def offered_against(house: House) -> list[str]:
    """The up cards that bring an offer of insurance or even money."""
    offered = (*house.insurance_against, *house.blackjack.even_money_against)
    return [kind for kind in "AT" if kind in offered]


def may_sit_out(house: House) -> bool:
    return has_followers(house) and house.boxes.followers is Followers.MAY_DECLINE


# After a peek, no double or split ever meets the dealer's blackjack.
WHAT_BLACKJACK_TAKES = when(has_no_hole_card, rule("dealer.blackjack_takes"))
