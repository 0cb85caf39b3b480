"""A status as a tag with an icon and a word, so that colour is never the only sign."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.widgets import colours
from ui.widgets.icons import paint_icon
from ui.widgets.zoom import px

_HEIGHT, _ICON, _PADDING, _GAP = 24, 14, 9, 6
_GROUND_ALPHA = 40


class Tone(NamedTuple):
    colour: str
    icon: str


GOOD = Tone(colours.RIGHT, "check")
BAD = Tone(colours.WRONG, "circle-x")
WARNING = Tone(colours.GOLD, "triangle-alert")
WAITING = Tone(colours.GOLD, "clock")
INFO = Tone(colours.BLUE, "info")
NEUTRAL = Tone(colours.MUTED, "circle-minus")


def _font(base: QFont) -> QFont:
    font = QFont(base)
    font.setPixelSize(px(13))
    font.setWeight(QFont.Weight.DemiBold)
    return font


def tag_width(text: str, base: QFont) -> int:
    return QFontMetrics(_font(base)).horizontalAdvance(text) + px(2 * _PADDING + _ICON + _GAP) + 2


def paint_tag(painter: QPainter, room: QRectF, text: str, tone: Tone) -> None:
    """Paints at the left of `room`."""
    width, height = min(tag_width(text, painter.font()), room.width()), px(_HEIGHT)
    pill = QRectF(QPointF(room.left(), room.center().y() - height / 2), QSize(int(width), height))
    ground = QColor(tone.colour)
    ground.setAlpha(_GROUND_ALPHA)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ground)
    painter.drawRoundedRect(pill, height / 2, height / 2)
    left = pill.left() + px(_PADDING)
    paint_icon(painter, tone.icon, left, pill.center().y(), px(_ICON), tone.colour)
    painter.setFont(_font(painter.font()))
    painter.setPen(QColor(tone.colour))
    words = pill.adjusted(px(_PADDING + _ICON + _GAP), 0, 0, 0)
    painter.drawText(words, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft, text)
    painter.restore()


class Tag(QWidget):
    def __init__(self, text: str = "", tone: Tone = NEUTRAL) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.say(text, tone)

    def say(self, text: str, tone: Tone) -> None:
        self.text, self.tone = text, tone
        self.setAccessibleName(text)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(tag_width(self.text, self.font()), px(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.text:
            with QPainter(self) as painter:
                paint_tag(painter, QRectF(self.rect()), self.text, self.tone)
