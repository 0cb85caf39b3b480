"""A word stamped across a page."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from ui.pdf import inks
from ui.pdf.fonts import Face, print_font

_DEGREES = -20


def paint_stamp(
    painter: QPainter, word: str, centre: QPointF, width: float, opacity: float
) -> None:
    """As outlines, which stay out of the way when the text under them is selected."""
    letters = QPainterPath()
    letters.addText(0, 0, print_font(Face.SANS, 100, is_bold=True), word)
    box = letters.boundingRect().adjusted(-30, -26, 30, 26)
    scale = width / max(box.width(), 400)
    ink = QColor(inks.RED)
    ink.setAlphaF(opacity)
    painter.save()
    painter.translate(centre)
    painter.rotate(_DEGREES)
    painter.scale(scale, scale)
    painter.translate(-box.center())
    painter.fillPath(letters, ink)
    painter.setPen(QPen(ink, 6))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, 14, 14)
    painter.restore()
