"""The certificate's frame, seal and divider: fine lines, which take little ink."""

from math import pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from ui.pdf import inks
from ui.pdf.writer import draw_rule
from ui.table.suits import draw_suit

_BAND = 16
_WAVE = 30
_STEPS_A_WAVE = 16
_STRANDS = 4
_CORNER_RADIUS = 17


def paint_frame(painter: QPainter, outer: QRectF) -> None:
    """A braid between two rules, with a suit at each corner."""
    middle = _inset(outer, _BAND / 2)
    corners = [middle.topLeft(), middle.topRight(), middle.bottomRight(), middle.bottomLeft()]
    _outline_in(painter, inks.GOLD, 0.45)
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        _braid(painter, QLineF(start, end))
    for inset, weight in ((0, 1.8), (_BAND, 0.8)):
        _outline_in(painter, inks.GREEN, weight)
        painter.drawRect(_inset(outer, inset))
    for corner, suit in zip(corners, "SHCD", strict=True):
        _roundel(painter, corner, suit)


def paint_seal(painter: QPainter, centre: QPointF, radius: float) -> None:
    """A chip seen from above, inside a rosette like a banknote's."""
    painter.save()
    painter.translate(centre)
    painter.scale(radius / 50, radius / 50)
    _outline_in(painter, inks.GOLD, 0.45)
    for strand in range(_STRANDS):
        painter.drawPolygon(_rosette(strand / _STRANDS))
    _outline_in(painter, inks.GREEN, 1.2)
    painter.drawEllipse(QPointF(), 36, 36)
    painter.setPen(QPen(QColor(inks.GREEN), 7, c=Qt.PenCapStyle.FlatCap))
    for middle in range(0, 360, 45):
        painter.drawPath(_arc(32.5, middle - 10, 20))
    _outline_in(painter, inks.GOLD, 0.9)
    painter.drawEllipse(QPointF(), 25, 25)
    draw_suit(painter, "S", 0, -0.5, 29)
    painter.restore()


def paint_divider(painter: QPainter, centre: QPointF, width: float) -> None:
    for offset, suit in zip((-30, -10, 10, 30), "SHCD", strict=True):
        draw_suit(painter, suit, centre.x() + offset, centre.y(), 10)
    for start in (-width / 2, 48):
        draw_rule(painter, centre + QPointF(start, 0), width / 2 - 48, inks.GOLD, 0.8)


def _braid(painter: QPainter, side: QLineF) -> None:
    steps = round(side.length() / _WAVE) * _STEPS_A_WAVE
    normal = side.normalVector().unitVector()
    sway = QPointF(normal.dx(), normal.dy()) * (_BAND / 2 - 2.5)
    for strand in range(_STRANDS):
        points = [
            side.pointAt(step / steps) + sway * _wave(step / _STEPS_A_WAVE + strand / _STRANDS)
            for step in range(steps + 1)
        ]
        painter.drawPolyline(QPolygonF(points))


def _rosette(phase: float) -> QPolygonF:
    return QPolygonF(
        [QLineF.fromPolar(44 + 5.5 * _wave(angle / 30 + phase), angle).p2() for angle in range(360)]
    )


def _wave(turns: float) -> float:
    return sin(2 * pi * turns)


def _arc(radius: float, start: float, sweep: float) -> QPainterPath:
    circle = QRectF(-radius, -radius, 2 * radius, 2 * radius)
    path = QPainterPath()
    path.arcMoveTo(circle, start)
    path.arcTo(circle, start, sweep)
    return path


def _roundel(painter: QPainter, centre: QPointF, suit: str) -> None:
    painter.setPen(QPen(QColor(inks.GREEN), 1.4))
    painter.setBrush(QColor("white"))
    painter.drawEllipse(centre, _CORNER_RADIUS, _CORNER_RADIUS)
    _outline_in(painter, inks.GOLD, 0.6)
    painter.drawEllipse(centre, _CORNER_RADIUS - 3, _CORNER_RADIUS - 3)
    draw_suit(painter, suit, centre.x(), centre.y(), 15)


def _outline_in(painter: QPainter, colour: str, weight: float) -> None:
    painter.setPen(QPen(QColor(colour), weight))
    painter.setBrush(Qt.BrushStyle.NoBrush)


def _inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)
