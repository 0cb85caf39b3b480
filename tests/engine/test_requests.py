"""What a player may ask of the dealer, and the words in which it is refused."""

import pytest

from tests.engine.staging import table
from trainer.engine.bets import why_not_bet_now
from trainer.engine.conduct import Remark, why_not_answer, why_not_give_change
from trainer.engine.moves import why_not_decide, why_not_double_for, why_not_move
from trainer.engine.sentences import refusal_sentence
from trainer.engine.table import Bet, Move
from trainer.houses.catalogue import find_house

DEALT = table("9S", "TD 6C")
IN_BREAK = DEALT._replace(dealer=())


def words(refusal):
    return None if refusal is None else refusal_sentence(DEALT.house, refusal)


@pytest.mark.parametrize(
    ("remark", "clause"),
    [
        (Remark.RULES_QUESTION, None),
        (Remark.ADVICE_SOUGHT, "A dealer never tells a player how much to bet, or what to bet on."),
        (
            Remark.DISPUTE,
            "When a player disagrees, call the inspector. The inspector's decision is final.",
        ),
    ],
)
def test_a_dealer_explains_but_neither_advises_nor_judges(remark, clause):
    assert words(why_not_answer(remark)) == clause


def test_change_is_given_only_between_rounds():
    assert [words(why_not_give_change(now)) for now in (IN_BREAK, DEALT)] == [
        None,
        "The dealer changes cash and chips only between rounds.",
    ]


@pytest.mark.parametrize(
    ("now", "placed", "clause"),
    [
        (IN_BREAK, 2, None),
        (IN_BREAK, 3, "A box has only 3 positions."),
        (
            DEALT,
            2,
            "After the first card is dealt, a player may add money only to insure, double or "
            "split.",
        ),
    ],
)
def test_a_bet_needs_a_free_position_and_no_card_out(now, placed, clause):
    assert words(why_not_bet_now(now, [Bet(500)] * placed, Bet(500))) == clause


def test_position_1_decides_for_the_box():
    assert [words(why_not_decide(position)) for position in (1, 2)] == [
        None,
        "Only the box holder decides for the box. This player is a follower.",
    ]


def test_a_double_adds_the_opening_bet():
    assert [
        words(why_not_double_for(find_house("trilux"), Bet(2500), amount))
        for amount in (2500, 1000)
    ] == [
        None,
        "A double must equal the original bet of €25. This double is €10.",
    ]


@pytest.mark.parametrize(
    ("hand", "move", "clause"),
    [
        ("2D 3C 4S", Move.DOUBLE, "Only a hand of two cards may double. The hand is 2 3 4."),
        ("2D 3C 4Sx2", Move.HIT, "A doubled hand gets exactly one more card. The hand is 2 3 4."),
    ],
)
def test_a_double_is_two_cards_and_one_more(hand, move, clause):
    now = table("9S", hand)
    assert words(why_not_move(now.house, now.up_card, now.box(1), 1, move)) == clause


def test_any_hand_may_stand():
    assert why_not_move(DEALT.house, DEALT.up_card, DEALT.box(1), 1, Move.STAND) is None
