from itertools import combinations

import pytest

from tests.ui.table.scenes import TRILUX, hand, table
from tests.ui.table.test_layout import contains, overlap
from trainer.engine.table import Bet, Box, Move, Wager, WagerRef
from ui.table.chips import chip_label, value_colour
from ui.table.close_up import lay_out_stakes
from ui.table.geometry import Rect
from ui.table.pile_layout import as_piles, as_stack
from ui.table.scene import Scene

ROOM = Rect(8, 32, 284, 152)
DOUBLED = hand("8H 3S KD", doubled=True)


def follower_scene(bet, *hands):
    places = tuple(WagerRef(4, 2, Wager.HAND, at + 1) for at in range(len(hands)))
    return Scene(table(Box(4, hands, (Bet(500), bet))), places)


def value(piles):
    return sum(pile.chip.value * pile.height * pile.repeats for pile in piles)


def shown(scene):
    return [
        (label, value(spot.pile for spot in group.piles))
        for label, group in lay_out_stakes(ROOM, scene)
    ]


def test_piles_make_the_amount_exactly_and_none_is_over_five():
    for amount in (*range(50, 300_000, 1350), 10**14):
        piles = as_piles(TRILUX, amount)
        assert value(piles) == amount
        assert all(1 <= pile.height <= 5 for pile in piles)
        assert len(piles) <= 12


@pytest.mark.parametrize("hands", [1, 2, 3, 4])
@pytest.mark.parametrize("amount", [500, 3500, 57900, 199900, 999900, 19999900])
def test_any_stake_fits_the_close_up_in_chips_large_enough_to_count(amount, hands):
    groups = lay_out_stakes(ROOM, follower_scene(Bet(amount), *[DOUBLED] * hands))
    piles = [spot.rect for _, group in groups for spot in group.piles]
    rects = piles + [group.label for _, group in groups]
    assert min(rect.width for rect in piles) >= 30
    assert all(contains(ROOM, rect) for rect in rects)
    assert not any(overlap(*pair) for pair in combinations(rects, 2))


def test_a_double_is_a_group_of_its_own():
    assert shown(follower_scene(Bet(199900), DOUBLED)) == [("Bet", 199900), ("Double", 199900)]


def test_equal_stacks_too_small_to_count_are_shown_once_with_their_number():
    assert shown(follower_scene(Bet(199900), DOUBLED, DOUBLED)) == [
        ("Hand 1: doubled, 2 stacks like this", 199900),
        ("Hand 2: doubled, 2 stacks like this", 199900),
    ]


def test_a_follower_who_sat_out_has_one_stack():
    bet = Bet(3500, declines=frozenset([Move.SPLIT, Move.DOUBLE]))
    assert shown(follower_scene(bet, DOUBLED, DOUBLED)) == [
        ("Hand 1", 3500),
        ("Hand 2: no chips", 0),
    ]


def test_insurance_not_yet_placed_shows_the_bet_it_would_cover():
    scene = follower_scene(Bet(3500), hand("TS 9D"))
    scene = scene._replace(marked=(WagerRef(4, 2, Wager.INSURANCE),))
    assert shown(scene) == [("Bet", 3500), ("Insurance: no chips", 0)]


def test_a_huge_stack_keeps_to_its_room_and_shows_every_colour():
    room = Rect(0, 0, 40, 60)
    stack = as_stack(TRILUX, 10**12 + 13100, room)
    assert contains(room, stack.rect)
    assert {chip.value for chip in stack.chips} == {50000, 10000, 2500, 500, 100}


@pytest.mark.parametrize(
    ("cents", "label"),
    [(50, "0.5"), (25, "0.25"), (50000, "500"), (250000, "2.5K"), (125000, "1250"), (10**8, "1M")],
)
def test_chip_labels_are_short_and_exact(cents, label):
    assert chip_label(cents) == label


def test_a_chips_value_contrasts_with_its_colour():
    assert value_colour("#f2efe6").lightness() < 50
    assert value_colour("#1d1f24").lightness() > 200
