"""The lesson of each skill in following the box."""

from drills.common.conditions import (
    can_double,
    can_split,
    can_split_again,
    has_hole_card,
    may_sit_out,
)
from drills.common.lessons import WHAT_BLACKJACK_TAKES, rule, stating, together, when
from trainer.engine.house import DoubledAce, House
from trainer.questions.model import Lessons


def _ace_matters_to_request(house: House) -> bool:
    return house.double.totals is not None or house.double.ace is DoubledAce.NOT_ALLOWED


_DOUBLING = together(
    rule("double.totals"),
    when(
        lambda house: can_double(house) and _ace_matters_to_request(house),
        when(
            lambda house: house.double.ace is DoubledAce.NOT_ALLOWED,
            rule("double.ace"),
            stating("double.ace", "An ace counts 1 towards that total."),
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
_OWN_BET = "A follower adds their own opening bet again, not the holder's."
_NET = "Set the wins against the losses. Pay or take what is left, and push if nothing is."

LESSONS: Lessons = {
    "follow-double": (
        "The holder decides for the box. First check that the hand may double.",
        _DOUBLING,
        _DOUBLING_A_SPLIT,
        _OWN_BET,
        "Give only what is added, without the bet that is already there.",
    ),
    "follow-split": (
        "The holder decides for the box. First check that the hand may split.",
        _SPLITTING,
        _OWN_BET,
        "That stake goes on the new hand. Give only what is added.",
    ),
    "follow-even-money": (
        rule("blackjack.even_money_against"),
        "A follower cannot hold out for the blackjack to be settled later.",
        "Match this follower's own bet, not the holder's.",
    ),
    "follow-denied": (
        "Check the holder's request first. If the rules deny it, refuse: no chips move.",
        _DOUBLING,
        _DOUBLING_A_SPLIT,
        _SPLITTING,
        rule("blackjack.even_money_against"),
    ),
    "follow-sit-out": (
        "The holder decides for the box. Houses differ on whether a follower may sit out.",
        rule("boxes.followers"),
        when(
            may_sit_out,
            "So allow it. The follower adds nothing, and their bet stays in play.",
            "So refuse. Each follower adds their own opening bet again.",
        ),
    ),
    "follow-net-double": (
        "Find this follower's own stake: their bet, and their double beside it.",
        when(
            may_sit_out,
            stating("boxes.followers", "One who sat out has a single stake on the same cards."),
        ),
        "Compare the hand with yours. The stake wins 1:1, loses or pushes.",
        when(lambda house: house.double.ace is DoubledAce.STAYS_ONE, rule("double.ace")),
        when(
            has_hole_card,
            "Give the amount won or lost, never the holder's.",
            WHAT_BLACKJACK_TAKES,
        ),
    ),
    "follow-net-split": (
        "Settle each hand by itself, on this follower's own stake.",
        together(
            "Count a bust hand too, though its stake was taken earlier.",
            when(lambda house: can_double(house) and house.double.after_split, "Look for doubles."),
        ),
        when(
            may_sit_out,
            stating("boxes.followers", "One who sat out the split rides the first hand only."),
        ),
        WHAT_BLACKJACK_TAKES,
        _NET,
    ),
    "follow-net-three-sevens": (
        rule("three_sevens.pays"),
        when(can_split, rule("three_sevens.after_split")),
        "Then settle the hand as an ordinary 21, on this follower's own bet.",
        "The bonus is kept whatever follows, so count it in.",
        _NET,
    ),
}
