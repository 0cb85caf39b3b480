from fractions import Fraction

import pytest

from trainer.engine.side_bets.registry import SIDE_BET_KINDS
from trainer.houses.catalogue import find_house
from trainer.houses.settings import house_edges

HANDS = ("straight-flush", "three-of-a-kind", "straight", "flush")


def side_bet(*odds, decks=6):
    pays = {hand: f"{each}:1" for hand, each in zip(HANDS, odds, strict=True)}
    return house_edges(
        find_house({"extends": "trilux", "decks": decks, "side_bet": {"pays": pays}})
    )[-1]


def test_insurance_loses_what_the_tens_or_aces_left_in_the_shoe_imply():
    ace, ten = house_edges(find_house("three-sevens"))
    assert (ace.share, ten.share) == (1 - Fraction(3 * 96, 311), 1 - Fraction(3 * 24, 311))
    assert str(ace) == "Insurance against an ace: the house edge is 7.40%."
    assert (ace.warning, "much higher" in ten.warning) == ("", True)
    assert house_edges(find_house({"extends": "hole-card", "decks": 1}))[0].share == Fraction(1, 17)


def test_nine_to_one_on_everything_has_the_well_known_edge_of_21_plus_3():
    assert str(side_bet(9, 9, 9, 9)).endswith(" 3.24%.")


def test_a_mistyped_pay_table_stands_out():
    assert side_bet(25, 15, 8, 5).warning == ""
    assert "favours the player" in side_bet(250, 15, 8, 5).warning
    assert "edge is -23.28%" in str(side_bet(250, 15, 8, 5))
    assert "better hand pays less" in side_bet(2, 15, 8, 5).warning


def test_a_house_without_such_bets_has_no_edges():
    assert house_edges(find_house({"extends": "hole-card", "insurance": False})) == []


def edge_of(kind, decks, **pays):
    pays = {line: odds if ":" in str(odds) else f"{odds}:1" for line, odds in pays.items()}
    bet = {
        "kind": kind,
        "name": "Extra",
        "limits": [1, 5],
        "pays": pays or SIDE_BET_KINDS[kind].usual_pays,
    }
    return house_edges(
        find_house({"extends": "hole-card", "decks": decks, "side_bets": {"x": bet}})
    )[-1]


@pytest.mark.parametrize(
    ("kind", "pays", "percents"),
    [
        ("three-card", dict.fromkeys(HANDS, 9), {6: "3.2386", 8: "2.7360"}),
        ("three-card-total", {}, {6: "2.6556"}),
        ("pairs", {}, {6: "6.1093", 8: "4.0964"}),
        ("suited", {}, {6: "6.6658"}),
        ("thirteen", {"over": 1}, {6: "6.5545"}),
        ("thirteen", {"under": 1}, {6: "10.0668"}),
        ("twenty", {}, {6: "24.7089", 8: "24.0460"}),
        ("sevens", {}, {6: "11.4000", 8: "9.0078"}),
        ("dealer", {}, {6: "6.2143", 8: "6.1749"}),
        ("dealer", {"22": 11}, {6: "11.7565"}),
        ("match-dealer", {"suited": 19, "rank": 4}, {2: "3.3124"}),
    ],
)
def test_each_kind_has_its_published_edge(kind, pays, percents):
    """Most are from the Wizard of Odds. An empty pay table stands for the kind's usual one."""
    assert {
        decks: f"{float(100 * edge_of(kind, decks, **pays).share):.4f}" for decks in percents
    } == percents


def test_a_bet_that_barely_favours_the_player_is_warned_of():
    edge = edge_of("dealer", 6, bust="5:2")
    assert (f"{float(100 * edge.share):.4f}", "favours the player" in edge.warning) == (
        "-0.0161",
        True,
    )


@pytest.mark.parametrize("kind", SIDE_BET_KINDS)
def test_no_usual_pay_table_needs_a_warning(kind):
    assert edge_of(kind, 6).warning == ""
