"""The lesson of each skill in answering requests."""

from drills.common.conditions import (
    a_bonus_ends_hands_under_21,
    can_double,
    can_split,
    can_split_again,
    may_sit_out,
    offers_surrender,
)
from drills.common.lessons import (
    ACE_COUNTS_ONE_TO_DOUBLE,
    HOLDER_CANNOT_SIT_OUT,
    WHAT_SITTING_OUT_IS,
    peek_first,
    rule,
    rule_of,
    together,
    when,
)
from drills.requests.playing import bonuses_that_stop_a_hand
from trainer.engine.house import DoubledAce, MaximumAppliesTo
from trainer.i18n.messages import Message
from trainer.questions.model import Lessons

_TOTALS = together(
    rule("double.totals"),
    when(
        lambda house: house.double.ace is DoubledAce.NOT_ALLOWED,
        rule("double.ace"),
        when(
            lambda house: house.double.totals,
            ACE_COUNTS_ONE_TO_DOUBLE,
        ),
    ),
)
_SAY_WHY = Message("When you refuse, tell the player which rule is the reason.")
_UNLESS_A_BONUS_ENDS_IT = when(
    a_bonus_ends_hands_under_21, Message("But a hand that wins a bonus gets no more cards.")
)

LESSONS: Lessons = {
    "request-limits": (
        Message("Read the minimum and the maximum on the table's sign."),
        Message("A bet of exactly the minimum or exactly the maximum is allowed."),
        Message("Refuse a bet below the minimum or above the maximum before you deal."),
    ),
    "request-box-total": (
        rule("boxes.maximum_applies_to"),
        when(
            lambda house: house.boxes.maximum_applies_to is MaximumAppliesTo.BOX,
            Message(
                "Add the new bet to the other bets on the box. "
                "If the total is above the maximum, refuse the new bet."
            ),
            Message("So check only the new bet. The other bets on the box do not count."),
        ),
        Message("Exactly the maximum is allowed."),
    ),
    "request-full-box": (
        rule("boxes.positions"),
        Message("Count the bets on the box, including the box holder's bet."),
        Message(
            "If the box has no free position, refuse the bet, even if it is within the limits."
        ),
    ),
    "request-many-boxes": (
        Message("One player may bet on any number of boxes."),
        Message("Check only the box that the player asks for. That box must have a free position."),
        rule("boxes.positions"),
    ),
    "request-late-bet": (
        Message(
            "Before the first card is dealt, a player may place or change a bet within the limits."
        ),
        Message("After the first card is dealt, refuse any new bet or larger bet."),
        Message("During the round, a player may add money only to insure, double or split."),
    ),
    "request-double": (
        together(rule("double.cards"), Message("A hand of 21 may not double.")),
        _TOTALS,
        _SAY_WHY,
    ),
    "request-double-split": (
        rule("double.after_split"),
        when(lambda house: house.double.after_split, _TOTALS),
        rule("split.aces_one_card"),
        _SAY_WHY,
    ),
    "request-double-amount": (
        rule("double.for_less"),
        when(
            lambda house: house.double.for_less,
            Message("Count the bet. Refuse a double for a higher amount."),
            Message("Count the bet. Refuse a double for a higher or a lower amount."),
        ),
        Message("The bet and the double together may be more than the table maximum."),
    ),
    "request-second-card": (
        Message("Before you deal a card, check if the hand was doubled or split."),
        when(
            can_double,
            Message(
                "A doubled hand gets exactly one more card, even if the total is low. "
                "That card lies sideways."
            ),
        ),
        when(can_split, rule("split.aces_one_card")),
        when(
            can_split, Message("If a different split card gets an ace, that hand plays as usual.")
        ),
        together(Message("Any other hand under 21 may take a card."), _UNLESS_A_BONUS_ENDS_IT),
    ),
    "request-surrender": (
        Message(
            "A player who surrenders stops playing the hand and gets half of the bet back. "
            "Not every house allows surrender."
        ),
        rule("surrender.against"),
        when(
            offers_surrender,
            together(
                Message(
                    "Allow surrender only on the first two cards, never after another "
                    "card or a split."
                ),
                peek_first,
            ),
            Message("So always refuse. The player must play the hand."),
        ),
        _SAY_WHY,
    ),
    "request-split": (
        rule("split.match"),
        Message(
            "Be careful with tens and face cards. They have the same value, but different ranks."
        ),
        _SAY_WHY,
    ),
    "request-resplit": (
        Message("Count the hands that the box already has."),
        rule("split.max_hands"),
        when(can_split_again, rule("split.resplit_aces")),
        _SAY_WHY,
    ),
    "request-card-on-21": (
        Message(
            "Add up the hand before you deal a card. "
            "An ace counts as 11, unless that makes the hand bust."
        ),
        Message("A hand of 21 gets no more cards, even if it is soft 21."),
        together(
            Message("Under 21, the box holder may take a card, even if that is a bad choice."),
            _UNLESS_A_BONUS_ENDS_IT,
        ),
    ),
    "request-stand": (
        rule("play.must_draw"),
        Message("Count an ace as 11 here. A + A is soft 12, so that hand may stand."),
        _SAY_WHY,
    ),
    "request-after-bonus": (
        Message("Count the cards of the hand before you deal another one."),
        lambda house: " ".join(
            rule_of(house, each, "pays") for each in bonuses_that_stop_a_hand(house)
        ),
        Message("This bonus ends the hand, so refuse another card and pay the bet."),
    ),
    "request-who-decides": (
        Message("Check who is speaking. The box holder is in position 1."),
        Message("Only the box holder may ask for a card, a double or a split."),
        Message("If a follower asks, refuse, even if the rules allow that move."),
    ),
    "request-sit-out": (
        WHAT_SITTING_OUT_IS,
        rule("boxes.followers"),
        when(
            may_sit_out,
            Message("So allow a follower to sit out."),
            Message("So refuse if a follower asks to sit out."),
        ),
        HOLDER_CANNOT_SIT_OUT,
    ),
    "request-insurance": (
        Message("First check that insurance is offered against your up card."),
        rule("insurance.minimum"),
        rule("insurance.maximum"),
        Message("Use this player's own bet. Allow any amount from the minimum to the maximum."),
    ),
    "request-even-money": (
        rule("blackjack.even_money_against"),
        Message("Check the player's hand and your up card. A total of 20 is not a blackjack."),
        Message("The box holder decides about even money before anyone takes insurance."),
    ),
    "request-change": (
        Message("Change cash and chips only between rounds."),
        Message("If cards are on the table, refuse and ask the player to wait."),
        Message(
            "The player must put the money on the table. Never take money from a player's hand."
        ),
    ),
    "request-advice": (
        Message("Always answer a question about the rules, from any player and at any time."),
        Message("Never tell a player how much to bet, or what to bet on. Refuse to answer."),
        Message(
            "“How much may I bet?” asks about a rule. “How much should I bet?” asks for advice."
        ),
    ),
    "request-dispute": (
        Message("When a player disagrees with a result or with your decision, call the inspector."),
        Message(
            "Do not change the result and do not argue, even if you are sure. "
            "The inspector's decision is final."
        ),
        Message("A question is not a dispute. You do not need the inspector for a question."),
    ),
}
