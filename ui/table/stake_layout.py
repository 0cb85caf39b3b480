"""Where each bettor's stacks stand in a box, on the insurance line and on the side-bet spots."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple, TypeAlias

from trainer.engine.table import Box, Wager, WagerRef
from ui.table.geometry import Rect, stock_size
from ui.table.pile_layout import Stack, as_stack, stack_of
from ui.table.plan import FeltPlan
from ui.table.scene import Scene, named_stacks, stack_count

Weights: TypeAlias = tuple[int, ...]
"""How many stacks to leave room for at each position."""

_LOWEST_STACK = 0.78
"""The least height to leave for a stack, in chip widths."""
_TAG_HEIGHT = 12
_WIDEST_TAG = 64
_ROW_COST = 0.85


class StakeSpot(NamedTuple):
    place: WagerRef
    stacks: tuple[Rect, ...]
    """Room for the stake and then for its double, one chip wide. The first may be left bare."""
    tag: Rect
    """Room below the stacks to say whose they are."""


@lru_cache(maxsize=256)
def hand_stakes(
    plan: FeltPlan, room: Rect, number: int, hand: int, weights: Weights, may_wrap: bool
) -> Sequence[StakeSpot]:
    """One hand's stakes by position, on more than one row if that allows much larger chips."""
    most_rows = len(weights) if may_wrap else 1
    choices = [_in_rows(weights, rows) for rows in (1, 2, 4) if rows <= most_rows]
    rows = max(choices, key=lambda rows: _chip_room(room, rows) * _ROW_COST ** len(rows))
    chip = stock_size(_chip_room(room, rows), plan.chip)
    cells = [
        cell
        for row, line in zip(rows, room.rows(len(rows)), strict=True)
        for cell in line.columns(row)
    ]
    return [
        _spot(plan, WagerRef(number, position, Wager.HAND, hand), cell, stacks, chip)
        for position, (cell, stacks) in enumerate(zip(cells, weights, strict=False), 1)
    ]


@lru_cache(maxsize=256)
def insurance_stakes(
    plan: FeltPlan, room: Rect, number: int, weights: Weights
) -> Sequence[StakeSpot]:
    """A spot for each position, in line with its opening bet."""
    chip = stock_size(_chip_room(room, [weights]), plan.chip)
    return [
        _spot(plan, WagerRef(number, position, Wager.INSURANCE), cell, 1, chip)
        for position, cell in enumerate(room.columns(weights), 1)
    ]


def side_stakes(plan: FeltPlan, room: Rect, box: Box, side: str) -> list[StakeSpot]:
    """The bettors who have placed one side bet share its printed spot."""
    positions = [position for position, bet in enumerate(box.bets, 1) if bet.side(side)]
    if not positions:
        return []
    weights = (1,) * len(positions)
    room = room.inset(max(room.width - len(weights) * plan.chip, 0) / 2, 0)
    chip = stock_size(_chip_room(room, [weights]), plan.chip)
    return [
        _spot(plan, WagerRef(box.number, position, Wager.SIDE, side=side), cell, 1, chip)
        for position, cell in zip(positions, room.columns(weights), strict=True)
    ]


def stacks_on(scene: Scene, spot: StakeSpot) -> list[Stack]:
    """The stake, and then its double. A spot with no stake gives one stack with no chips."""
    if scene.as_stacked and spot.place in scene.marked:
        return [stack_of(scene.as_stacked, spot.stacks[0])]
    amounts = (each.amount for each in named_stacks(scene.table, spot.place))
    return [as_stack(scene.table.house, *each) for each in zip(amounts, spot.stacks, strict=False)]


def stacks_ringed(scene: Scene, spot: StakeSpot) -> int:
    """Count the stacks to ring: all of a marked stake, or the opening bet for a bonus."""
    place = spot.place
    if place.box != scene.marked_box or not scene.has_rings:
        return 0
    if place in scene.marked:
        return len(spot.stacks)
    return int(place.has_bonus_in(scene.marked))


def column_weights(box: Box, hand: int, positions: int) -> Weights:
    """Free positions give way to doubles and splits."""
    weights = tuple(max(stack_count(box, at + 1, hand), 1) for at in range(len(box.bets)))
    return weights if box.is_split else weights + (1,) * (positions - sum(weights))


def _in_rows(weights: Weights, rows: int) -> list[Weights]:
    """The cells' widths. Rows share even columns, or the rail's curve would run them together."""
    if rows == 1:
        return [weights]
    per_row = ceil(len(weights) / rows)
    return [(max(weights),) * per_row] * ceil(len(weights) / per_row)


def _tag_height(cell_height: float) -> float:
    return min(_TAG_HEIGHT, cell_height * 0.3)


def _chip_room(room: Rect, rows: Sequence[Weights]) -> float:
    height = room.height / len(rows)
    across = room.width / max(map(sum, rows))
    return min(across * 0.94, (height - _tag_height(height)) / _LOWEST_STACK)


def _spot(plan: FeltPlan, place: WagerRef, cell: Rect, stacks: int, chip: float) -> StakeSpot:
    cell = cell.moved(0, plan.drop(cell.centre_x))
    height = cell.height - _tag_height(cell.height)
    left = cell.centre_x - stacks * chip / 2
    rooms = tuple(Rect(left + at * chip, cell.top, chip, height) for at in range(stacks))
    tag = cell.below(height).inset(max(cell.width - _WIDEST_TAG, 0) / 2, 0)
    return StakeSpot(place, rooms, tag)
