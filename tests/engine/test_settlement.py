"""Corners of the rules that the worked rounds leave out. Nets are in cents."""

import pytest

from tests.engine.staging import nets, table
from trainer.engine.bets import insurance_range
from trainer.engine.lines import Due
from trainer.engine.refusals import Rule
from trainer.engine.settlement import line_at, showdown
from trainer.engine.table import Wager, WagerRef


def trilux(**changes):
    return {"extends": "trilux", **changes}


@pytest.mark.parametrize(
    ("takes", "expected"),
    [
        ("all", [-1000, -2000, -1000]),
        ("one-bet", [-1000, -1000, 0]),
        ("one-bet-per-hand", [-1000, -1000, -1000]),
    ],
)
def test_the_dealers_blackjack_after_a_bust_a_double_and_a_plain_hand(takes, expected):
    house = trilux(dealer={"blackjack_takes": takes}, split={"max_hands": 3})
    assert nets("AS KS", "8S 6H TD", "8H 3S 9Dx2", "8D TC", house=house) == expected


@pytest.mark.parametrize(("hand", "net"), [("AS 8H 2Dx2", -2000), ("AS 8H ADx2", 2000)])
def test_under_stays_one_only_a_drawn_ace_counts_eleven(hand, net):
    assert nets("TS 9H", hand, house=trilux(double={"ace": "stays-one"})) == [net]


@pytest.mark.parametrize(("rounding", "net"), [("down", -300), ("up", -200)])
def test_a_surrender_rounds_what_goes_back(rounding, net):
    house = trilux(rounding=rounding, chips={"1": "#ffffff"}, surrender={"against": ["T"]})
    assert nets("KS", "TS 6H", house=house, bets=[{"amount": 5}], surrendered=True) == [net]


def test_rounding_up_takes_any_remainder_to_the_next_chip():
    house = trilux(rounding="up", chips={"0.01": "#ffffff"}, bet_step=0.01)
    assert nets("9S", "AS KH", house=house, bets=[{"amount": 5.01}]) == [752]


def test_each_bettor_may_bet_the_maximum_where_it_applies_to_the_bet():
    assert nets("TS 8H", "TD 9C", bets=[{"amount": 500}] * 2) == [500_00, 500_00]


def test_a_ban_on_doubling_after_a_split_leaves_other_doubles_alone():
    assert nets("TS 8H", "5D 6C 9Sx2", house=trilux(double={"after_split": False})) == [2000]


@pytest.mark.parametrize(
    ("total", "dealer", "sign"), [(22, 22, -1), (12, 22, 1), (21, 21, 0), (18, 17, 1), (17, 18, -1)]
)
def test_a_bust_hand_loses_even_to_a_bust_dealer_and_otherwise_the_higher_wins(total, dealer, sign):
    assert showdown(total, dealer)[0] == sign


@pytest.mark.parametrize("house", ["trilux", trilux(insurance=False)])
def test_insurance_that_was_not_offered_has_no_line(house):
    now = table("TS AH", "TD 9C", house=house, bets=[{"amount": 20, "insurance": 10}])
    assert line_at(now, WagerRef(1, 1, Wager.INSURANCE)) is None


def test_insurance_outlives_a_surrender():
    house, bets = trilux(surrender={"against": ["A"]}), [{"amount": 20, "insurance": 10}]
    assert nets("AS KS", "TS 6H", house=house, bets=bets, surrendered=True) == [2000, -1000]


def test_the_bonus_on_doubled_sevens_is_on_the_opening_bet():
    house = {"extends": "three-sevens", "double": {"totals": "any"}}
    assert nets("TS 9H", "7S 7H 7Dx2", house=house) == [1000, 2000]
    finished, bonus = (
        table("TS 9H", "7S 7H 7Dx2", house=house),
        WagerRef(1, 1, Wager.THREE_SEVENS, 1),
    )
    assert (finished.stake(bonus), line_at(finished, bonus).due) == (1000, Due.IN_PLAY)


def test_a_follower_who_sat_out_the_split_misses_the_second_hands_bonus():
    house = trilux(three_sevens={"pays": "1:1", "after_split": True})
    bets = [{"amount": 10}, {"amount": 5, "declines": ["split"]}]
    assert nets("TS 9H", "7S TH", "7H 7D 7C", house=house, bets=bets) == [-1000, 1000, 1000, -500]


def test_a_decline_that_met_no_such_move_is_ignored():
    bets = [{"amount": 10, "declines": ["split"]}, {"amount": 5, "declines": ["double"]}]
    assert nets("TS 8H", "TD 9C", house="three-sevens", bets=bets) == [1000, 500]


def test_a_2_3_is_a_straight():
    assert nets("3D TS 5H", "AS 2H", bets=[{"amount": 10, "side": 1}]) == [800, -1000]


def range_in_whole_chips(bet, table_minimum, **insurance):
    house = trilux(chips={"1": "#ffffff"}, insurance=insurance)
    dealt = table("AS", "TD 9C", house=house, bets=[{"amount": bet}], limits=[table_minimum, 500])
    return insurance_range(dealt.house, dealt.limits, dealt.up_card, dealt.box(1), 1)


@pytest.mark.parametrize(
    ("bet", "insurance", "expected"),
    [
        (25, {}, (300, 1200)),
        (5, {}, (200, 200)),
        (25, {"minimum": "half-bet"}, (1200, 1200)),
        (25, {"minimum": "half-bet", "maximum": "bet"}, (1300, 2500)),
        (25, {"minimum": "smallest-chip"}, (100, 1200)),
    ],
)
def test_the_most_insurance_rounds_down_and_the_least_up_but_never_past_it(
    bet, insurance, expected
):
    assert range_in_whole_chips(bet, 5, **insurance) == expected


def test_insurance_is_refused_when_the_most_is_nothing():
    assert range_in_whole_chips(1, 1).rule is Rule.BET_TOO_SMALL_TO_INSURE
