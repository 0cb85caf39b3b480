"""How a sensible player plays: a short form of basic strategy, within what the house allows."""

from collections.abc import Iterator

from trainer.engine.cards import Cards, best_total, is_soft
from trainer.engine.round import Round
from trainer.engine.table import Move

# Each table maps a hand to the up cards against which the move is made.
_SURRENDER = {15: "T", 16: "9TA"}
_SPLIT = {
    "A": "23456789TA",
    "2": "234567",
    "3": "234567",
    "4": "56",
    "6": "23456",
    "7": "234567",
    "8": "23456789TA",
    "9": "2345689",
}
_DOUBLE_HARD = {9: "3456", 10: "23456789", 11: "23456789T"}
_DOUBLE_SOFT = {13: "56", 14: "56", 15: "456", 16: "456", 17: "3456", 18: "3456"}
_STAND_HARD = {12: "456", 13: "23456", 14: "23456", 15: "23456", 16: "23456"}
_STAND_SOFT = {18: "2345678"}


def sensible_move(round_: Round) -> Move:
    wishes = wished_moves(round_.hand.cards, round_.dealer[0].kind)
    return next((move for move in wishes if round_.why_not(move) is None), Move.STAND)


def wished_moves(cards: Cards, up: str) -> Iterator[Move]:
    total, soft = best_total(cards), is_soft(cards)
    if len(cards) == 2:
        if cards[0].rank == cards[1].rank and up in _SPLIT.get(cards[0].rank, ""):
            yield Move.SPLIT
        if not soft and up in _SURRENDER.get(total, ""):
            yield Move.SURRENDER
        if up in (_DOUBLE_SOFT if soft else _DOUBLE_HARD).get(total, ""):
            yield Move.DOUBLE
    always_stands_on = 19 if soft else 17
    if total < always_stands_on and up not in (_STAND_SOFT if soft else _STAND_HARD).get(total, ""):
        yield Move.HIT
