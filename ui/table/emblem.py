"""A widget that shows a few cards as an ornament."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.cards import Cards
from ui.table.canvas import Canvas
from ui.table.cards import paint_cards
from ui.table.geometry import Rect
from ui.table.hand_layout import CARD_HEIGHT, INDEX_WIDTH, CardSpot

_USUAL_HEIGHT = 72
_STEP = 0.5
_SHADOW = 2


class CardsView(QWidget):
    """A fan at the left that fills the widget's height."""

    def __init__(self, cards: Cards) -> None:
        super().__init__()
        self._cards = cards

    def sizeHint(self) -> QSize:
        width = _USUAL_HEIGHT / CARD_HEIGHT * (1 + _STEP * (len(self._cards) - 1))
        return QSize(round(width) + 2 * _SHADOW, _USUAL_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        room = Rect(0, 0, self.width(), self.height()).inset(_SHADOW, _SHADOW)
        overlaps = max(len(self._cards) - 1, 0)
        width = min(room.height / CARD_HEIGHT, room.width / (1 + INDEX_WIDTH * overlaps))
        if width <= 0:
            return
        step = min(_STEP * width, (room.width - width) / max(overlaps, 1))
        first = room._replace(width=width, height=width * CARD_HEIGHT)
        spots = [CardSpot(first.moved(at * step, 0)) for at in range(len(self._cards))]
        with QPainter(self) as painter:
            paint_cards(Canvas(painter), spots, self._cards)
