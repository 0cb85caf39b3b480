from fractions import Fraction

import pytest

from trainer.houses.catalogue import find_house
from trainer.houses.edges import side_hand_ways
from trainer.houses.settings import house_edges

HANDS = ("straight-flush", "three-of-a-kind", "straight", "flush")


def side_bet(*odds, decks=6):
    pays = {hand: f"{each}:1" for hand, each in zip(HANDS, odds, strict=True)}
    return house_edges(
        find_house({"extends": "trilux", "decks": decks, "side_bet": {"pays": pays}})
    )[-1]


@pytest.mark.parametrize(
    ("decks", "counts", "total"),
    [(6, [10_368, 26_312, 155_520, 292_896], 5_013_320), (1, [48, 52, 720, 1096], 22_100)],
)
def test_three_card_hands_are_counted_as_published(decks, counts, total):
    ways = side_hand_ways(decks)
    assert ([ways[hand] for hand in HANDS], ways.total()) == (counts, total)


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
    assert "The house does not earn from this bet" in side_bet(250, 15, 8, 5).warning
    assert "edge is -23.28%" in str(side_bet(250, 15, 8, 5))
    assert "better hand pays less" in side_bet(2, 15, 8, 5).warning


def test_a_house_without_such_bets_has_no_edges():
    assert house_edges(find_house({"extends": "hole-card", "insurance": False})) == []
