"""Builds the lines of a lesson from the house's settings, and holds those that drills share."""

from collections.abc import Callable
from fractions import Fraction

from drills.common.conditions import may_sit_out, may_wait
from trainer.engine.house import Bonus, House, SideBet
from trainer.engine.sentences import up_cards_text
from trainer.houses.settings import BY_KEY, key_of, mark_unconfirmed, setting_named
from trainer.i18n.messages import Message, tr
from trainer.questions.model import LessonLine, write_lines


def rule(key: str) -> LessonLine:
    """A setting's own sentence, marked if it is still to be confirmed."""
    return BY_KEY[key].marked_sentence


def rule_of(house: House, entry: Bonus | SideBet, name: str) -> str:
    """As `rule`, for a setting of a bonus or a side bet. It is empty if that never matters."""
    setting = setting_named(house, key_of(entry, name))
    return setting.marked_sentence(house) if setting.matters_in(house) else ""


def if_in_force(key: str) -> LessonLine:
    """A rare rule, for the houses that have it."""
    return when(BY_KEY[key].is_worth_stating, rule(key))


def peek_first(house: House) -> str:
    if not house.peeks_under:
        return ""
    return tr("If your up card is {cards}, peek first.", cards=up_cards_text(house.peeks_under))


def stating(key: str, line: LessonLine) -> LessonLine:
    """A line that gives a setting in other words, marked in the same way."""
    return lambda house: mark_unconfirmed(house, together(line)(house), key)


def together(*lines: LessonLine) -> Callable[[House], str]:
    return lambda house: " ".join(write_lines(lines, house))


def _nothing(house: House) -> str:
    return ""


def when(
    holds: Callable[[House], object], line: LessonLine, otherwise: LessonLine = _nothing
) -> LessonLine:
    return lambda house: together(line if holds(house) else otherwise)(house)


def rounding_at(odds: Callable[[House], Fraction]) -> LessonLine:
    """The rounding rule, where some opening bet at these odds falls between two chips."""
    return when(lambda house: house.bet_step * odds(house) % house.smallest_chip, rule("rounding"))


# After a peek, no double or split ever meets the dealer's blackjack.
WHAT_BLACKJACK_TAKES = when(may_wait, rule("dealer.blackjack_takes"))
ACE_COUNTS_ONE_TO_DOUBLE = stating("double.ace", Message("For that total, count an ace as 1."))
CARD_VALUES = Message("A face card counts as 10. Cards from 2 to 10 count as their number.")
COUNTING_ACES = Message("Count every ace as 1. Then add 10 once, if the total stays at 21 or less.")
HOLDER_CANNOT_SIT_OUT = Message("The box holder can never sit out a double or a split.")
WHAT_SITTING_OUT_IS = Message(
    "A follower who sits out adds no bet when the box holder doubles or splits."
)
SAT_OUT_A_DOUBLE = when(
    may_sit_out,
    stating(
        "boxes.followers",
        Message("A follower who sat out the double has only the original bet, on the same cards."),
    ),
)
SAT_OUT_A_SPLIT = when(
    may_sit_out,
    stating(
        "boxes.followers",
        Message("A follower who sat out the split has a bet only on the first hand."),
    ),
)
