"""Amounts broken into piles that can be counted at a glance, and laid out to fill a panel."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from trainer.engine.chips import Cut, as_chips
from trainer.engine.house import Chip, House
from trainer.engine.money import Cents
from ui.table.geometry import Rect, stock_size

FULL_PILE = 5
_MOST_FULL_PILES = 4
_LINE_COST = 0.75
"""A group goes on to another line only for chips that are much larger."""

# All in chip widths.
CHIP_FACE = 0.6
CHIP_EDGE = 0.135
_THINNEST_EDGE = 0.04
_PILE_STEP = 1.08
_GROUP_GAP = 0.4
_NOTE_HEIGHT = 0.36


class Pile(NamedTuple):
    chip: Chip
    height: int
    repeats: int = 1
    """How many such piles it stands for, when there are too many to draw."""


class Stack(NamedTuple):
    """A whole amount in one column, as a player bets it."""

    rect: Rect
    chips: tuple[Chip, ...]
    """The lowest chip is first."""


class PileSpot(NamedTuple):
    pile: Pile
    rect: Rect
    note: Rect
    """Room below the pile to say how often it repeats."""

    @property
    def chips_rect(self) -> Rect:
        height = self.rect.width * (CHIP_FACE + CHIP_EDGE * self.pile.height)
        return self.rect.below(self.rect.height - height)


class GroupLayout(NamedTuple):
    cell: Rect
    label: Rect
    piles: list[PileSpot]


class _Grid(NamedTuple):
    chip: float
    columns: int
    per_line: int


def as_stack(house: House, amount: Cents, room: Rect) -> Stack:
    most = 1 + int(_headroom(room) / (room.width * _THINNEST_EDGE))
    return stack_of(_chips_shown(house, amount, most), room)


def stack_of(chips: tuple[Chip, ...], room: Rect) -> Stack:
    """Stand chips at the foot of their room, pressing them together if it is low."""
    rise = min(_headroom(room), max(len(chips) - 1, 0) * room.width * CHIP_EDGE)
    return Stack(room.below(room.height - room.width * (CHIP_FACE + CHIP_EDGE) - rise), chips)


def _headroom(room: Rect) -> float:
    return max(room.height - room.width * (CHIP_FACE + CHIP_EDGE), 0)


def as_piles(house: House, amount: Cents) -> list[Pile]:
    return piles_of(as_chips(house, amount))


def piles_of(cut: Cut) -> list[Pile]:
    piles = []
    for chip, count in cut:
        full, rest = divmod(count, FULL_PILE)
        if full > _MOST_FULL_PILES:
            piles.append(Pile(chip, FULL_PILE, full))
        else:
            piles += [Pile(chip, FULL_PILE)] * full
        if rest:
            piles.append(Pile(chip, rest))
    return piles


def lay_out_piles(
    room: Rect, groups: Sequence[Sequence[Pile]], label_height: float, largest: float
) -> list[GroupLayout]:
    """Each group in a cell of a grid, above its label. All chips are the same size."""
    piles = [pile for group in groups for pile in group]
    tallest = CHIP_FACE + CHIP_EDGE * (max((pile.height for pile in piles), default=1) + 0.6)
    note = _NOTE_HEIGHT if any(pile.repeats > 1 for pile in piles) else 0
    grid = _best_grid(room, groups, tallest + note, label_height, largest)
    lines = room.rows(ceil(len(groups) / grid.columns))
    cells = [cell for line in lines for cell in line.columns([1] * grid.columns)]
    return [
        _lay_out_group(cell, group, grid, tallest * grid.chip, note * grid.chip, label_height)
        for cell, group in zip(cells, groups, strict=False)
    ]


def _chips_shown(house: House, amount: Cents, most: int) -> tuple[Chip, ...]:
    """A stack that is too tall loses chips from its longest runs of a colour."""
    cut = as_chips(house, amount)
    longest = min(most, max(count for _, count in cut)) if cut else 1
    while longest > 1 and sum(min(count, longest) for _, count in cut) > most:
        longest -= 1
    return tuple(chip for chip, count in cut for _ in range(min(count, longest)))


def _best_grid(
    room: Rect, groups: Sequence[Sequence[Pile]], line: float, label_height: float, largest: float
) -> _Grid:
    longest = max(1, *map(len, groups))

    def grid(columns: int, per_line: int) -> _Grid:
        across = room.width / columns / (per_line * _PILE_STEP + (len(groups) > 1) * _GROUP_GAP)
        cell_height = room.height / ceil(len(groups) / columns) - label_height * 1.3
        down = cell_height / (ceil(longest / per_line) * line)
        return _Grid(stock_size(min(across, down), largest), columns, per_line)

    # An even number of columns keeps each double beside its bet.
    column_counts = {1, 2, 4, len(groups)} & set(range(1, len(groups) + 1))
    line_lengths = {ceil(longest / lines) for lines in range(1, longest + 1)}
    return max(
        (grid(columns, per_line) for columns in column_counts for per_line in line_lengths),
        key=lambda grid: (grid.chip * _LINE_COST ** ceil(longest / grid.per_line), grid.columns),
    )


def _lay_out_group(
    cell: Rect, piles: Sequence[Pile], grid: _Grid, height: float, note: float, label_height: float
) -> GroupLayout:
    lines = [piles[start : start + grid.per_line] for start in range(0, len(piles), grid.per_line)]
    top = cell.centre_y - (max(len(lines), 1) * (height + note) + label_height) / 2
    step = grid.chip * _PILE_STEP
    spots = []
    for line in lines or [[]]:
        left = cell.centre_x - (step * (len(line) - 1) + grid.chip) / 2
        for at, pile in enumerate(line):
            rect = Rect(left + at * step, top, grid.chip, height)
            spots.append(PileSpot(pile, rect, Rect(rect.left, rect.bottom, grid.chip, note)))
        top += height + note
    return GroupLayout(cell, Rect(cell.left, top, cell.width, label_height), spots)
