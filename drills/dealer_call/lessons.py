"""The lesson of each skill in drawing or standing."""

from drills.common.conditions import (
    a_bonus_ends_hands,
    has_hole_card,
    offers_surrender,
    side_bets_on_the_dealer,
)
from drills.common.lessons import COUNTING_ACES, rule, together, when
from trainer.engine.house import House
from trainer.i18n.messages import Message
from trainer.questions.model import Lessons


def _draws_soft_17(house: House) -> bool:
    return house.dealer.draws_soft_17


_DRAWING_RULE = rule("dealer.draws_soft_17")
_ONE_MORE_CARD = Message(
    "If you have only an ace, a ten or a face card, and a bet still depends on whether you make a "
    "blackjack, draw one card."
)
_FOR_A_SIDE_BET = Message(
    "If a side bet on your hand is on the table, play your hand to the end, even if no hand is "
    "left to beat."
)

LESSONS: Lessons = {
    "hard-16-17": (
        Message("Add up your own cards. A total is hard when no ace counts as 11."),
        Message("Draw on hard 16 or less. Stand on hard 17 or more."),
        Message(
            "You have no choice. Draw on 16, even if 16 beats every player. "
            "Stand on 17, even if 17 loses."
        ),
    ),
    "soft-16-18": (
        Message(
            "A total is soft when an ace counts as 11. "
            "You must count the ace as 11 unless that makes you bust."
        ),
        _DRAWING_RULE,
        when(
            _draws_soft_17,
            Message("A + 5 is soft 16: draw. A + 6 is soft 17: draw."),
            Message("A + 5 is soft 16: draw. A + 6 is soft 17: stand."),
        ),
        Message("A + 7 is soft 18: stand. Never count it as 8 to take another card."),
    ),
    "soft-17": (
        _DRAWING_RULE,
        Message("On 17, check if an ace counts as 11. A + 6 and A + 2 + 4 are soft 17: draw."),
        Message("A hand with an ace is not always soft. A + 6 + 10 is hard 17: stand."),
        Message("Count again after each card. A + 6 + 8 is hard 15, so draw again."),
    ),
    "soft-gone-hard": (
        Message("If an ace as 11 would make you bust, count the ace as 1. The total is then hard."),
        Message("A + 5 is soft 16. A + 5 + 10 is hard 16, not bust, so draw again."),
        _DRAWING_RULE,
        Message("Check the value of the ace again after every card."),
    ),
    "several-aces": (
        Message("Only one ace can count as 11, because two would make 22."),
        COUNTING_ACES,
        when(
            _draws_soft_17,
            Message("A + A + 4 is soft 16: draw. A + A + 5 is soft 17: draw."),
            Message("A + A + 4 is soft 16: draw. A + A + 5 is soft 17: stand."),
        ),
        _DRAWING_RULE,
    ),
    "five-cards": (
        Message("Say your total after each card."),
        _DRAWING_RULE,
        Message("The number of cards does not matter. If six cards make 16, you still draw."),
        Message(
            "Look for an ace among the small cards. It counts as 11 unless that makes you bust."
        ),
    ),
    "nothing-left": (
        together(
            Message("Before you draw, check that a player still has a hand for you to beat."),
            when(a_bonus_ends_hands, Message("A hand that a bonus has ended does not count.")),
        ),
        when(
            offers_surrender,
            Message(
                "If every hand is bust, surrendered or a blackjack, do not draw, "
                "even on 16 or less."
            ),
            Message("If every hand is bust or a blackjack, do not draw, even on 16 or less."),
        ),
        when(
            has_hole_card,
            Message("You still turn over your hole card."),
            together(Message("There is one exception."), _ONE_MORE_CARD),
        ),
        together(
            Message("If at least one hand is left to beat, play your hand as usual."),
            when(side_bets_on_the_dealer, _FOR_A_SIDE_BET),
        ),
    ),
    "draw-for-side-bet": (
        Message("Before you decide that no bet is left, look at the side bets on every box."),
        _FOR_A_SIDE_BET,
        _DRAWING_RULE,
    ),
    "one-card": (
        Message("When no hand is left to beat, check if a bet still depends on your second card."),
        _ONE_MORE_CARD,
        Message("This card only decides whether you have a blackjack."),
        Message("Then stand on any total. Do not continue to 17."),
    ),
}
