"""Flat shapes and lettering. Letters are outlines of the system's font, so they scale exactly."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from ui.table.geometry import Rect

_DESIGN_SIZE = 100
_NARROWEST = 0.78
"""How far letters are condensed to fit before they are made smaller."""


def tint(colour: str, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted


def fill_rounded(painter: QPainter, rect: Rect, radius: float, fill: QColor | QBrush) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(QRectF(*rect), radius, radius)


def outline_rounded(painter: QPainter, rect: Rect, radius: float, pen: QPen) -> None:
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(*rect), radius, radius)


def write(
    painter: QPainter,
    rect: Rect,
    text: str,
    colour: QColor,
    size: float,
    narrowest: float = _NARROWEST,
) -> None:
    """Centre a line whose capitals are `size` high, or less if it would not fit."""
    outline, width = _outline(text)
    cap_height = _metrics().capHeight()
    across = min(size / cap_height, rect.width / max(width, 1))
    down = min(size / cap_height, across / narrowest)
    painter.save()
    painter.translate(rect.centre_x - width * across / 2, rect.centre_y + cap_height * down / 2)
    painter.scale(across, down)
    painter.fillPath(outline, colour)
    painter.restore()


def written_width(text: str, size: float) -> float:
    return _outline(text)[1] * size / _metrics().capHeight()


def elided(text: str, size: float, width: float) -> str:
    metrics = _metrics()
    room = width / _NARROWEST * metrics.capHeight() / size
    return metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, room)


def _font() -> QFont:
    font = QFont()
    font.setPixelSize(_DESIGN_SIZE)
    font.setWeight(QFont.Weight.DemiBold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=1)
def _metrics() -> QFontMetricsF:
    return QFontMetricsF(_font())


@lru_cache(maxsize=192)
def _outline(text: str) -> tuple[QPainterPath, float]:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, _font(), text)
    return path, _metrics().horizontalAdvance(text)
