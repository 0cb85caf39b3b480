"""The app's icon: a blackjack on green."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap

from trainer.engine.cards import parse_cards
from ui.table.canvas import Canvas
from ui.table.cards import paint_cards
from ui.table.geometry import Rect
from ui.table.hand_layout import CARD_HEIGHT, CardSpot
from ui.table.ink import fill_rounded
from ui.widgets import colours

_SIZE = 128
_CARD_WIDTH = 68


def icon() -> QIcon:
    return QIcon(QPixmap.fromImage(icon_picture(_SIZE)))


def icon_picture(pixels: int) -> QImage:
    picture = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(Qt.GlobalColor.transparent)
    first = Rect(14, 16, _CARD_WIDTH, _CARD_WIDTH * CARD_HEIGHT)
    with QPainter(picture) as painter:
        painter.scale(pixels / _SIZE, pixels / _SIZE)
        canvas = Canvas(painter)
        fill_rounded(painter, Rect(0, 0, _SIZE, _SIZE), 24, QColor(colours.FELT))
        paint_cards(canvas, [CardSpot(first), CardSpot(first.moved(32, 0))], parse_cards("KH AS"))
    return picture
