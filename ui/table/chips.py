"""Chips seen from the dealer's height: as one stack on the felt, or as piles to be counted."""

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from trainer.engine.figures import shortened
from trainer.engine.house import Chip
from trainer.engine.money import UNIT, Cents
from trainer.i18n.messages import tr_plural
from ui.table.canvas import Canvas
from ui.table.geometry import Rect
from ui.table.ink import tint, write
from ui.table.pile_layout import CHIP_EDGE, CHIP_FACE, PileSpot, Stack
from ui.widgets import colours

_LIGHT = "#fffdf7"
_DARK = "#14171c"
_SPOT_ON_LIGHT = "#2a56a5"
_SPOT_DEGREES = 19


def paint_stack(canvas: Canvas, stack: Stack) -> None:
    canvas.stamp(stack.rect, _draw_stack, stack.chips)


def paint_piles(canvas: Canvas, spots: Iterable[PileSpot]) -> None:
    for spot in spots:
        pile, note = spot.pile, spot.note
        _pile_up(canvas, spot.chips_rect, (pile.chip,) * pile.height)
        if pile.repeats > 1:
            write(
                canvas.painter,
                note,
                piles_label(pile.repeats),
                QColor(colours.TEXT),
                note.height / 2,
            )


def piles_label(count: int) -> str:
    return tr_plural("×{count} pile", "×{count} piles", count)


def chip_label(value: Cents) -> str:
    """`2.5`, `500`, `25K` or `1M`: short enough for a chip, and never rounded."""
    return shortened(value).removesuffix("0") if value % UNIT else shortened(value)


def value_colour(chip_colour: str) -> QColor:
    """Whichever of light and dark contrasts more with the chip."""
    return QColor(_DARK if _luminance(chip_colour) > 0.2 else _LIGHT)


def _luminance(colour: str) -> float:
    rgb = QColor(colour)
    parts = ((0.2126, rgb.redF()), (0.7152, rgb.greenF()), (0.0722, rgb.blueF()))
    return float(sum(weight * part**2.2 for weight, part in parts))


def _draw_stack(painter: QPainter, rect: Rect, chips: tuple[Chip, ...]) -> None:
    _pile_up(Canvas(painter), rect, chips)


def _pile_up(canvas: Canvas, rect: Rect, chips: tuple[Chip, ...]) -> None:
    lowest = rect.below(rect.height - rect.width * (CHIP_FACE + CHIP_EDGE))
    step = (lowest.top - rect.top) / max(len(chips) - 1, 1)
    canvas.stamp(lowest, _draw_shadow)
    for level, chip in enumerate(chips):
        is_top = level == len(chips) - 1
        canvas.stamp(lowest.moved(0, -level * step), _draw_chip, chip, level % 2 == 1, is_top)


def _draw_shadow(painter: QPainter, rect: Rect) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tint("black", 0.3))
    down = rect.width * CHIP_FACE / 2
    centre = QPointF(rect.centre_x, rect.bottom - down + min(rect.width / 20, 3))
    painter.drawEllipse(centre, rect.width / 2, down)


def _draw_chip(painter: QPainter, rect: Rect, chip: Chip, turned: bool, is_top: bool) -> None:
    """Every other chip is turned, so that its edge spots set it off from its neighbours."""
    painter.translate(rect.centre_x, rect.width * CHIP_FACE / 2)
    painter.scale(rect.width / 102, rect.width / 102)
    colour = QColor(chip.colour)
    spot = QColor(_SPOT_ON_LIGHT if _luminance(chip.colour) > 0.6 else _LIGHT)
    seam = QPen(tint(_LIGHT, 0.45) if _luminance(chip.colour) < 0.03 else colour.darker(260), 1.8)
    edge_spots, face_spots = _spots(turned)
    painter.fillPath(_edge(), colour.darker(112))
    painter.fillPath(edge_spots, spot)
    painter.fillPath(_edge(), _roundness())
    painter.strokePath(_edge(), seam)
    painter.setPen(QPen(seam.color(), 1))
    painter.setBrush(colour)
    painter.drawEllipse(_face(50))
    if is_top:
        painter.fillPath(face_spots, spot)
        ink = value_colour(chip.colour)
        painter.setPen(QPen(tint(ink.name(), 0.4), 1.2))
        painter.drawEllipse(_face(38))
        write(painter, Rect(-32, -15, 64, 30), chip_label(chip.value), ink, 26)


def _face(radius: float) -> QRectF:
    return QRectF(-radius, -radius * CHIP_FACE, 2 * radius, 2 * radius * CHIP_FACE)


def _roundness() -> QLinearGradient:
    gradient = QLinearGradient(-50, 0, 50, 0)
    for at, opacity in ((0, 0.3), (0.35, 0), (0.6, 0.03), (1, 0.38)):
        gradient.setColorAt(at, tint("black", opacity))
    return gradient


@cache
def _edge() -> QPainterPath:
    return between_arcs(_face(50), _face(50).translated(0, 100 * CHIP_EDGE), 180, 180)


@cache
def _spots(turned: bool) -> tuple[QPainterPath, QPainterPath]:
    """The spots on a chip's edge, and where they show on its face."""
    edge, face = QPainterPath(), QPainterPath()
    lower = _face(50).translated(0, 100 * CHIP_EDGE)
    for middle in range(15 if turned else 45, 360, 60):
        start = middle - _SPOT_DEGREES / 2
        face.addPath(between_arcs(_face(49.5), _face(41), start, _SPOT_DEGREES))
        if middle > 180:
            edge.addPath(between_arcs(_face(50), lower, start, _SPOT_DEGREES))
    return edge, face


def between_arcs(one: QRectF, other: QRectF, start: float, sweep: float) -> QPainterPath:
    """The strip between the same arc of two ellipses."""
    path = QPainterPath()
    path.arcMoveTo(one, start)
    path.arcTo(one, start, sweep)
    path.arcTo(other, start + sweep, -sweep)
    path.closeSubpath()
    return path
