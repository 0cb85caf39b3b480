"""The order of dealing, of playing and of falling due."""

import pytest

from tests.engine.staging import advance_to, house, play_out, stacked_round
from trainer.engine.cards import faces
from trainer.engine.illegal import Illegal
from trainer.engine.refusals import Rule
from trainer.engine.round import Step
from trainer.engine.table import Bet, Move

HIT, STAND, DOUBLE, SPLIT = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT
TRILUX, SEVENS, HOLE_CARD = house(), house("three-sevens"), house("hole-card")
SHARED_BOX = {1: [Bet(5000), Bet(1500)]}


def hands(round_):
    return [faces(hand.cards) for box in round_.table().boxes for hand in box.hands]


def broken_rule(action, *arguments):
    with pytest.raises(Illegal) as caught:
        action(*arguments)
    return caught.value.refusal.rule


def test_the_deal_goes_from_box_1_with_the_dealer_between_the_two_passes():
    round_ = stacked_round(HOLE_CARD, "2S 3S 4S 5S 6S KS 7S", {5: [Bet(1000)], 2: [Bet(1000)]})
    advance_to(round_, Step.MOVE)
    assert (hands(round_), faces(round_.dealer), round_.box_number) == (["2 5", "3 6"], "4", 2)
    play_out(round_, STAND, STAND)
    assert faces(round_.dealer) == "4 K 7"


def test_the_first_split_hand_is_played_out_before_the_second_gets_a_card():
    round_ = stacked_round(TRILUX, "4S TS 4H 7S 6S 5S 4D 9S")
    play_out(round_, SPLIT, HIT, STAND, HIT, STAND)
    assert hands(round_) == ["4 7 6", "4 5 4"]


def test_a_further_split_adds_its_hand_last():
    round_ = stacked_round(HOLE_CARD, "TS 9S JS 9H QS 2S 3S 4S")
    play_out(round_, SPLIT, SPLIT, STAND, STAND, STAND)
    assert hands(round_) == ["10 2", "J 3", "Q 4"]


def test_a_split_hand_of_one_card_cannot_double():
    round_ = advance_to(stacked_round(TRILUX, "5S TS 5H"), Step.MOVE)
    round_.play(SPLIT)
    assert broken_rule(round_.play, DOUBLE) is Rule.HAND_NEEDS_SECOND_CARD


def test_split_aces_get_one_card_each_and_no_move():
    round_ = stacked_round(TRILUX, "AS TS AH AD 5S 9S")
    play_out(round_, SPLIT)
    assert hands(round_) == ["A A", "A 5"]


def test_a_split_ace_that_may_split_again_still_cannot_draw_or_double():
    round_ = advance_to(stacked_round(HOLE_CARD, "AS 9S AH 9H AD"), Step.MOVE)
    round_.play(SPLIT)
    advance_to(round_, Step.MOVE)
    assert [move for move in Move if not round_.why_not(move)] == [STAND, SPLIT]


def test_a_double_leaves_the_next_opening_bet_as_it_was():
    first = stacked_round(TRILUX, "5S TS 6H 9S 8S")
    play_out(first, DOUBLE)
    second = stacked_round(TRILUX, "TH TS TD 8S", {1: first.box.bets})
    play_out(second, STAND)
    assert [line.stake for line in first.settled + second.settled] == [5000, 2500]


def test_even_money_is_chosen_and_paid_before_insurance_and_the_peek():
    round_ = stacked_round(house("three-sevens", dealer={"hole_card": True}), "AS AH KS KH")
    advance_to(round_, Step.EVEN_MONEY).take_even_money(1)
    assert play_out(round_)[:4] == [Step.EVEN_MONEY, Step.SETTLE, Step.INSURANCE, Step.PEEK]
    assert [line.net for line in round_.settled] == [2500]


def test_the_peek_under_a_ten_that_cannot_be_insured_ends_the_round():
    round_ = stacked_round(HOLE_CARD, "5S KS 6S AS")
    steps = play_out(round_)
    assert steps[:3] == [Step.DEAL, Step.PEEK, Step.TURN_HOLE_CARD]
    assert [line.net for line in round_.settled] == [-2500]


@pytest.mark.parametrize(
    ("rules", "cards", "at_once", "dealer"),
    [
        (TRILUX, "AS 9S KS", True, "9"),
        (TRILUX, "AS TS KS 5S", False, "10 5"),
        (HOLE_CARD, "AS TS KS 5S", True, "10 5"),
    ],
)
def test_a_blackjack_waits_only_while_the_dealer_can_make_one(rules, cards, at_once, dealer):
    round_ = stacked_round(rules, cards)
    steps = play_out(round_)
    assert (steps.index(Step.SETTLE) < steps.index(Step.DEALER_CALL)) is at_once
    assert faces(round_.dealer) == dealer


def test_side_bets_come_first_a_bust_at_once_and_the_rest_from_the_dealers_right():
    bets = {1: [Bet(500, sides=(("side", 100),))], 2: [Bet(500)], 3: [Bet(500), Bet(500)]}
    round_ = stacked_round(TRILUX, "TS TH TD 9S 8H 6H 9D KS 9C", bets)
    play_out(round_, STAND, HIT, STAND)
    assert [line.place[:3] for line in round_.settled] == [
        (1, 1, "side"),
        (2, 1, "hand"),
        (3, 2, "hand"),
        (3, 1, "hand"),
        (1, 1, "hand"),
    ]


def test_three_sevens_are_paid_before_the_dealer_draws_and_the_hand_plays_on():
    round_ = advance_to(stacked_round(SEVENS, "7S 9S 7H 7D TS"), Step.MOVE)
    round_.play(HIT)
    assert (round_.due.place.wager, faces(round_.dealer)) == ("three-sevens", "9")
    play_out(round_)
    assert [line.net for line in round_.settled] == [2500, 2500]


@pytest.mark.parametrize(
    ("rules", "position", "rule"),
    [
        (TRILUX, 1, Rule.HOLDER_CANNOT_SIT_OUT),
        (TRILUX, 3, Rule.NO_SUCH_POSITION),
        (SEVENS, 2, Rule.FOLLOWERS_MUST_FOLLOW),
    ],
)
def test_a_refused_sit_out_changes_nothing(rules, position, rule):
    round_ = advance_to(stacked_round(rules, "5S 9S 6S", SHARED_BOX), Step.MOVE)
    before = round_.table()
    assert broken_rule(round_.play, DOUBLE, [2, position]) is rule
    assert round_.table() == before


def test_a_follower_who_joined_one_double_cannot_sit_out_the_next():
    round_ = advance_to(stacked_round(TRILUX, "5S 9S 5H 6S TS 6H", SHARED_BOX), Step.MOVE)
    round_.play(SPLIT)
    advance_to(round_, Step.MOVE).play(DOUBLE)
    advance_to(round_, Step.MOVE)
    assert broken_rule(round_.play, DOUBLE, [2]) is Rule.ALREADY_FOLLOWED


def test_nothing_is_done_out_of_turn():
    round_ = stacked_round(SEVENS, "TS AS 9S 8S")
    assert broken_rule(round_.play, STAND) is Rule.OUT_OF_TURN
    advance_to(round_, Step.MOVE)
    assert broken_rule(round_.advance) is Rule.OUT_OF_TURN
    assert broken_rule(round_.insure, 1, 1, 2500) is Rule.OUT_OF_TURN
    assert broken_rule(round_.take_even_money, 1) is Rule.OUT_OF_TURN
    play_out(round_, STAND)
    assert broken_rule(round_.advance) is Rule.OUT_OF_TURN


@pytest.mark.parametrize("bet", [Bet(2500, insurance=500), Bet(2500, declines=frozenset([SPLIT]))])
def test_an_opening_bet_brings_no_insurance_or_decline_from_an_earlier_round(bet):
    assert broken_rule(stacked_round, TRILUX, "", {1: [Bet(2500), bet]}) is Rule.OUT_OF_TURN


def test_the_box_on_turn_shows_its_insurance():
    round_ = advance_to(stacked_round(TRILUX, "TS AS 9S"), Step.INSURANCE)
    round_.insure(1, 1, 1250)
    assert round_.box.bet(1).insurance == 1250
