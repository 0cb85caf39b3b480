"""Rectangles, and the few sizes that cards and chips come in."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

_SIZE_STEP = 0.87


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre_x(self) -> float:
        return self.left + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.top + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def moved(self, right: float, down: float) -> "Rect":
        return Rect(self.left + right, self.top + down, self.width, self.height)

    def inset(self, sides: float, ends: float) -> "Rect":
        return Rect(
            self.left + sides, self.top + ends, self.width - 2 * sides, self.height - 2 * ends
        )

    def below(self, depth: float) -> "Rect":
        """Return the rectangle without a strip along its top."""
        return Rect(self.left, self.top + depth, self.width, self.height - depth)

    def above(self, depth: float) -> "Rect":
        """Return the rectangle without a strip along its bottom."""
        return Rect(self.left, self.top, self.width, self.height - depth)

    def columns(self, weights: Sequence[float]) -> list["Rect"]:
        unit = self.width / sum(weights)
        return [
            Rect(self.left + before * unit, self.top, weight * unit, self.height)
            for before, weight in zip(accumulate(weights, initial=0.0), weights, strict=False)
        ]

    def rows(self, count: int) -> list["Rect"]:
        height = self.height / count
        return [Rect(self.left, self.top + at * height, self.width, height) for at in range(count)]


def around(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(
        *[(left, top, left + width, top + height) for left, top, width, height in rects],
        strict=True,
    )
    left, top = min(lefts), min(tops)
    return Rect(left, top, max(rights) - left, max(bottoms) - top)


def stock_size(room: float, largest: float) -> float:
    """The largest of a short series of sizes that fits, so that their pictures can be reused."""
    size = largest
    while size > max(room, 1):
        size *= _SIZE_STEP
    return size
