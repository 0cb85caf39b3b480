"""What a round in play refuses, and where it says the fault is."""

import pytest

from tests.engine.staging import advance_to, house, stacked_round
from trainer.engine.illegal import Illegal
from trainer.engine.round import Step
from trainer.engine.table import Bet, Move

NOT_DUE = "This is not allowed at this point in the round."
NO_BET = "There is no bet in this position."


def round_at(step):
    """Box 1 has a blackjack, and box 3 a pair of fives and a follower, against an ace."""
    rules = house(blackjack={"even_money_against": ["A"]}, split={"max_hands": 3})
    bets = {1: [Bet(2000)], 3: [Bet(5000), Bet(2000)]}
    return advance_to(stacked_round(rules, "AS 5S AH KS 5H 5D 6S 9S 6H", bets), step)


def said(action, *arguments):
    with pytest.raises(Illegal) as caught:
        action(*arguments)
    return str(caught.value)


@pytest.mark.parametrize(
    ("step", "box", "sentence"),
    [
        (Step.INSURANCE, 1, f"Box 1: {NOT_DUE}"),
        (Step.EVEN_MONEY, 2, f"Box 2, position 1: {NO_BET}"),
        (Step.EVEN_MONEY, 3, "Box 3: Only a blackjack may take even money."),
    ],
)
def test_even_money_needs_the_offer_and_a_blackjack(step, box, sentence):
    assert said(round_at(step).take_even_money, box) == sentence


@pytest.mark.parametrize(
    ("position", "clause"),
    [
        (0, NO_BET),
        (3, NO_BET),
        (2, "The maximum insurance for this bet is €10, so €25 is too much."),
    ],
)
def test_each_bettor_insures_within_their_own_bet(position, clause):
    insure = round_at(Step.INSURANCE).insure
    assert said(insure, 3, position, 2500) == f"Box 3, position {position}: {clause}"


def test_a_refused_move_names_the_box_whose_turn_it_is():
    round_ = round_at(Step.MOVE)
    assert said(round_.play, Move.SURRENDER) == "Box 3: This house does not offer surrender."


def test_a_follower_who_joined_one_split_joins_the_next():
    round_ = round_at(Step.MOVE)
    round_.play(Move.SPLIT)
    assert said(advance_to(round_, Step.MOVE).play, Move.SPLIT, [2]) == (
        "Box 3, position 2: A follower who joins one double must join every double on the box. "
        "The same is true for splits."
    )


def test_a_follower_may_sit_out_both_splits_and_a_double():
    round_ = round_at(Step.MOVE)
    for move in (Move.SPLIT, Move.SPLIT, Move.DOUBLE):
        advance_to(round_, Step.MOVE).play(move, [2])
    stakes = [[round_.box.stake(position, hand) for hand in (1, 2, 3)] for position in (1, 2)]
    assert stakes == [[10000, 5000, 5000], [2000, 0, 0]]
