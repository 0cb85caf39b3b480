"""The lesson of each skill in calling totals."""

from trainer.questions.model import Lessons

LESSONS: Lessons = {
    "total-hard": (
        "Picture cards count 10, and the others their number.",
        "Call the total as each card lands, and add only the new card to it.",
        "Cross ten in two steps: 8 and 7 is 8 + 2 + 5, which is 15.",
        "Over 21, call too many in place of the number.",
    ),
    "total-soft": (
        "An ace counts 1 or 11. Count it as 1, and then see whether 10 more will fit.",
        "If it fits, the hand is soft. While it can take a card, call both: A 5 is 6 or 16.",
        "Call one total when it can take no more cards: at 21, after a double, "
        "or when the player or the dealer stands. A 4 6 is 21.",
        "Once 10 more does not fit, the hand is hard: A 5 9 is 15.",
        "Only one ace can ever count 11: A A is 2 or 12.",
    ),
    "total-long": (
        "Keep the last total in your head, and never start again from the first card.",
        "With an ace in the hand, carry the low figure: A 2 3 is 6, so 6 or 16.",
        "To check a long hand, pair the cards that make ten: 6 and 4, or 7 and 3.",
    ),
}
