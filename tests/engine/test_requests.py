"""What a player may ask of the dealer, and the words in which it is refused."""

import pytest

from tests.engine.staging import table
from trainer.engine.bets import why_not_bet_now
from trainer.engine.conduct import Remark, why_not_answer, why_not_give_change
from trainer.engine.moves import why_not_decide, why_not_double_for, why_not_move
from trainer.engine.sentences import refusal_clause
from trainer.engine.table import Bet, Move

DEALT = table("9S", "TD 6C")
IN_BREAK = DEALT._replace(dealer=())


def words(refusal):
    return None if refusal is None else refusal_clause(DEALT.house, refusal)


@pytest.mark.parametrize(
    ("remark", "clause"),
    [
        (Remark.RULES_QUESTION, None),
        (Remark.ADVICE_SOUGHT, "a dealer never advises how much to bet, or on what"),
        (Remark.DISPUTE, "a disagreement goes to the inspector, whose decision is final"),
    ],
)
def test_a_dealer_explains_but_neither_advises_nor_judges(remark, clause):
    assert words(why_not_answer(remark)) == clause


def test_change_is_given_only_between_rounds():
    assert [words(why_not_give_change(now)) for now in (IN_BREAK, DEALT)] == [
        None,
        "cash and chips are changed only in a break between rounds",
    ]


@pytest.mark.parametrize(
    ("now", "placed", "clause"),
    [
        (IN_BREAK, 2, None),
        (IN_BREAK, 3, "a box has only 3 positions"),
        (DEALT, 2, "once a card is out, only insurance, a double or a split adds money"),
    ],
)
def test_a_bet_needs_a_free_position_and_no_card_out(now, placed, clause):
    assert words(why_not_bet_now(now, [Bet(500)] * placed, Bet(500))) == clause


def test_position_1_decides_for_the_box():
    assert [words(why_not_decide(position)) for position in (1, 2)] == [
        None,
        "only the holder decides for the box, and this player is a follower",
    ]


def test_a_double_adds_the_opening_bet():
    assert [words(why_not_double_for(Bet(2500), amount)) for amount in (2500, 1000)] == [
        None,
        "a double adds exactly the opening bet of €25, not €10",
    ]


@pytest.mark.parametrize(
    ("hand", "move", "clause"),
    [
        ("2D 3C 4S", Move.DOUBLE, "only two cards may double, and the hand is 2 3 4"),
        ("2D 3C 4Sx2", Move.HIT, "a double gets exactly one card, and the hand is 2 3 4"),
    ],
)
def test_a_double_is_two_cards_and_one_more(hand, move, clause):
    now = table("9S", hand)
    assert words(why_not_move(now.house, now.up_card, now.box(1), 1, move)) == clause


def test_any_hand_may_stand():
    assert why_not_move(DEALT.house, DEALT.up_card, DEALT.box(1), 1, Move.STAND) is None
