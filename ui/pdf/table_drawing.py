"""The table and its close-up as line drawings: laid out as on screen, with no felt."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from trainer.engine.chips import as_chips
from trainer.engine.house import Chip
from trainer.engine.table import Box
from trainer.i18n.messages import tr
from ui.pdf import inks
from ui.table.beside import Handful, lay_out_beside
from ui.table.canvas import Canvas
from ui.table.cards import paint_cards
from ui.table.chips import between_arcs, chip_label, piles_label
from ui.table.close_up import lay_out_stakes, mixed_stack, paint_close_cards
from ui.table.felt import follow_rail, rail_point
from ui.table.geometry import Rect, around
from ui.table.ink import fill_rounded, outline_rounded, tint, write
from ui.table.labels import button_label, hand_label, peeked_label, position_tag
from ui.table.layout import BoxLayout, HandLayout, lay_out
from ui.table.pile_layout import CHIP_FACE, PileSpot
from ui.table.plan import FeltPlan, table_scale
from ui.table.scene import Scene
from ui.table.stake_layout import StakeSpot, stacks_on, stacks_ringed

_CLOSE_UP_WIDTH = 250
_WORDS = 12
_LINE = "#8b949e"
_TINT = 0.22


def draw_table(painter: QPainter, rect: QRectF, scene: Scene) -> None:
    scale = table_scale(rect.width(), rect.height())
    painter.save()
    room = _enter(painter, rect, scale)
    canvas, layout = Canvas(painter), lay_out(scene, room.width, room.height)
    if scene.table.house.insurance:
        _draw_insurance_line(painter, layout.plan)
    for box in layout.boxes:
        _draw_box(canvas, scene, layout.plan, box)
    for place, amount in scene.beside:
        for laid in lay_out_beside(layout, place, [Handful(as_chips(scene.table.house, amount))]):
            for pile in laid.piles:
                draw_pile(painter, pile)
    if layout.dealer:
        cards = around(spot.rect for spot in layout.dealer)
        _write(painter, Rect(cards.left - 110, cards.top, 100, cards.height), tr("Dealer"), 15)
        if scene.dealer_marked:
            _ring(painter, cards)
        paint_cards(canvas, layout.dealer, scene.table.dealer)
        if scene.peeked:
            _write(painter, layout.dealer_label, peeked_label())
    painter.restore()


def draw_close_up(painter: QPainter, rect: QRectF, scene: Scene) -> None:
    painter.save()
    room = _enter(painter, rect, rect.width() / _CLOSE_UP_WIDTH).inset(6, 6)
    if stack := mixed_stack(room, scene):
        draw_chips(painter, stack.rect, stack.chips)
    elif scene.shows_chips:
        _draw_marked_stakes(Canvas(painter), room, scene)
    else:
        paint_close_cards(Canvas(painter), room, scene)
    painter.restore()


def _enter(painter: QPainter, rect: QRectF, scale: float) -> Rect:
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    return Rect(0, 0, rect.width() / scale, rect.height() / scale)


def _draw_marked_stakes(canvas: Canvas, room: Rect, scene: Scene) -> None:
    for label, group in lay_out_stakes(room, scene):
        for spot in group.piles:
            draw_pile(canvas.painter, spot)
        _write(canvas.painter, group.label.below(4), label, 9)


def _draw_insurance_line(painter: QPainter, plan: FeltPlan) -> None:
    band = plan.insurance
    path = QPainterPath(rail_point(plan, band.left, band.bottom))
    follow_rail(path, plan, band.left, band.right, band.bottom)
    painter.strokePath(path, QPen(QColor(_LINE), 1.2, Qt.PenStyle.DashLine))


def _draw_box(canvas: Canvas, scene: Scene, plan: FeltPlan, layout: BoxLayout) -> None:
    painter, outline, box = canvas.painter, layout.outline, layout.box
    is_marked = layout.number == scene.marked_box
    pen = QPen(QColor(inks.TEXT), 3) if is_marked else QPen(QColor(_LINE), 1.2)
    painter.strokePath(_bent(plan, outline), pen)
    corner = rail_point(plan, outline.left, outline.top)
    _write(painter, Rect(corner.x(), corner.y() - 26, 22, 18), str(layout.number), 15)
    if not box:
        return
    for hand in layout.hands:
        if box.is_split:
            painter.strokePath(_bent(plan, hand.panel), QPen(QColor(_LINE), 1.2))
            _write(painter, hand.title, hand_label(hand.number))
        _draw_hand(canvas, scene, box, hand)
    for spot in layout.stakes:
        if not scene.is_cleared(spot.place):
            _draw_stake(canvas, scene, box, spot)


def _draw_hand(canvas: Canvas, scene: Scene, box: Box, layout: HandLayout) -> None:
    if not layout.cards:
        return
    cards = box.hand(layout.number).cards
    bounds = around(spot.rect for spot in layout.cards)
    if scene.marks_hand(box, layout.number):
        _ring(canvas.painter, bounds)
    paint_cards(canvas, layout.cards, cards)
    if scene.hand_is_settled(box, layout.number):
        fill_rounded(canvas.painter, bounds, 0, tint("white", 0.4))
    if button := button_label(box):
        _write(canvas.painter, layout.label, button)


def _draw_stake(canvas: Canvas, scene: Scene, box: Box, spot: StakeSpot) -> None:
    place, painter = spot.place, canvas.painter
    stake = scene.table.stake(place)
    stacks = stacks_on(scene, spot)
    if ringed := stacks_ringed(scene, spot):
        _ring(painter, around(stack.rect for stack in stacks[:ringed]))
    if not stake:
        return
    for stack in stacks:
        draw_chips(painter, stack.rect, stack.chips)
        if place in scene.settled:
            fill_rounded(painter, stack.rect.inset(-1, -2), 0, tint("white", 0.65))
    if len(box.bets) > 1:
        _write(painter, spot.tag, position_tag(place.position))


def _ring(painter: QPainter, rect: Rect) -> None:
    outline_rounded(painter, rect.inset(-5, -5), 8, QPen(QColor(inks.TEXT), 3.5))


def _write(painter: QPainter, rect: Rect, text: str, size: float = _WORDS) -> None:
    write(painter, rect, text, QColor(inks.TEXT), size)


def _bent(plan: FeltPlan, rect: Rect) -> QPainterPath:
    path = QPainterPath(rail_point(plan, rect.left, rect.top))
    follow_rail(path, plan, rect.left, rect.right, rect.top)
    path.lineTo(rail_point(plan, rect.right, rect.bottom))
    follow_rail(path, plan, rect.right, rect.left, rect.bottom)
    path.closeSubpath()
    return path


def draw_pile(painter: QPainter, spot: PileSpot) -> None:
    pile, note = spot.pile, spot.note
    draw_chips(painter, spot.chips_rect, (pile.chip,) * pile.height)
    if pile.repeats > 1:
        write(painter, note, piles_label(pile.repeats), QColor(inks.TEXT), note.height / 2)


def draw_chips(painter: QPainter, rect: Rect, chips: Sequence[Chip]) -> None:
    """Draw chips in outline from the lowest up, so that they can be counted on a photocopy."""
    width, depth = rect.width, rect.width * CHIP_FACE
    step = (rect.height - depth) / len(chips)
    painter.setPen(QPen(QColor(inks.TEXT), max(width / 55, 1)))
    face = QRectF(rect.left, rect.bottom - depth, width, depth)
    for chip in chips:
        painter.setBrush(_pale(chip.colour))
        painter.drawPath(between_arcs(face, face.translated(0, -step), 180, 180))
        face.translate(0, -step)
    painter.setBrush(QColor("white"))
    painter.drawEllipse(face)
    words = Rect(rect.left, rect.top, width, depth).inset(width * 0.16, 0)
    write(painter, words, chip_label(chips[-1].value), QColor(inks.TEXT), width * 0.28)


def _pale(colour: str) -> QColor:
    full = QColor(colour)
    red, green, blue = (
        1 - _TINT * (1 - part) for part in (full.redF(), full.greenF(), full.blueF())
    )
    return QColor.fromRgbF(red, green, blue)
