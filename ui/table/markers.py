"""What is laid around the cards and chips: lights, tags, buttons and rings."""

from enum import Enum

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from trainer.engine.table import HOLDER
from ui.table.canvas import Canvas
from ui.table.felt import along_rail
from ui.table.geometry import Rect
from ui.table.ink import fill_rounded, outline_rounded, tint, write, written_width
from ui.table.labels import position_tag
from ui.table.plan import FeltPlan
from ui.widgets import colours

_NUMBER_SIZE = 17
_SHADOW = "#0a2d21"


class Badge(Enum):
    """A badge's background colour and text colour."""

    PLAIN = (_SHADOW, colours.ON_FELT)
    FIGURE = (_SHADOW, colours.TEXT)
    MARKED = (colours.GOLD, colours.ON_GOLD)
    BUTTON = ("#dfe9fb", "#17336b")


def paint_lit_box(canvas: Canvas, plan: FeltPlan, outline: Rect) -> None:
    canvas.stamp(_bounds(plan, outline), _draw_lit_box, plan, outline)


def _draw_lit_box(painter: QPainter, _: Rect, plan: FeltPlan, outline: Rect) -> None:
    bounds, path = _bounds(plan, outline), along_rail(plan, outline)
    painter.translate(-bounds.left, -bounds.top)
    painter.fillPath(path, tint(colours.GOLD, 0.1))
    painter.strokePath(path, QPen(QColor(colours.GOLD), 2))


def paint_box_number(
    canvas: Canvas, plan: FeltPlan, outline: Rect, number: int, marked: bool
) -> None:
    top = outline.top + plan.drop(outline.left)
    rect = Rect(outline.left - 4, top - 5, _NUMBER_SIZE, _NUMBER_SIZE)
    canvas.stamp(rect, _draw_box_number, number, marked)


def paint_lit_panel(canvas: Canvas, plan: FeltPlan, panel: Rect) -> None:
    canvas.painter.fillPath(along_rail(plan, panel.inset(1, 1)), tint(colours.GOLD, 0.2))


def paint_divider(canvas: Canvas, plan: FeltPlan, panel: Rect) -> None:
    x, drop = panel.left, plan.drop(panel.left)
    canvas.painter.setPen(QPen(tint(colours.ON_FELT, 0.45), 1))
    canvas.painter.drawLine(QLineF(x, panel.top + drop + 4, x, panel.bottom + drop - 4))


def paint_ring(canvas: Canvas, rect: Rect, gap: float) -> None:
    ring = rect.inset(-gap, -gap)
    fill_rounded(canvas.painter, ring, 8, tint(colours.GOLD, 0.28))
    outline_rounded(canvas.painter, ring, 8, QPen(QColor(colours.GOLD), 2.2))


def paint_badge(canvas: Canvas, room: Rect, text: str, badge: Badge, holder: bool = False) -> None:
    """Words on a pill in the middle of their room, after the holder's pointer if asked."""
    height = room.height
    wanted = written_width(text, _letter_size(height)) + height * (0.7 + 0.8 * holder)
    rect = room.inset(max(room.width - wanted, 0) / 2, 0)
    canvas.stamp(rect, _draw_badge, text, badge, holder)


def paint_tag(canvas: Canvas, room: Rect, position: int, amount: str, badge: Badge) -> None:
    """Label a stake with a pointer for the holder, or with a follower's position."""
    text = amount if position == HOLDER else f"{position_tag(position)} {amount}".strip()
    paint_badge(canvas, room, text, badge, holder=position == HOLDER)


def _letter_size(badge_height: float) -> float:
    return badge_height * 0.6


def _draw_badge(painter: QPainter, rect: Rect, text: str, badge: Badge, holder: bool) -> None:
    ground, ink = badge.value
    height = min(rect.height, rect.width)
    fill_rounded(painter, rect, height / 2, QColor(ground))
    inside = rect.inset(height * 0.25, 0)
    if holder:
        x, reach = (inside.left + height * 0.4 if text else rect.centre_x), height * 0.3
        corners = ((0, -reach), (1.15 * reach, reach), (-1.15 * reach, reach))
        painter.setBrush(QColor(ink))
        painter.drawPolygon([QPointF(x + across, rect.centre_y + down) for across, down in corners])
        inside = inside.inset(height * 0.4, 0).moved(height * 0.4, 0)
    if text and inside.width > 0:
        write(painter, inside, text, QColor(ink), _letter_size(rect.height))


def _draw_box_number(painter: QPainter, rect: Rect, number: int, marked: bool) -> None:
    ground, ink = (Badge.MARKED if marked else Badge.PLAIN).value
    painter.setPen(QPen(QColor(ground) if marked else tint(ink, 0.5), 1))
    painter.setBrush(QColor(ground))
    painter.drawEllipse(QRectF(*rect))
    write(painter, rect, str(number), QColor(ink), 8.5)


def _bounds(plan: FeltPlan, rect: Rect) -> Rect:
    least = plan.drop(min(max(plan.width / 2, rect.left), rect.right))
    most = max(plan.drop(rect.left), plan.drop(rect.right))
    return Rect(rect.left, rect.top + least, rect.width, rect.height + most - least)
