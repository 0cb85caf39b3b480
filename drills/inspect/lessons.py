"""The lesson of each skill in checking a table."""

from drills.common.lessons import rule, together
from trainer.i18n.messages import Message
from trainer.questions.model import Lessons

_IN_ORDER = Message(
    "Check a table in the same order every time: the bets, the players' cards, the dealer's "
    "cards, the payouts."
)
_CALL = Message("If you find a fault, touch nothing. Call the inspector.")

LESSONS: Lessons = {
    "inspect-cards": (_IN_ORDER, Message("Every hand must have at least two cards."), _CALL),
    "inspect-dealer": (
        _IN_ORDER,
        Message(
            "Add up the dealer's cards one by one. Check that the dealer had to draw the last card."
        ),
        rule("dealer.draws_soft_17"),
        _CALL,
    ),
    "inspect-limits": (
        _IN_ORDER,
        Message(
            "Read the maximum on the table's sign, and count the largest bets. "
            "A bet of exactly the maximum is allowed."
        ),
        _CALL,
    ),
    "inspect-double": (
        Message("A card that lies sideways is a double. Look at the cards before it."),
        together(rule("double.cards"), rule("double.totals")),
        rule("double.ace"),
        _CALL,
    ),
    "inspect-payout": (
        _IN_ORDER,
        Message(
            "For each payout, first check that the hand wins. Then count the bet and the payout."
        ),
        rule("blackjack.pays"),
        _CALL,
    ),
}
