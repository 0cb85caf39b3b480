"""Lays out a scene's boxes, cards and stakes. It is pure geometry, in the units of `plan`."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.engine.house import House
from trainer.engine.table import Box
from ui.table.geometry import Rect, around
from ui.table.hand_layout import CardSpot, fan, spread
from ui.table.plan import BOX_GAP, FeltPlan, plan_felt
from ui.table.scene import Scene
from ui.table.stake_layout import (
    StakeSpot,
    column_weights,
    hand_stakes,
    insurance_stakes,
    side_stakes,
)

_LABEL_HEIGHT = 17
_TITLE_HEIGHT = 12
_HALO = 4
_CLEARANCE_PER_SLOPE = 28
_NARROWEST_HAND = 3
"""In stacks: a split hand with fewer still needs this much of its box for its cards."""
_DEALER_LABEL_WIDTH = 96
_WIDEST_SPLIT_HAND = 112


class HandLayout(NamedTuple):
    number: int
    panel: Rect
    """This hand's part of the box, measured along the band."""
    title: Rect
    stakes: Sequence[StakeSpot]
    cards: list[CardSpot]
    """It is empty once the cards have gone to the discards."""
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


def lay_out(scene: Scene, width: float, height: float) -> Layout:
    table = scene.table
    plan = plan_felt(table.house, width, height)
    in_play = {box.number: box for box in table.boxes}
    boxes = [
        _lay_out_box(scene, plan, lane, in_play[number])
        if number in in_play
        else BoxLayout(number, lane, None, [], [], [])
        for number, lane in enumerate(plan.lanes, 1)
    ]
    room = plan.dealer.inset(_DEALER_LABEL_WIDTH + 3 * _HALO, _HALO)
    dealer = spread(room, len(table.dealer) + table.hole_card_is_down, plan.card)
    label_left = (dealer[-1].rect.right if dealer else room.centre_x) + 3 * _HALO
    label = Rect(label_left, room.centre_y - 11, _DEALER_LABEL_WIDTH, 22)
    return Layout(plan, boxes, dealer, label)


def _lay_out_box(scene: Scene, plan: FeltPlan, lane: Rect, box: Box) -> BoxLayout:
    house = scene.table.house
    weights = [
        max(sum(column_weights(box, at + 1, 0)), _NARROWEST_HAND) for at in range(len(box.hands))
    ]
    places = zip(
        lane.columns(weights), _card_lane(scene, lane, box).columns([1] * len(weights)), strict=True
    )
    hands = [
        _lay_out_hand(scene, plan, box, number, *place) for number, place in enumerate(places, 1)
    ]
    sides = [
        spot
        for side, room in zip(house.side_bets, plan.side_spots(lane), strict=True)
        for spot in side_stakes(plan, room.moved(0, -_clearance(plan, lane)), box, side.id)
    ]
    return BoxLayout(box.number, lane, box, hands, sides, _insurance(house, plan, lane, box))


def _card_lane(scene: Scene, lane: Rect, box: Box) -> Rect:
    """Split hands may spread to the middle of an empty box beside them."""
    taken = {0, scene.table.house.boxes.count + 1, *(each.number for each in scene.table.boxes)}
    wanted = max(len(box.hands) * _WIDEST_SPLIT_HAND - lane.width, 0) * box.is_split
    left, right = (
        BOX_GAP / 2 + (box.number + side not in taken) * lane.width / 2 for side in (-1, 1)
    )
    left = min(left, max(wanted / 2, wanted - right))
    right = min(right, wanted - left)
    return Rect(lane.left - left, lane.top, lane.width + left + right, lane.height)


def _insurance(house: House, plan: FeltPlan, lane: Rect, box: Box) -> Sequence[StakeSpot]:
    if not house.insurance:
        return []
    room = Rect(lane.left, plan.insurance.top, lane.width, plan.insurance.height).inset(3, 1)
    if not box.is_split:
        return insurance_stakes(
            plan, room, box.number, column_weights(box, 1, house.boxes.positions)
        )[: len(box.bets)]
    room = room.below(_clearance(plan, lane))
    return insurance_stakes(plan, room, box.number, (1,) * len(box.bets))


def _clearance(plan: FeltPlan, lane: Rect) -> float:
    """Chips that are out of line with those in the box need more room where the rail is steep."""
    return abs(plan.slope(lane.centre_x)) * _CLEARANCE_PER_SLOPE


def _lay_out_hand(
    scene: Scene, plan: FeltPlan, box: Box, number: int, panel: Rect, card_lane: Rect
) -> HandLayout:
    inside = panel.inset(min(3, panel.width / 20), 3)
    title = inside._replace(height=_TITLE_HEIGHT if box.is_split else 0)
    weights = column_weights(box, number, scene.table.house.boxes.positions)
    stake_room = inside.below(title.height + 3) if box.is_split else inside
    stakes = hand_stakes(plan, stake_room, box.number, number, weights, may_wrap=box.is_split)
    hand = box.hand(number)
    has_label = scene.figures or box.even_money or box.surrendered
    label_height = _LABEL_HEIGHT if has_label else 0
    room = plan.card_room(card_lane).inset(min(_HALO + 1, card_lane.width / 32), 1)
    count = 0 if scene.hand_is_cleared(box, number) else len(hand.cards)
    cards = fan(room.above(label_height + _HALO), count, hand.doubled, plan.card)
    label_top = around(spot.rect for spot in cards).bottom + _HALO if cards else room.top
    label = Rect(room.left, label_top, room.width, label_height)
    return HandLayout(
        number,
        panel,
        title.moved(0, plan.drop(title.centre_x)),
        stakes[: len(box.bets)],
        cards,
        label,
    )
