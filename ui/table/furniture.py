"""What stands on and around the table: the shoe, the discards, the chip tray and the players."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from trainer.engine.house import Chip
from trainer.engine.table import Move
from trainer.i18n.messages import tr
from ui.table.canvas import Canvas
from ui.table.cards import paint_cards
from ui.table.chips import chip_label
from ui.table.geometry import Rect
from ui.table.hand_layout import CARD_HEIGHT, CardSpot
from ui.table.ink import fill_rounded, outline_rounded, tint, write, written_width
from ui.table.labels import bettor_name, signal_label
from ui.table.layout import Layout
from ui.table.markers import Badge
from ui.table.plan import FeltPlan
from ui.table.scene import Scene
from ui.widgets import colours
from ui.widgets.icons import qt_icon

_PLASTIC, _RIM = "#12161b", "#59616b"
_CARD_EDGES = "#e9e5d8"
_LEVELS = 8
"""A few heights are enough to show a shoe running down, and each is drawn only once."""
_CHIPS_IN_A_ROW = 7
_SIGNAL_ICONS = {
    Move.HIT: "pointer",
    Move.STAND: "hand",
    Move.DOUBLE: "coins",
    Move.SPLIT: "split",
    Move.SURRENDER: "minus",
}


def paint_furniture(canvas: Canvas, plan: FeltPlan, scene: Scene) -> None:
    used = round(scene.shoe_used * _LEVELS)
    canvas.stamp(plan.shoe, _draw_card_holder, tr("Shoe"), _LEVELS - used)
    canvas.stamp(plan.discards, _draw_card_holder, tr("Discards"), used)
    canvas.stamp(plan.tray, _draw_tray, scene.table.house.chips)
    for box in scene.table.boxes:
        canvas.stamp(
            plan.seat(plan.lanes[box.number - 1]),
            _draw_player,
            box.number in (scene.marked_box, scene.speaker) and not scene.speaking_follower,
        )
    if number := scene.speaker or (scene.signal and scene.marked_box):
        follower = bettor_name(scene.speaking_follower) if scene.speaking_follower else ""
        words = signal_label(scene.signal) if scene.signal else follower
        seat, width = (
            plan.seat(plan.lanes[number - 1]),
            32 + (written_width(words, 9) + 8) * bool(words),
        )
        left = seat.right + 3 if seat.right + width < plan.width - 6 else seat.left - 3 - width
        icon = _SIGNAL_ICONS[scene.signal] if scene.signal else "ellipsis"
        canvas.stamp(Rect(left, seat.top + 1, width, seat.height - 2), _draw_bubble, icon, words)


def paint_dealers_words(canvas: Canvas, layout: Layout, words: str) -> None:
    room = layout.plan.dealer
    right = (layout.dealer[0].rect.left if layout.dealer else room.centre_x + 110) - 12
    width = min(written_width(words, 9) + 42, right - room.left)
    canvas.stamp(
        Rect(right - width, room.bottom - 32, width, 24), _draw_bubble, "message-circle", words
    )


def tray_slots(tray: Rect, chips: int) -> list[Rect]:
    return tray.inset(8, 0).columns([1] * chips)


def _draw_card_holder(painter: QPainter, rect: Rect, name: str, level: int) -> None:
    holder = rect.above(13)
    fill_rounded(painter, holder, 6, QColor(_PLASTIC))
    outline_rounded(painter, holder, 6, QPen(QColor(_RIM), 1.2))
    if level:
        width = holder.width - 18
        top = Rect(
            holder.left + 9,
            holder.bottom - 5 - width * CARD_HEIGHT - 1.5 * level,
            width,
            width * CARD_HEIGHT,
        )
        fill_rounded(painter, top._replace(height=top.height + 1.5 * level), 3, QColor(_CARD_EDGES))
        paint_cards(Canvas(painter), [CardSpot(top)], [])
    write(painter, rect.below(holder.height + 2).inset(-3, 0), name, tint(colours.ON_FELT, 0.8), 7)


def _draw_tray(painter: QPainter, rect: Rect, chips: tuple[Chip, ...]) -> None:
    fill_rounded(painter, rect, 6, QColor(_PLASTIC))
    outline_rounded(painter, rect, 6, QPen(QColor(_RIM), 1.2))
    for chip, slot in zip(chips, tray_slots(rect, len(chips)), strict=True):
        row = slot.inset(max(slot.width - 42, 4) / 2, 4).above(12)
        for edge in row.rows(_CHIPS_IN_A_ROW):
            fill_rounded(painter, edge.above(0.6), 1.2, QColor(chip.colour))
            outline_rounded(painter, edge.above(0.6), 1.2, QPen(tint("white", 0.22), 0.4))
        label = slot.below(row.bottom - slot.top).above(2).inset(2, 0)
        write(painter, label, chip_label(chip.value), QColor(colours.TEXT), 7.5)


def _draw_player(painter: QPainter, rect: Rect, is_in_turn: bool) -> None:
    painter.setPen(QPen(QColor(colours.GOLD if is_in_turn else _RIM), 1.5))
    painter.setBrush(QColor(colours.RAISED))
    painter.drawEllipse(QRectF(*rect.inset(1, 1)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours.GOLD if is_in_turn else colours.MUTED))
    painter.drawEllipse(QPointF(rect.centre_x, rect.centre_y - 3.2), 3.6, 3.6)
    painter.drawChord(QRectF(rect.centre_x - 6.5, rect.centre_y + 1.5, 13, 11), 0, 180 * 16)


def _draw_bubble(painter: QPainter, rect: Rect, icon: str, words: str) -> None:
    ground, ink = Badge.BUTTON.value
    fill_rounded(painter, rect, rect.height / 2, QColor(ground))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    qt_icon(icon, ink).paint(painter, 8, round(rect.centre_y - 8), 16, 16)
    write(painter, Rect(28, rect.top, max(rect.width - 38, 0), rect.height), words, QColor(ink), 9)
