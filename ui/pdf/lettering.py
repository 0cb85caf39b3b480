"""Text on paper: wrapped paragraphs, and a word stamped across a page."""

import unicodedata
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QTextLayout,
    QTextOption,
)

from ui.pdf import inks
from ui.pdf.fonts import Face, print_font

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight

_SMALLEST = 5
_LINE_SEPARATOR = "\u2028"
_DEGREES = -20


class Style(NamedTuple):
    size: int
    colour: str = inks.TEXT
    is_bold: bool = False
    align: Qt.AlignmentFlag = LEFT
    face: Face = Face.SANS
    leading: float = 1.4
    breaks_anywhere: bool = False

    @property
    def line_height(self) -> float:
        return self.size * self.leading

    def font(self, text: str = "") -> QFont:
        return print_font(self.face, self.size, self.is_bold, text)

    def width_of(self, text: str) -> float:
        return QFontMetricsF(self.font(text)).horizontalAdvance(text)


class WrappedText:
    def __init__(self, text: str, style: Style, width: float) -> None:
        self.style = style
        text = unicodedata.normalize("NFC", _LINE_SEPARATOR.join(text.splitlines()))
        self._layout = QTextLayout(text.replace("\t", " "), style.font(text))
        self._layout.setTextOption(_option(style))
        self._layout.setCacheEnabled(True)
        self._layout.beginLayout()
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(width)
        self._layout.endLayout()
        self.line_count = self._layout.lineCount()
        self.height = self.line_count * style.line_height

    def paint(self, painter: QPainter, left: float, top: float, lines: slice = slice(None)) -> None:
        painter.setPen(QColor(self.style.colour))
        # Lines share a fixed baseline, since a fallback font brings an ascent of its own.
        baseline = top + self.style.line_height / 2 + self.style.size * 0.35
        for number in range(self.line_count)[lines]:
            line = self._layout.lineAt(number)
            line.draw(painter, QPointF(left, baseline - line.ascent()))
            baseline += self.style.line_height


def fitted(text: str, style: Style, width: float, height: float) -> WrappedText:
    """Wrap the text in the largest size, up to the style's own, at which all of it fits."""
    paragraph = WrappedText(text, style, width)
    while paragraph.height > height and style.size > _SMALLEST:
        style = style._replace(size=style.size - 1)
        paragraph = WrappedText(text, style, width)
    return paragraph


def write_within(painter: QPainter, rect: QRectF, text: str, style: Style) -> None:
    """Write text centred vertically in a rectangle, and smaller if it would not fit."""
    paragraph = fitted(text, style, rect.width(), rect.height())
    paragraph.paint(painter, rect.left(), rect.center().y() - paragraph.height / 2)


def _option(style: Style) -> QTextOption:
    option = QTextOption(style.align | Qt.AlignmentFlag.AlignAbsolute)
    option.setUseDesignMetrics(True)
    modes = QTextOption.WrapMode
    option.setWrapMode(
        modes.WrapAnywhere if style.breaks_anywhere else modes.WrapAtWordBoundaryOrAnywhere
    )
    return option


def paint_stamp(
    painter: QPainter, word: str, centre: QPointF, width: float, opacity: float
) -> None:
    """Stamp a word as outlines, so that the text under it can still be selected."""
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
