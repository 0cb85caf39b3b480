"""The lesson of each skill in drawing or standing."""

from drills.common.conditions import has_hole_card
from drills.common.lessons import rule, when
from trainer.engine.house import House
from trainer.questions.model import Lessons


def _on_soft_17(house: House) -> str:
    return "draw" if house.dealer.draws_soft_17 else "stand"


def _finished_hands(house: House) -> str:
    return "bust, surrendered or a blackjack" if house.surrender_against else "bust or a blackjack"


def _what_waits(house: House) -> str:
    waiting = "a blackjack is waiting"
    return f"insurance is out or {waiting}" if house.insurance_against else waiting


_DRAWING_RULE = rule("dealer.draws_soft_17")

LESSONS: Lessons = {
    "hard-16-17": (
        "Add up your own cards. A hard total is one in which no ace counts 11.",
        "Draw to hard 16 or less. Stand on hard 17 or more.",
        "You have no choice. Draw to 16 even when it beats every hand, "
        "and stand on 17 even when it loses.",
    ),
    "soft-16-18": (
        "A soft total is one in which an ace counts 11. It must count 11 whenever that fits.",
        _DRAWING_RULE,
        lambda house: f"A + 5 is soft 16: draw. A + 6 is soft 17: {_on_soft_17(house)}.",
        "A + 7 is soft 18: stand. Never count it as 8 to take another card.",
    ),
    "soft-17": (
        _DRAWING_RULE,
        "On 17, ask whether an ace is counting 11. A + 6 and A + 2 + 4 are soft: draw.",
        "An ace alone does not make it soft. A + 6 + 10 is hard 17: stand.",
        "After the card, count afresh. A + 6 + 8 is hard 15, so draw again.",
    ),
    "soft-gone-hard": (
        "When 11 would bust your hand, the ace drops to 1 and the total is hard.",
        "A + 5 is soft 16. Add a 10 and it is hard 16, not bust: draw again.",
        _DRAWING_RULE,
        "Count the ace afresh after every card.",
    ),
    "several-aces": (
        "Only one ace can ever count 11, since two would make 22.",
        "Count every ace as 1, then add 10 once if it fits.",
        lambda house: f"A + A + 4 is soft 16: draw. A + A + 5 is soft 17: {_on_soft_17(house)}.",
        _DRAWING_RULE,
    ),
    "five-cards": (
        "Say your running total as each card lands.",
        _DRAWING_RULE,
        "The number of cards changes nothing. Six cards that make 16 still draw.",
        "Watch for an ace among the small cards: it counts 11 whenever that fits.",
    ),
    "nothing-left": (
        "Before you draw, look along the boxes for a hand to beat.",
        lambda house: f"If every hand is {_finished_hands(house)}, take no card, even under 17.",
        when(
            has_hole_card,
            "You still turn the hole card.",
            lambda house: (
                "The exception: a lone ace or ten-value card gets one more "
                f"when {_what_waits(house)}."
            ),
        ),
        "If even one hand is left to beat, play yours out as usual.",
    ),
    "one-card": (
        "With no hand left to beat, look for money that still waits on your second card.",
        lambda house: f"If {_what_waits(house)}, a lone ace or ten-value card gets one more.",
        "That card only shows whether you have a blackjack.",
        "Then stand, whatever the total. Never draw on to 17.",
    ),
}
