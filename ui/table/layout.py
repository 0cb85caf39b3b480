"""Lays out a scene's boxes, cards and stakes. It is pure geometry, in the units of `plan`."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.engine.house import House
from trainer.engine.table import Box, Wager
from ui.table.geometry import Rect, around
from ui.table.hand_layout import CardSpot, fan, spread
from ui.table.plan import FeltPlan, plan_felt
from ui.table.scene import Scene, stack_count
from ui.table.stake_layout import StakeSpot, column_weights, hand_stakes, line_stakes

_LARGEST_CARD = 74
_LABEL_HEIGHT = 17
_TITLE_HEIGHT = 12
_HALO = 4
_CLEARANCE_PER_SLOPE = 28
_NARROWEST_HAND = 3
"""In stacks: a split hand with fewer still needs this much of its box for its cards."""
_DEALER_LABEL_WIDTH = 96
_GAP = 10
_WIDEST_PLAIN = 240
_NARROWEST_EMPTY = 76
_WIDEST_UNMARKED = 380
_WIDEST_MARKED = 500
_WIDTH_PER_HAND = 118
_WIDTH_PER_STACK = 40
_LEAST_PER_STACK = 28


class HandLayout(NamedTuple):
    number: int
    panel: Rect
    """This hand's part of the box, measured along the band."""
    title: Rect
    stakes: Sequence[StakeSpot]
    cards: list[CardSpot]
    label: Rect
    """Room below the cards for a total or a button."""


class BoxLayout(NamedTuple):
    number: int
    outline: Rect
    """Measured along the band."""
    box: Box | None
    hands: list[HandLayout]
    side_bets: Sequence[StakeSpot]
    insurance: Sequence[StakeSpot]

    @property
    def stakes(self) -> list[StakeSpot]:
        in_box = (spot for hand in self.hands for spot in hand.stakes)
        return [*self.side_bets, *in_box, *self.insurance]


class Layout(NamedTuple):
    plan: FeltPlan
    boxes: list[BoxLayout]
    dealer: list[CardSpot]
    dealer_label: Rect

    @property
    def has_even_boxes(self) -> bool:
        return len({round(box.outline.width) for box in self.boxes}) == 1


def lay_out(scene: Scene, width: float, height: float) -> Layout:
    table = scene.table
    plan = plan_felt(table.house, width, height)
    in_play = {box.number: box for box in table.boxes}
    boxes = [
        _lay_out_box(scene, plan, lane, number, in_play.get(number))
        for number, lane in enumerate(share_lanes(scene, plan.boxes), 1)
    ]
    room = plan.dealer.inset(_DEALER_LABEL_WIDTH + 3 * _HALO, _HALO)
    dealer = spread(room, len(table.dealer) + table.hole_card_is_down, _LARGEST_CARD)
    label_left = (dealer[-1].rect.right if dealer else room.centre_x) + 3 * _HALO
    label = Rect(label_left, room.centre_y - 11, _DEALER_LABEL_WIDTH, 22)
    return Layout(plan, boxes, dealer, label)


def _lay_out_box(
    scene: Scene, plan: FeltPlan, lane: Rect, number: int, box: Box | None
) -> BoxLayout:
    house = scene.table.house
    return BoxLayout(
        number,
        lane,
        box,
        _lay_out_hands(scene, plan, lane, box) if box else [],
        _lay_out_line(house, plan, lane, number, box, Wager.SIDE) if house.side_bet else [],
        _lay_out_line(house, plan, lane, number, box, Wager.INSURANCE)
        if house.insurance and box
        else [],
    )


def _lay_out_line(
    house: House, plan: FeltPlan, lane: Rect, number: int, box: Box | None, wager: Wager
) -> Sequence[StakeSpot]:
    band = plan.side_bets if wager is Wager.SIDE else plan.insurance
    room = Rect(lane.left, band.top, lane.width, band.height).inset(3, 1)
    positions = house.boxes.positions
    if box is None:
        return line_stakes(plan, room, number, wager, (1,) * positions)
    if not box.is_split:
        return line_stakes(plan, room, number, wager, column_weights(box, 1, positions))
    # Out of line with the stakes in the box, these need more clearance where the rail is steep.
    clearance = abs(plan.slope(lane.centre_x)) * _CLEARANCE_PER_SLOPE
    room = room.above(clearance) if wager is Wager.SIDE else room.below(clearance)
    return line_stakes(plan, room, number, wager, (1,) * len(box.bets))


def _lay_out_hands(scene: Scene, plan: FeltPlan, lane: Rect, box: Box) -> list[HandLayout]:
    panels = lane.columns(
        [max(sum(column_weights(box, at + 1, 0)), _NARROWEST_HAND) for at in range(len(box.hands))]
    )
    return [
        _lay_out_hand(scene, plan, panel, box, number) for number, panel in enumerate(panels, 1)
    ]


def _lay_out_hand(scene: Scene, plan: FeltPlan, panel: Rect, box: Box, number: int) -> HandLayout:
    inside = panel.inset(min(3, panel.width / 20), 3)
    title = inside._replace(height=_TITLE_HEIGHT if box.is_split else 0)
    weights = column_weights(box, number, scene.table.house.boxes.positions)
    stake_room = inside.below(title.height + 3) if box.is_split else inside
    stakes = hand_stakes(plan, stake_room, box.number, number, weights, may_wrap=box.is_split)
    hand = box.hand(number)
    has_label = scene.figures or box.even_money or box.surrendered
    label_height = _LABEL_HEIGHT if has_label else 0
    room = plan.card_room(panel).inset(min(_HALO + 1, panel.width / 16), 1)
    cards = fan(room.above(label_height + _HALO), len(hand.cards), hand.doubled, _LARGEST_CARD)
    label_top = around(spot.rect for spot in cards).bottom + _HALO if cards else room.top
    label = Rect(room.left, label_top, room.width, label_height)
    return HandLayout(
        number, panel, title.moved(0, plan.drop(title.centre_x)), stakes, cards, label
    )


def share_lanes(scene: Scene, band: Rect) -> list[Rect]:
    """Share the table's width among its boxes, from box 1.

    Boxes are equally wide until one needs more for a split or for many doubles. Empty boxes give
    way first, and the marked box is served before the others.
    """
    count = scene.table.house.boxes.count
    plain = min(band.width / count, _WIDEST_PLAIN)
    marked = scene.marked_box
    wanted = {box.number: _wanted(box, plain, box.number == marked) for box in scene.table.boxes}
    spare_each = (band.width - sum(wanted.values())) / max(count - len(wanted), 1)
    empty = min(plain, max(_NARROWEST_EMPTY, spare_each))
    widths = {number: wanted.get(number, empty) for number in range(1, count + 1)}
    shares = _squeezed(widths, band.width, marked)
    used = band.inset((band.width - sum(shares)) / 2, 0)
    return [lane.inset(_GAP / 2, 0) for lane in used.columns(shares)]


def _wanted(box: Box, plain: float, marked: bool) -> float:
    stacks = sum(
        max(stack_count(box, position, hand), 1)
        for position in range(1, len(box.bets) + 1)
        for hand in range(1, len(box.hands) + 1)
    )
    if not box.is_split and stacks * _LEAST_PER_STACK <= plain:
        return plain
    needed = max(plain, len(box.hands) * _WIDTH_PER_HAND, stacks * _WIDTH_PER_STACK)
    return min(needed, _WIDEST_MARKED if marked else _WIDEST_UNMARKED)


def _squeezed(widths: dict[int, float], room: float, marked: int | None) -> list[float]:
    kept = widths.get(marked or 0, 0)
    others = sum(widths.values()) - kept
    factor = min(1, (room - kept) / others) if others else 1
    return [width if number == marked else width * factor for number, width in widths.items()]
