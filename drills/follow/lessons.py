"""The lesson of each skill in following the box."""

from drills.common.conditions import (
    can_double,
    can_split,
    can_split_again,
    may_sit_out,
    may_wait,
)
from drills.common.lessons import (
    ACE_COUNTS_ONE_TO_DOUBLE,
    HOLDER_CANNOT_SIT_OUT,
    SAT_OUT_A_DOUBLE,
    SAT_OUT_A_SPLIT,
    WHAT_BLACKJACK_TAKES,
    WHAT_SITTING_OUT_IS,
    if_in_force,
    rule,
    rule_of,
    together,
    when,
)
from trainer.engine.house import DoubledAce, House
from trainer.houses.sections.double import FOLLOWER_MAY_ADD_MORE
from trainer.i18n.messages import Message
from trainer.i18n.prose import sentences
from trainer.questions.model import Lessons


def _ace_matters_to_request(house: House) -> bool:
    return house.double.totals is not None or house.double.ace is DoubledAce.NOT_ALLOWED


_DOUBLING = together(
    rule("double.totals"),
    if_in_force("double.cards"),
    when(
        lambda house: can_double(house) and _ace_matters_to_request(house),
        when(
            lambda house: house.double.ace is DoubledAce.NOT_ALLOWED,
            rule("double.ace"),
            ACE_COUNTS_ONE_TO_DOUBLE,
        ),
    ),
)
_DOUBLING_A_SPLIT = when(
    lambda house: can_double(house) and can_split(house),
    together(
        rule("double.after_split"),
        when(
            lambda house: house.double.after_split and house.split.aces_one_card,
            rule("split.aces_one_card"),
        ),
    ),
)
_SPLITTING = together(
    when(can_split, rule("split.match")),
    rule("split.max_hands"),
    when(can_split_again, rule("split.resplit_aces")),
)
_OWN_BET = Message(
    "A follower adds the amount of their own original bet, not the box holder's bet."
)
_ONLY_THE_NEW_BET = Message("Answer with the added amount only. Do not include the original bet.")
_NET = Message(
    "Add up the wins and subtract the losses. Pay or take the difference. If it is 0, push."
)


def _bonuses_that_play_on(house: House) -> str:
    names = ("pays", "after_split", "after_double")
    return sentences(
        *(rule_of(house, each, name) for each in house.bonuses if not each.ends for name in names)
    )


LESSONS: Lessons = {
    "follow-double": (
        Message("The box holder decides for the box. First check that the hand may double."),
        _DOUBLING,
        _DOUBLING_A_SPLIT,
        when(
            lambda house: house.double.for_less,
            together(rule("double.for_less"), FOLLOWER_MAY_ADD_MORE),
            _OWN_BET,
        ),
        _ONLY_THE_NEW_BET,
    ),
    "follow-split": (
        Message("The box holder decides for the box. First check that the hand may split."),
        _SPLITTING,
        together(_OWN_BET, Message("The added bet goes on the new hand.")),
        _ONLY_THE_NEW_BET,
    ),
    "follow-even-money": (
        rule("blackjack.even_money_against"),
        Message("If the box holder takes even money, every follower must take it too."),
        Message("Pay the amount of this follower's own bet, not the box holder's bet."),
    ),
    "follow-denied": (
        Message(
            "Check the box holder's request first. If it is not allowed, refuse. No chips move."
        ),
        _DOUBLING,
        _DOUBLING_A_SPLIT,
        _SPLITTING,
        rule("blackjack.even_money_against"),
    ),
    "follow-sit-out": (
        WHAT_SITTING_OUT_IS,
        rule("boxes.followers"),
        when(
            may_sit_out,
            Message("So allow a follower to sit out. The follower's original bet stays in play."),
            Message("So refuse. Each follower must add the amount of their own original bet."),
        ),
        HOLDER_CANNOT_SIT_OUT,
    ),
    "follow-net-double": (
        Message("Count this follower's own chips: the original bet, and the double next to it."),
        SAT_OUT_A_DOUBLE,
        Message("Compare the hand with your hand. The whole amount wins 1:1, loses or pushes."),
        when(lambda house: house.double.ace is DoubledAce.STAYS_ONE, rule("double.ace")),
        when(
            may_wait,
            WHAT_BLACKJACK_TAKES,
            Message("Answer with this follower's result, not the box holder's result."),
        ),
    ),
    "follow-net-split": (
        Message("Work out each hand separately, with this follower's own bet."),
        together(
            Message("Count a bust hand as a loss, even though you took its bet earlier."),
            when(
                lambda house: can_double(house) and house.double.after_split,
                Message("Check each hand for a double."),
            ),
        ),
        SAT_OUT_A_SPLIT,
        WHAT_BLACKJACK_TAKES,
        _NET,
    ),
    "follow-net-three-sevens": (
        _bonuses_that_play_on,
        Message("Then settle the hand as an ordinary 21, with this follower's own bet."),
        Message("The follower keeps the bonus even if the hand loses. Count the bonus as a win."),
        _NET,
    ),
}
