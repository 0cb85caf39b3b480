"""The lesson of each skill in insurance limits."""

from drills.common.house_rules import insurance_offer
from drills.common.lessons import rule, together, when
from trainer.engine.figures import grouped
from trainer.engine.house import House, InsuranceMaximum, InsuranceMinimum
from trainer.engine.money import UNIT
from trainer.houses.settings import mark_unconfirmed
from trainer.questions.model import Lessons


def _most_is_half(house: House) -> bool:
    assert house.insurance
    return house.insurance.maximum is InsuranceMaximum.HALF_BET


def _minimum(house: House) -> InsuranceMinimum:
    assert house.insurance
    return house.insurance.minimum


def _least_is_half(house: House) -> bool:
    return _minimum(house) is not InsuranceMinimum.SMALLEST_CHIP


def _has_uninsurable_bets(house: House) -> bool:
    smallest_bet = min(limits.minimum for limits in house.limits)
    return _most_is_half(house) and smallest_bet < 2 * house.smallest_chip


def _offered(house: House) -> str:
    return mark_unconfirmed(house, *insurance_offer(house))


def _where_the_least_comes_from(house: House) -> str:
    return {
        InsuranceMinimum.HALF_TABLE_MINIMUM: (
            "Read the table's limits, not the player's chips. A larger bet has the same least."
        ),
        InsuranceMinimum.HALF_BET: "Read the player's own chips. The table minimum plays no part.",
        InsuranceMinimum.SMALLEST_CHIP: (
            f"That is {house.money(house.smallest_chip)}, whatever the bet or the table."
        ),
    }[_minimum(house)]


def _halving(house: House) -> str:
    """Shown on 35, with as many noughts as the house's chips have."""
    one = UNIT
    while 10 * one <= 2 * house.smallest_chip:
        one *= 10
    if one == UNIT and not any(chip.value % UNIT for chip in house.chips):
        one *= 10
    return (
        "To halve an odd amount, halve the even part and add the half: "
        f"{grouped(35 * one)} is {grouped(34 * one)} + {grouped(one)}, "
        f"so half is {grouped(35 * one // 2)}. Keep that half if chips can make it."
    )


def _insures_against_ten(house: House) -> bool:
    return "T" in house.insurance_against


_UP_CARD_FIRST = together("Look at the up card first.", _offered)
_MOST, _LEAST = rule("insurance.maximum"), rule("insurance.minimum")
_MOST_ROUNDS = when(_most_is_half, "If chips cannot make it, the most rounds down.")
_LEAST_ROUNDS = when(
    _least_is_half, "If chips cannot make it, the least rounds up, but never above the most."
)
_TOO_SMALL = when(_has_uninsurable_bets, "If half the bet is under one chip, refuse insurance.")

LESSONS: Lessons = {
    "insure-most": (
        _UP_CARD_FIRST,
        together(_MOST, _MOST_ROUNDS),
        when(
            _most_is_half,
            "Halve the opening bet alone. Leave out any other chips on the box.",
            "Many casinos stop at half the bet. This one does not.",
        ),
        _TOO_SMALL,
    ),
    "insure-least": (
        _UP_CARD_FIRST,
        together(_LEAST, _LEAST_ROUNDS),
        _where_the_least_comes_from,
        _TOO_SMALL,
    ),
    "insure-odd-bet": (
        together(_MOST, _MOST_ROUNDS),
        together(_LEAST, _LEAST_ROUNDS),
        when(
            lambda house: _most_is_half(house) or _least_is_half(house),
            _halving,
            "Nothing is halved here, so read the bet to its last chip.",
        ),
    ),
    "insure-table-minimum": (
        "The smallest bet at the table follows the same two rules as any other.",
        together(_MOST, _MOST_ROUNDS),
        together(_LEAST, _LEAST_ROUNDS),
        when(
            lambda house: _most_is_half(house) and _least_is_half(house),
            "On this bet the least and the most meet, so only one amount is allowed.",
        ),
        together(
            "Never hold insurance to the table minimum. That is for opening bets.", _TOO_SMALL
        ),
    ),
    "insure-follower": (
        "Each player on a box chooses alone whether to insure.",
        "Work from this follower's own bet, not the holder's or the box's total.",
        together(_MOST, _MOST_ROUNDS),
        together(_LEAST, _LEAST_ROUNDS),
    ),
    "insure-ten-showing": (
        "A 10, jack, queen or king is a ten-value card. Houses differ on insuring against one.",
        _offered,
        when(
            _insures_against_ten,
            together("So allow it.", _MOST, _LEAST),
            "So refuse it, even though you could still have a blackjack.",
        ),
    ),
    "insure-not-offered": (
        "Look at the up card before you look at the bet.",
        _offered,
        "Against any other card, refuse, whatever the amount.",
    ),
}
