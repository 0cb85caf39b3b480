"""The lesson of each skill in answering requests."""

from drills.common.conditions import (
    can_double,
    can_split,
    can_split_again,
    has_hole_card,
    may_sit_out,
    offers_surrender,
)
from drills.common.lessons import rule, stating, together, when
from trainer.engine.house import DoubledAce, MaximumAppliesTo
from trainer.questions.model import Lessons

_TOTALS = together(
    rule("double.totals"),
    when(
        lambda house: house.double.ace is DoubledAce.NOT_ALLOWED,
        rule("double.ace"),
        when(
            lambda house: house.double.totals,
            stating("double.ace", "An ace counts 1 towards that total."),
        ),
    ),
)
_POLITELY = "When you refuse, say which rule stands in the way."


LESSONS: Lessons = {
    "request-limits": (
        "Read this table's minimum and maximum from its plaque.",
        "A bet of exactly the minimum or the maximum is good.",
        "Refuse anything under the one or over the other, before a card is dealt.",
    ),
    "request-box-total": (
        rule("boxes.maximum_applies_to"),
        when(
            lambda house: house.boxes.maximum_applies_to is MaximumAppliesTo.BOX,
            "Add the new bet to the others on the box, and refuse it if the sum is over.",
            "So judge the new bet alone, whatever else is on the box.",
        ),
        "Exactly the maximum is good.",
    ),
    "request-full-box": (
        rule("boxes.positions"),
        "Count the bets on the box, the holder's among them.",
        "With no position free, refuse even a bet that is within the limits.",
    ),
    "request-many-boxes": (
        "One player may bet on any number of boxes.",
        "Look only at the box asked for: it needs a free position.",
        rule("boxes.positions"),
    ),
    "request-late-bet": (
        "Until the first card, a player may place or change a bet within the limits.",
        "Once a card is out, refuse any new or larger bet.",
        "From then on, only insurance, a double or a split adds money.",
    ),
    "request-double": ("Only a hand of two cards may double, and never 21.", _TOTALS, _POLITELY),
    "request-double-split": (
        rule("double.after_split"),
        when(lambda house: house.double.after_split, _TOTALS),
        rule("split.aces_one_card"),
        _POLITELY,
    ),
    "request-double-amount": (
        "A double adds exactly the player's opening bet.",
        "Count the bet, and refuse a double for more or for less.",
        "The bet and its double together may pass the table maximum.",
    ),
    "request-second-card": (
        "Before you give a card, look at how the hand came about.",
        when(can_double, "A double gets exactly one card, which lies sideways, however low it is."),
        when(can_split, rule("split.aces_one_card")),
        when(can_split, "An ace drawn to another split card plays on as usual."),
        "Any other hand under 21 may draw.",
    ),
    "request-surrender": (
        "To surrender is to give up a hand for half of its bet. Houses differ on it.",
        when(
            offers_surrender,
            rule("surrender.against"),
            stating("surrender.against", "This house does not offer it."),
        ),
        when(
            offers_surrender,
            together(
                "Allow it only on the two dealt cards: never after a card or a split.",
                when(has_hole_card, "Under an ace or a ten-value card, peek first."),
            ),
            "So refuse, whatever the hand and your up card. The player plays on.",
        ),
        _POLITELY,
    ),
    "request-split": (rule("split.match"), "Look twice at two ten-value cards.", _POLITELY),
    "request-resplit": (
        "Count the hands that the box already has.",
        rule("split.max_hands"),
        when(can_split_again, rule("split.resplit_aces")),
        _POLITELY,
    ),
    "request-card-on-21": (
        "Total the hand before you draw. An ace counts 11 unless that would bust it.",
        "A hand of 21 takes no card, even a soft one.",
        "Under 21 the choice is the holder's, however unwise.",
    ),
    "request-who-decides": (
        "See who is speaking. The holder is in position 1.",
        "Only the holder may ask for a card, a double or a split.",
        "Refuse a follower, even when the move itself is lawful.",
    ),
    "request-sit-out": (
        "The holder decides for the box, and houses differ on whether a follower may sit out.",
        rule("boxes.followers"),
        when(may_sit_out, "So allow it.", "So refuse."),
    ),
    "request-insurance": (
        "First check that insurance is offered against this up card.",
        rule("insurance.minimum"),
        rule("insurance.maximum"),
        "Work from this player's own bet, and allow any amount from the least to the most.",
    ),
    "request-even-money": (
        rule("blackjack.even_money_against"),
        "Check both the hand and your up card: 20 is not a blackjack.",
        "The holder chooses, before anyone insures.",
    ),
    "request-change": (
        "Change cash and chips only in a break between rounds.",
        "With cards out, ask the player to wait.",
        "The money goes on the table, never from hand to hand.",
    ),
    "request-advice": (
        "Explain the rules gladly, to anyone and at any time: allow the question.",
        "Never advise how much to bet, or on what: refuse.",
        "What a player may bet is a rule. What they should bet is advice.",
    ),
    "request-dispute": (
        "When a player disputes a result or a ruling, call the inspector.",
        "Neither give way nor argue, even when you are sure. The inspector's decision is final.",
        "A question is no dispute, and needs no inspector.",
    ),
}
