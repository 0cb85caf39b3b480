"""Where each bettor's stacks stand in a box, on the insurance line and on the side-bet spots."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from trainer.engine.table import Box, Place, Wager
from ui.table.geometry import Rect, stock_size
from ui.table.plan import Plan
from ui.table.stakes import stack_count

LARGEST_CHIP = 48
_LOWEST_STACK = 0.78
"""The least height to leave for a stack, in chip widths."""
_TAG_HEIGHT = 12
_ROW_COST = 0.85


class StakeSpot(NamedTuple):
    place: Place
    stacks: tuple[Rect, ...]
    """Room for the stake and then for its double, one chip wide. The first may be left bare."""
    tag: Rect
    """Room below the stacks to say whose they are."""


def hand_stakes(plan: Plan, room: Rect, box: Box, hand: int, weights: list[int]) -> list[StakeSpot]:
    """One hand's stakes by position, on more than one row if that allows much larger chips."""
    choices = [_in_rows(weights, rows) for rows in (1, 2, 4) if rows <= len(weights)]
    rows = max(choices, key=lambda rows: _chip_room(room, rows) * _ROW_COST ** len(rows))
    chip = stock_size(_chip_room(room, rows), LARGEST_CHIP)
    cells = [
        cell
        for row, line in zip(rows, room.rows(len(rows)), strict=True)
        for cell in line.columns(row)
    ]
    return [
        _spot(plan, Place(box.number, position, Wager.HAND, hand), cell, stacks, chip)
        for position, (cell, stacks) in enumerate(zip(cells, weights, strict=False), 1)
    ]


def line_stakes(
    plan: Plan, room: Rect, number: int, wager: Wager, weights: list[int]
) -> list[StakeSpot]:
    """A spot for each position's insurance or side bet, in line with its opening bet."""
    chip = stock_size(_chip_room(room, [weights]), LARGEST_CHIP)
    return [
        _spot(plan, Place(number, position, wager), cell, 1, chip)
        for position, cell in enumerate(room.columns(weights), 1)
    ]


def column_weights(box: Box, hand: int, positions: int) -> list[int]:
    """The stacks to leave room for at each position. Free positions go when room is short."""
    weights = [max(stack_count(box, at, hand), 1) for at in range(1, len(box.bets) + 1)]
    return weights if box.is_split else weights + [1] * (positions - sum(weights))


def _in_rows(weights: list[int], rows: int) -> list[list[int]]:
    """The cells' widths. Rows share even columns, or the rail's curve would run them together."""
    if rows == 1:
        return [weights]
    per_row = ceil(len(weights) / rows)
    return [[max(weights)] * per_row] * ceil(len(weights) / per_row)


def _tag_height(cell_height: float) -> float:
    return min(_TAG_HEIGHT, cell_height * 0.3)


def _chip_room(room: Rect, rows: Sequence[Sequence[int]]) -> float:
    height = room.height / len(rows)
    across = room.width / max(map(sum, rows))
    return min(across * 0.94, (height - _tag_height(height)) / _LOWEST_STACK)


def _spot(plan: Plan, place: Place, cell: Rect, stacks: int, chip: float) -> StakeSpot:
    cell = cell.moved(0, plan.drop(cell.centre_x))
    height = cell.height - _tag_height(cell.height)
    left = cell.centre_x - stacks * chip / 2
    rooms = tuple(Rect(left + at * chip, cell.top, chip, height) for at in range(stacks))
    return StakeSpot(place, rooms, cell.below(height))
