"""How the table's width is shared among its boxes.

Boxes are equally wide until one needs more for a split or for many doubles. Empty boxes give way
first, and the marked box is served before the others.
"""

from trainer.engine.table import Box
from ui.table.geometry import Rect
from ui.table.scene import Scene
from ui.table.stakes import stack_count

_GAP = 10
_WIDEST_PLAIN = 240
_NARROWEST_EMPTY = 76
_WIDEST_UNMARKED = 380
_WIDEST_MARKED = 500
_WIDTH_PER_HAND = 118
_WIDTH_PER_STACK = 40
_LEAST_PER_STACK = 28


def share_lanes(scene: Scene, band: Rect) -> list[Rect]:
    """A stretch of the band for each of the house's boxes, from box 1."""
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
