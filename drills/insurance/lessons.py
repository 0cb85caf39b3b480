"""The lesson of each skill in insurance limits."""

from drills.common.house_rules import insurance_offer
from drills.common.lessons import rule, together, when
from trainer.engine.figures import grouped
from trainer.engine.house import House, InsuranceMaximum, InsuranceMinimum
from trainer.engine.money import UNIT
from trainer.houses.settings import mark_unconfirmed
from trainer.i18n.messages import Message, tr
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


def _how_to_find_the_minimum(house: House) -> str:
    match _minimum(house):
        case InsuranceMinimum.HALF_TABLE_MINIMUM:
            return tr(
                "Look at the table limits, not at the player's bet. "
                "A larger bet has the same minimum insurance."
            )
        case InsuranceMinimum.HALF_BET:
            return tr("Look at the player's bet. The table minimum does not matter here.")
        case InsuranceMinimum.SMALLEST_CHIP:
            return tr(
                "The smallest chip is {amount}. The bet and the table limits do not matter here.",
                amount=house.money(house.smallest_chip),
            )


def _halving(house: House) -> str:
    """Shown on 35, with as many noughts as the house's chips have."""
    one = UNIT
    while 10 * one <= 2 * house.smallest_chip:
        one *= 10
    if one == UNIT and not any(chip.value % UNIT for chip in house.chips):
        one *= 10
    return tr(
        "To halve an odd amount, halve it in two parts. "
        "Half of {even} is {half_even}, and half of {one} is {half_one}. "
        "So half of {odd} is {half_odd}.",
        even=grouped(34 * one),
        half_even=grouped(17 * one),
        one=grouped(one),
        half_one=grouped(one // 2),
        odd=grouped(35 * one),
        half_odd=grouped(35 * one // 2),
    )


def _insures_against_ten(house: House) -> bool:
    return "T" in house.insurance_against


_UP_CARD_FIRST = together(Message("Look at your up card first."), _offered)
_MOST, _LEAST = rule("insurance.maximum"), rule("insurance.minimum")
_MAXIMUM = together(
    _MOST, when(_most_is_half, Message("If the chips cannot make that amount, round down."))
)
_MINIMUM = together(
    _LEAST,
    when(
        _least_is_half,
        Message("If the chips cannot make that amount, round up, but never above the maximum."),
    ),
)
_TOO_SMALL = when(
    _has_uninsurable_bets,
    Message("If half the bet is less than the smallest chip, refuse insurance."),
)

LESSONS: Lessons = {
    "insure-most": (
        _UP_CARD_FIRST,
        _MAXIMUM,
        when(
            _most_is_half,
            Message(
                "Halve only this player's original bet. Do not count any other chips on the box."
            ),
            Message("Many casinos allow only half the bet. This house allows more."),
        ),
        _TOO_SMALL,
    ),
    "insure-least": (_UP_CARD_FIRST, _MINIMUM, _how_to_find_the_minimum, _TOO_SMALL),
    "insure-odd-bet": (
        _MAXIMUM,
        _MINIMUM,
        when(
            lambda house: _most_is_half(house) or _least_is_half(house),
            _halving,
            Message(
                "You do not need to halve anything in this house. Count every chip of the bet."
            ),
        ),
    ),
    "insure-table-minimum": (
        Message("A bet of the table minimum has the same insurance rules as any other bet."),
        _MAXIMUM,
        _MINIMUM,
        when(
            lambda house: _most_is_half(house) and _least_is_half(house),
            Message("For this bet, the minimum and the maximum insurance are the same amount."),
        ),
        together(Message("Insurance may be less than the table minimum."), _TOO_SMALL),
    ),
    "insure-follower": (
        Message("Each player on a box makes their own decision about insurance."),
        Message("Use this follower's own bet, not the box holder's bet or the total on the box."),
        _MAXIMUM,
        _MINIMUM,
    ),
    "insure-ten-showing": (
        Message("Some houses offer insurance against a ten or a face card, and some do not."),
        _offered,
        when(
            _insures_against_ten,
            together(
                Message("So allow insurance when your up card is a 10, J, Q or K."), _MOST, _LEAST
            ),
            Message(
                "So refuse insurance when your up card is a 10, J, Q or K, even though you could "
                "have a blackjack."
            ),
        ),
    ),
    "insure-not-offered": (
        Message("Look at your up card before you look at the bet."),
        _offered,
        Message("Against any other card, refuse insurance for any amount."),
    ),
}
