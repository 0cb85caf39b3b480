from dataclasses import replace
from itertools import combinations

import pytest

from tests.ui.table.scenes import HOUSES, TRILUX, crowded_scene, dealt_scene, hand, table
from trainer.engine.table import Bet, Box
from ui.table.geometry import Rect, around
from ui.table.hand_layout import fan
from ui.table.layout import lay_out
from ui.table.plan import RAIL, table_scale
from ui.table.scene import Scene

SIZES = [(1280, 450), (1920, 690), (900, 400), (2560, 600)]
HAIR = 1e-6


def layout_at(scene, width, height):
    scale = table_scale(width, height)
    return lay_out(scene, width / scale, height / scale)


def overlap(one, other):
    return (
        min(one.right, other.right) - max(one.left, other.left) > HAIR
        and min(one.bottom, other.bottom) - max(one.top, other.top) > HAIR
    )


def contains(outer, inner):
    return around([outer, inner]) == pytest.approx(outer)


def parts(layout):
    plan = layout.plan
    yield from (plan.lettering, plan.limits_sign, plan.side_bets_sign, layout.dealer_label)
    yield from (plan.shoe, plan.discards, plan.tray)
    yield around(spot.rect for spot in layout.dealer)
    for box in layout.boxes:
        stakes = [*box.side_bets, *box.insurance]
        for each in box.hands:
            if each.cards:
                yield from (around(spot.rect for spot in each.cards), each.label)
            stakes += each.stakes
        for spot in stakes:
            yield from (*spot.stacks, spot.tag)


def assert_indices_show(cards):
    for under, over in combinations(cards, 2):
        assert not overlap(under.corner, over.rect)


def assert_tidy(layout):
    plan, rects = layout.plan, list(parts(layout))
    for rect in rects:
        assert rect.left >= 0
        assert rect.right <= plan.width
        assert rect.top >= RAIL + plan.drop(rect.centre_x)
        assert rect.bottom <= plan.height
    assert not [pair for pair in combinations(rects, 2) if overlap(*pair)]
    assert_indices_show(layout.dealer)
    for box in layout.boxes:
        for each in box.hands:
            assert_indices_show(each.cards)


@pytest.mark.parametrize("house", HOUSES)
def test_dealt_rounds_have_nothing_clipped_or_overlapping(house):
    for seed in range(40):
        assert_tidy(layout_at(dealt_scene(HOUSES[house], seed), *SIZES[seed % len(SIZES)]))


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("hands", [1, 2, 3, 4])
def test_crowded_tables_have_nothing_clipped_or_overlapping(house, hands):
    for marked, size in enumerate(SIZES, 1):
        scene = crowded_scene(HOUSES[house], hands, marked)._replace(figures=marked % 2 == 1)
        assert_tidy(layout_at(scene, *size))


@pytest.mark.parametrize("count", range(1, 10))
def test_a_house_shows_all_its_boxes_from_the_left(count):
    house = replace(TRILUX, boxes=replace(TRILUX.boxes, count=count))
    layout = layout_at(dealt_scene(house, count), 1280, 450)
    from_left = sorted(layout.boxes, key=lambda box: box.outline.left)
    assert [box.number for box in from_left] == list(range(1, count + 1))
    assert_tidy(layout)


def test_an_ordinary_table_has_even_boxes_and_large_cards():
    boxes = [Box(number, (hand("5S 4D 9C"),), (Bet(500),) * 3) for number in range(1, 8)]
    layout = layout_at(Scene(table(*boxes)), 1280, 450)
    assert len({round(box.outline.width) for box in layout.boxes}) == 1
    assert min(spot.rect.width for box in layout.boxes for spot in box.hands[0].cards) >= 60


@pytest.mark.parametrize("house", HOUSES.values(), ids=HOUSES)
def test_the_printed_layout_never_moves(house):
    layouts = [layout_at(dealt_scene(house, seed), 1280, 450) for seed in range(20)]
    assert len({tuple(box.outline for box in each.boxes) for each in layouts}) == 1


def test_a_split_on_a_full_table_leaves_the_size_of_the_cards_alone():
    def card_widths(*hands):
        boxes = [Box(number, hands, (Bet(500),)) for number in range(1, 8)]
        layout = layout_at(Scene(table(*boxes)), 1366, 480)
        return [spot.rect.width for each in layout.boxes[3].hands for spot in each.cards]

    usual = card_widths(hand("8S 8D"))[0]
    assert card_widths(hand("8S TD"), hand("8D 9C")) == pytest.approx([usual] * 4, rel=0.1)


def test_insurance_and_side_bets_line_up_with_their_bettors():
    box = Box(2, (hand("5S 4D 9C", doubled=True),), (Bet(1000, 500, (("side", 100),)),) * 3)
    laid = layout_at(Scene(table(box)), 1280, 450).boxes[1]
    columns = [spot.tag.centre_x for spot in laid.hands[0].stakes]
    assert [spot.tag.centre_x for spot in laid.insurance] == pytest.approx(columns)
    assert [spot.tag.centre_x for spot in laid.side_bets] == sorted(
        spot.tag.centre_x for spot in laid.side_bets
    )
    assert len(laid.side_bets) == 3


@pytest.mark.parametrize("room", [Rect(0, 0, 170, 130), Rect(5, 9, 30, 200), Rect(0, 0, 400, 60)])
def test_a_hand_of_any_length_stays_in_its_room(room):
    for count in range(1, 22):
        spots = fan(room, count, False, 74)
        assert len(spots) == count
        assert all(contains(room, spot.rect) for spot in spots)
        assert_indices_show(spots)


def test_only_the_doubles_card_lies_sideways():
    spots = fan(Rect(0, 0, 170, 130), 3, True, 74)
    assert [spot.rect.width > spot.rect.height for spot in spots] == [False, False, True]
