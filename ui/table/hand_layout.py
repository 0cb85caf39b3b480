"""Cards fanned as large as their room allows, with every corner index in view."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from ui.table.geometry import Rect, stock_size

# All in card widths.
CARD_HEIGHT = 1.4
INDEX_WIDTH = 0.32
INDEX_HEIGHT = 0.64
_EASY_STEP = 0.33
_SIDE_BY_SIDE = 1.09


class CardSpot(NamedTuple):
    rect: Rect
    sideways: bool = False

    @property
    def corner(self) -> Rect:
        """Where the index is printed, which no later card may cover."""
        left, top, width, height = self.rect
        if self.sideways:
            across, down = INDEX_HEIGHT * height, INDEX_WIDTH * height
            return Rect(left + width - across, top, across, down)
        return Rect(left, top, INDEX_WIDTH * width, INDEX_HEIGHT * width)


def fan(room: Rect, count: int, doubled: bool, largest: float) -> list[CardSpot]:
    """A player's hand, at the top of its room. A long one goes on in rows, as text does."""
    upright = count - doubled
    if upright < 1:
        return []
    width, per_row = _best_rows(room.width, room.height, upright, doubled, largest)
    step = min(_EASY_STEP * width, (room.width - width) / max(per_row - 1, 1))
    left = room.centre_x - (width + step * (per_row - 1)) / 2
    row_step, height = INDEX_HEIGHT * width, CARD_HEIGHT * width
    spots = [
        CardSpot(
            Rect(left + at % per_row * step, room.top + at // per_row * row_step, width, height)
        )
        for at in range(upright)
    ]
    if doubled:
        sideways_left = min(left + width / 4, room.right - height)
        rect = Rect(sideways_left, spots[-1].rect.top + row_step, height, width)
        spots.append(CardSpot(rect, sideways=True))
    return spots


def spread(room: Rect, count: int, largest: float) -> list[CardSpot]:
    """The dealer's hand: one row in the middle of its room, overlapping only if it must."""
    if not count:
        return []
    fitting = min(room.height / CARD_HEIGHT, room.width / (1 + INDEX_WIDTH * (count - 1)))
    width = stock_size(fitting, largest)
    step = min(_SIDE_BY_SIDE * width, (room.width - width) / max(count - 1, 1))
    left = room.centre_x - (width + step * (count - 1)) / 2
    height = CARD_HEIGHT * width
    top = room.centre_y - height / 2
    return [CardSpot(Rect(left + at * step, top, width, height)) for at in range(count)]


@lru_cache(maxsize=512)
def _best_rows(
    room_width: float, room_height: float, upright: int, doubled: bool, largest: float
) -> tuple[float, int]:
    """The card width, and the most cards to a row that allows it."""

    def width_with(per_row: int) -> float:
        rows = ceil(upright / per_row)
        across = max(1 + INDEX_WIDTH * (per_row - 1), CARD_HEIGHT if doubled else 0)
        down = INDEX_HEIGHT * (rows - 1) + (INDEX_HEIGHT + 1 if doubled else CARD_HEIGHT)
        return stock_size(min(room_width / across, room_height / down), largest)

    even_rows = {ceil(upright / rows) for rows in range(1, upright + 1)}
    return max((width_with(per_row), per_row) for per_row in even_rows)
