"""The four suits as outlines, and where a number card has its pips."""

from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

_RED = "#c41e2a"
_BLACK = "#16181d"

_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT_IN_COLUMNS = (*_CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3))
PIPS: dict[str, tuple[tuple[float, float], ...]] = {
    "2": ((0, -1), (0, 1)),
    "3": ((0, -1), (0, 0), (0, 1)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0, 0)),
    "6": _SIX,
    "7": (*_SIX, (0, -0.5)),
    "8": (*_SIX, (0, -0.5), (0, 0.5)),
    "9": (*_EIGHT_IN_COLUMNS, (0, 0)),
    "T": (*_EIGHT_IN_COLUMNS, (0, -2 / 3), (0, 2 / 3)),
}
"""Across and down from the card's centre, from -1 to 1."""


def suit_colour(suit: str) -> QColor:
    return QColor(_RED if suit in "HD" else _BLACK)


def draw_suit(painter: QPainter, suit: str, x: float, y: float, size: float) -> None:
    """Draw a suit centred on a point, and upside down if `size` is negative."""
    painter.save()
    painter.translate(x, y)
    painter.scale(size / 100, size / 100)
    painter.fillPath(_outline(suit), suit_colour(suit))
    painter.restore()


@cache
def _outline(suit: str) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    {"S": _spade, "H": _heart, "D": _diamond, "C": _club}[suit](path)
    return path


def _heart(path: QPainterPath) -> None:
    path.moveTo(0, 50)
    path.cubicTo(-14, 24, -46, 4, -46, -22)
    path.cubicTo(-46, -54, -8, -56, 0, -25)
    path.cubicTo(8, -56, 46, -54, 46, -22)
    path.cubicTo(46, 4, 14, 24, 0, 50)


def _diamond(path: QPainterPath) -> None:
    path.moveTo(0, -53)
    path.quadTo(17, -23, 41, 0)
    path.quadTo(17, 23, 0, 53)
    path.quadTo(-17, 23, -41, 0)
    path.quadTo(-17, -23, 0, -53)


def _spade(path: QPainterPath) -> None:
    path.moveTo(0, -52)
    path.cubicTo(14, -28, 45, -12, 45, 12)
    path.cubicTo(45, 38, 10, 40, 0, 16)
    path.cubicTo(-10, 40, -45, 38, -45, 12)
    path.cubicTo(-45, -12, -14, -28, 0, -52)
    _stem(path)


def _club(path: QPainterPath) -> None:
    for x, y, radius in ((0, -27, 23), (-26, 11, 23), (26, 11, 23), (0, 0, 12)):
        path.addEllipse(QPointF(x, y), radius, radius)
    _stem(path)


def _stem(path: QPainterPath) -> None:
    path.moveTo(3, 5)
    path.quadTo(3, 38, 18, 50)
    path.lineTo(-18, 50)
    path.quadTo(-3, 38, -3, 5)
    path.closeSubpath()
