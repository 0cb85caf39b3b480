"""The round marks of a course's units and of a week's days."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ui.widgets import colours
from ui.widgets.icons import paint_icon
from ui.widgets.zoom import px, sized

_FULL_TURN = 360 * 16


class RoundMark(QWidget):
    """It has a tick when its `share` is 1. Until then it has its text, inside a part of a ring."""

    def __init__(self, text: str, share: float, size: int = 28, *, is_lit: bool = False) -> None:
        super().__init__()
        self._text, self._share, self._is_lit = text, share, is_lit
        sized(self, size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        disc, is_done = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), self._share >= 1
        fill = colours.RIGHT if is_done else colours.GOLD if self._is_lit else colours.BORDER
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(fill))
            painter.drawEllipse(disc)
            if is_done:
                size = round(self.width() * 0.56)
                left = (self.width() - size) / 2
                paint_icon(painter, "check", left, self.height() / 2, size, colours.ON_GOLD)
                return
            painter.setPen(QPen(QColor(colours.RIGHT), px(2)))
            painter.drawArc(disc, _FULL_TURN // 4, -round(_FULL_TURN * self._share))
            font = QFont(self.font())
            font.setPixelSize(px(13))
            font.setWeight(QFont.Weight.DemiBold)
            painter.setFont(font)
            painter.setPen(QColor(colours.ON_GOLD if self._is_lit else colours.MUTED))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self._text)
