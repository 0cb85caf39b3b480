"""The jack, queen and king: half a figure about the centre of a card 100 wide, drawn twice."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from trainer.engine.cards import Card

_GOLD = "#e2ac3a"
_RED = "#c41e2a"
_BLUE = "#23478c"
_SKIN = "#fbe3c6"
_LINE = "#33281f"
_WHITE = "#fffdf7"

_Points = tuple[tuple[float, float], ...]

# Each shape is given by its right half, from top to bottom.
_HEADWEAR: dict[str, _Points] = {
    "K": ((0, -63), (4.5, -54), (8, -61), (10.5, -54), (16, -60), (12, -45)),
    "Q": ((0, -60), (4, -52), (11, -56), (9, -45)),
    "J": ((8, -56), (17, -52), (12, -44)),
}
_HAIR: dict[str, _Points] = {
    "K": ((12, -46), (16, -27)),
    "Q": ((9, -48), (14, -41), (15, -30), (19, -20)),
    "J": ((12, -45), (15, -33), (11, -29)),
}
_HAIR_COLOURS = {"K": "#cfd2d8", "Q": "#8a4a1e", "J": _GOLD}
_ROBE: _Points = ((8, -25), (19, -19), (23, -6), (24, 0))
_STOLE: _Points = ((9, -25), (14, -22), (8, 0))
_BODICE: _Points = ((6, -25), (3.5, 0))
_COLLAR: _Points = ((8, -27), (12, -22), (0, -15))
_BEARD: _Points = ((0, -31.5), (5, -31), (9.5, -35), (7, -24), (0, -17))


def draw_court_half(painter: QPainter, card: Card) -> None:
    robe, trim = (_RED, _BLUE) if card.suit in "HD" else (_BLUE, _RED)
    hair = _HAIR_COLOURS[card.rank]
    painter.setPen(QPen(QColor(_LINE), 0.7, j=Qt.PenJoinStyle.RoundJoin))
    for half, colour in (
        (_HAIR[card.rank], hair),
        (_ROBE, robe),
        (_STOLE, _GOLD),
        (_BODICE, trim),
        (_COLLAR, _WHITE),
    ):
        _draw_mirrored(painter, half, colour)
    painter.setBrush(QColor(_SKIN))
    painter.drawEllipse(QPointF(0, -36.5), 9.5, 12)
    if card.rank == "K":
        _draw_mirrored(painter, _BEARD, hair)
    _draw_mirrored(painter, _HEADWEAR[card.rank], robe if card.rank == "J" else _GOLD)
    painter.fillRect(QRectF(-9, -48.5, 18, 2.2), QColor(_GOLD if card.rank == "J" else robe))
    _draw_details(painter)


def _draw_details(painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, x, y, across, down in (
        (_LINE, 3.8, -38.5, 1.3, 1.1),
        (_RED, 0.8, -29.3, 1.8, 0.9),
        (_WHITE, 16.5, -13, 1.5, 1.5),
        (_WHITE, 16.5, -5, 1.5, 1.5),
    ):
        painter.setBrush(QColor(colour))
        painter.drawEllipse(QPointF(x, y), across, down)
        painter.drawEllipse(QPointF(-x, y), across, down)


def _draw_mirrored(painter: QPainter, half: _Points, colour: str) -> None:
    painter.setBrush(QColor(colour))
    painter.drawPolygon(
        [QPointF(x, y) for x, y in half] + [QPointF(-x, y) for x, y in reversed(half)]
    )
