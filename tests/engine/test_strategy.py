"""Basic strategy for four to eight decks, standing on soft 17, with doubles after a split."""

import pytest

from tests.engine.staging import advance_to, house, stacked_round
from trainer.engine.cards import parse_cards
from trainer.engine.round import Step
from trainer.engine.strategy import sensible_move, wished_moves
from trainer.engine.table import Move

UP_CARDS = "23456789TA"
LETTERS = dict(zip(Move, "HSDPR", strict=True))
"""Hit, stand, double, split and surrender."""
GENEROUS = house(double={"totals": "any"}, surrender={"against": list(UP_CARDS)})
STRICT = house(double={"totals": [20]}, split={"max_hands": 1})


def chart_row(rules, ranks):
    def move_against(up):
        first, second, *drawn = (f"{rank}S" for rank in ranks)
        round_ = stacked_round(rules, " ".join([first, f"{up}H", second, *drawn]))
        advance_to(round_, Step.MOVE)
        for _ in drawn:
            round_.play(Move.HIT)
        return LETTERS[sensible_move(round_)]

    return "".join(map(move_against, UP_CARDS))


CHART = {
    "53": "HHHHHHHHHH",
    "54": "HDDDDHHHHH",
    "64": "DDDDDDDDHH",
    "65": "DDDDDDDDDH",
    "T2": "HHSSSHHHHH",
    "T3": "SSSSSHHHHH",
    "T4": "SSSSSHHHHH",
    "T5": "SSSSSHHHRH",
    "T6": "SSSSSHHRRR",
    "T7": "SSSSSSSSSS",
    "T8": "SSSSSSSSSS",
    "A2": "HHHDDHHHHH",
    "A3": "HHHDDHHHHH",
    "A4": "HHDDDHHHHH",
    "A5": "HHDDDHHHHH",
    "A6": "HDDDDHHHHH",
    "A7": "SDDDDSSHHH",
    "A8": "SSSSSSSSSS",
    "A9": "SSSSSSSSSS",
    "22": "PPPPPPHHHH",
    "33": "PPPPPPHHHH",
    "44": "HHHPPHHHHH",
    "55": "DDDDDDDDHH",
    "66": "PPPPPHHHHH",
    "77": "PPPPPPHHHH",
    "88": "PPPPPPPPPP",
    "99": "PPPPPSPPSS",
    "TT": "SSSSSSSSSS",
    "AA": "PPPPPPPPPP",
}


@pytest.mark.parametrize(("ranks", "row"), CHART.items())
def test_two_cards_are_played_by_the_chart(ranks, row):
    assert chart_row(GENEROUS, ranks) == row


@pytest.mark.parametrize(
    ("rules", "ranks", "row"),
    [
        (STRICT, "65", "HHHHHHHHHH"),
        (STRICT, "A7", "SSSSSSSHHH"),
        (STRICT, "88", "SSSSSHHHHH"),
        (GENEROUS, "227", "HHHHHHHHHH"),
        (GENEROUS, "T24", "SSSSSHHHHH"),
    ],
)
def test_a_move_that_is_not_allowed_gives_way_to_the_next_best(rules, ranks, row):
    assert chart_row(rules, ranks) == row


def test_only_a_pair_wishes_to_split():
    assert list(wished_moves(parse_cards("8S 3H"), "6")) == [Move.DOUBLE, Move.HIT]
