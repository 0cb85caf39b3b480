"""Playing cards, face up or down. A face is drawn about its centre, 100 wide and 140 high."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from trainer.engine.cards import Card
from ui.table.canvas import Canvas
from ui.table.courts import draw_court_half
from ui.table.geometry import Rect
from ui.table.hand_layout import CardSpot
from ui.table.ink import fill_rounded, outline_rounded, tint, write
from ui.table.suits import PIPS, draw_suit, suit_colour

_PAPER = "#fffdf7"
_EDGE = "#8f948f"
_BACK = "#8e1c28"
_SHADE = "#0b3527"

_FACE = Rect(-50, -70, 100, 140)
_RANK = Rect(-47, -63, 28, 26)
_PICTURE_X = 8.5
_CORNER = 0.075


def paint_cards(
    canvas: Canvas, spots: Sequence[CardSpot], cards: Sequence[Card], dimmed: bool = False
) -> None:
    """Any spot beyond the last card gets a card face down."""
    for at, spot in enumerate(spots):
        canvas.stamp(spot.rect, _draw_card, cards[at] if at < len(cards) else None, spot.sideways)
        if dimmed:
            canvas.stamp(spot.rect, _draw_shade)


def draw_lifted_corner(painter: QPainter, rect: Rect) -> None:
    """Draw the corner of a face-down card bent up for a peek."""
    reach = rect.width * 0.42
    left, top, right, bottom = rect.right - reach, rect.bottom - reach, rect.right, rect.bottom
    fold = [QPointF(left, bottom), QPointF(right, top)]
    painter.setPen(QPen(QColor(_SHADE), 1.5))
    painter.setBrush(QColor(_SHADE))
    painter.drawPolygon([*fold, QPointF(right, bottom)])
    painter.setPen(QPen(QColor(_EDGE), 0.8))
    painter.setBrush(QColor(_PAPER))
    painter.drawPolygon([*fold, QPointF(left, top)])


def _draw_card(painter: QPainter, rect: Rect, card: Card | None, sideways: bool) -> None:
    width = min(rect.width, rect.height)
    radius, depth = width * _CORNER, min(width / 45, 1.8)
    for reach in (depth, depth / 2):
        shadow = rect.inset(-reach, -reach).moved(-reach / 4, reach / 2)
        fill_rounded(painter, shadow, radius + reach, tint("black", 0.13))
    painter.setPen(QPen(QColor(_EDGE), 0.6))
    painter.setBrush(QColor(_PAPER))
    painter.drawRoundedRect(QRectF(*rect), radius, radius)
    painter.translate(rect.centre_x, rect.centre_y)
    painter.rotate(90 if sideways else 0)
    painter.scale(width / _FACE.width, width / _FACE.width)
    if card is None:
        _draw_back(painter)
    else:
        _draw_face(painter, card)


def _draw_shade(painter: QPainter, rect: Rect) -> None:
    fill_rounded(painter, rect, min(rect.width, rect.height) * _CORNER, tint(_SHADE, 0.4))


def _draw_face(painter: QPainter, card: Card) -> None:
    if card.rank == "A":
        draw_suit(painter, card.suit, _PICTURE_X, 4, 52)
    for across, down in PIPS.get(card.rank, ()):
        size = 19 if card.points > 3 else 27
        x = _PICTURE_X + across * 15.5
        draw_suit(painter, card.suit, x, down * 48, -size if down > 0 else size)
    if card.rank in "JQK":
        _draw_court(painter, card)
    _draw_index(painter, card)
    # The far index is small, to leave the pips room beside so large a near one.
    painter.translate(26.5, 37)
    painter.scale(-0.44, -0.44)
    _draw_index(painter, card)


def _draw_court(painter: QPainter, card: Card) -> None:
    painter.save()
    painter.translate(_PICTURE_X, 0)
    for _ in range(2):
        draw_court_half(painter, card)
        painter.rotate(180)
    painter.restore()


def _draw_index(painter: QPainter, card: Card) -> None:
    colour = suit_colour(card.suit)
    write(painter, _RANK.inset(0.5, 0), card.face, colour, _RANK.height, narrowest=0.5)
    if card.rank in "69":
        painter.fillRect(QRectF(_RANK.centre_x - 9, _RANK.bottom + 2.5, 18, 3), colour)
    draw_suit(painter, card.suit, _RANK.centre_x, -17.5, 20)


def _draw_back(painter: QPainter) -> None:
    panel = _FACE.inset(7, 7)
    fill_rounded(painter, panel, 4, QColor(_BACK))
    lattice = panel.inset(5, 5)
    outline_rounded(painter, lattice, 2, QPen(tint(_PAPER, 0.8), 1.2))
    painter.setClipRect(QRectF(*lattice))
    painter.setPen(QPen(tint(_PAPER, 0.4), 1))
    for x in range(-108, 109, 12):
        painter.drawLine(QLineF(x - 60, -70, x + 60, 70))
        painter.drawLine(QLineF(x + 60, -70, x - 60, 70))
