"""Paints a text in the room that there is."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontInfo, QFontMetrics, QPainter

_SMALLER = (0.86, 0.76)
_WRAPS, _ONE_LINE = Qt.TextFlag.TextWordWrap.value, Qt.TextFlag.TextSingleLine.value
_AS_TYPED = Qt.TextFlag.TextForceLeftToRight.value


def fitting_font(font: QFont, room: QRect, text: str, *, wraps: bool) -> QFont | None:
    """`font`, or a smaller one in which the text fits when it is wrapped, or else None."""
    if (
        _fits(font, room, text)
        if wraps
        else QFontMetrics(font).horizontalAdvance(text) <= room.width()
    ):
        return font
    for share in _SMALLER:
        small = QFont(font)
        small.setPixelSize(max(round(QFontInfo(font).pixelSize() * share), 1))
        if _fits(small, room, text):
            return small
    return None


def paint_text(
    painter: QPainter, room: QRect | QRectF, alignment: int, text: str, *, wraps: bool = False
) -> None:
    """A long text is made smaller and wrapped. Only if that fails does a single line end in …"""
    box = room if isinstance(room, QRect) else room.toRect()
    font, alignment = painter.font(), alignment | _AS_TYPED
    fitting = fitting_font(font, box, text, wraps=wraps)
    if fitting is None or fitting is font:
        if fitting is None and not wraps:
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, alignment | (_WRAPS if wraps else _ONE_LINE), text)
    else:
        painter.setFont(fitting)
        painter.drawText(box, alignment | _WRAPS, text)
        painter.setFont(font)


def _fits(font: QFont, room: QRect, text: str) -> bool:
    needed = QFontMetrics(font).boundingRect(room, _WRAPS, text)
    return needed.width() <= room.width() and needed.height() <= room.height()
