"""Chips in outline, so that a pile can still be counted on a grey photocopy."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from trainer.engine.house import Chip
from ui.pdf import inks
from ui.table.chips import chip_label
from ui.table.geometry import Rect
from ui.table.ink import write
from ui.table.pile_layout import CHIP_EDGE, CHIP_FACE, PileSpot

_TINT = 0.22


def draw_pile(painter: QPainter, spot: PileSpot) -> None:
    pile, room, note = spot
    height = room.width * (CHIP_FACE + CHIP_EDGE * pile.height)
    draw_chips(painter, room.below(room.height - height), (pile.chip,) * pile.height)
    if pile.repeats > 1:
        write(painter, note, f"×{pile.repeats} piles", QColor(inks.TEXT), note.height / 2)


def draw_chips(painter: QPainter, rect: Rect, chips: Sequence[Chip]) -> None:
    """From the lowest chip up, with the top one's value on its face."""
    width, depth = rect.width, rect.width * CHIP_FACE
    step = (rect.height - depth) / len(chips)
    painter.setPen(QPen(QColor(inks.TEXT), max(width / 55, 1)))
    face = QRectF(rect.left, rect.bottom - depth, width, depth)
    for chip in chips:
        painter.setBrush(_pale(chip.colour))
        painter.drawPath(_edge(face, step))
        face.translate(0, -step)
    painter.setBrush(QColor("white"))
    painter.drawEllipse(face)
    words = Rect(rect.left, rect.top, width, depth).inset(width * 0.16, 0)
    write(painter, words, chip_label(chips[-1].value), QColor(inks.TEXT), width * 0.28)


def _edge(underside: QRectF, thickness: float) -> QPainterPath:
    path = QPainterPath()
    path.arcMoveTo(underside, 180)
    path.arcTo(underside, 180, 180)
    path.arcTo(underside.translated(0, -thickness), 0, -180)
    path.closeSubpath()
    return path


def _pale(colour: str) -> QColor:
    full = QColor(colour)
    red, green, blue = (
        1 - _TINT * (1 - part) for part in (full.redF(), full.greenF(), full.blueF())
    )
    return QColor.fromRgbF(red, green, blue)
