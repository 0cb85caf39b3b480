"""The lesson of each skill in calling totals."""

from drills.common.lessons import CARD_VALUES
from trainer.i18n.messages import Message
from trainer.questions.model import Lessons

LESSONS: Lessons = {
    "total-hard": (
        CARD_VALUES,
        Message("Say the total after each card. Add only the new card to your last total."),
        Message("To add quickly, make 10 first: 8 + 7 is 8 + 2 + 5, which is 15."),
        Message("If the total is over 21, the hand is bust. Answer “Bust” instead of the number."),
    ),
    "total-soft": (
        Message(
            "An ace counts as 1 or 11. A hand is soft if an ace can count as 11 and the total is "
            "still 21 or less."
        ),
        Message("While a soft hand can take another card, say both totals: A + 5 is 6 or 16."),
        Message(
            "Say only one total when the hand cannot take another card: at 21, after a double, or "
            "when the player or the dealer stands. A + 4 + 6 is 21."
        ),
        Message("If 11 would make the total more than 21, the hand is hard: A + 5 + 9 is 15."),
        Message("Only one ace can count as 11: A + A is 2 or 12."),
    ),
    "total-long": (
        Message("Remember your last total. Do not start again from the first card."),
        Message(
            "If the hand has an ace, remember the lower total. A + 2 + 3 is 6, so say “6 or 16”."
        ),
        Message("To check a long hand, look for two cards that make 10, such as 6 + 4 or 7 + 3."),
    ),
}
