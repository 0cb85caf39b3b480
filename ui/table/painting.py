"""Paints a whole scene on any device."""

from typing import TypeAlias

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter

from trainer.engine.cards import TWENTY_ONE, Cards, best_total, hard_total
from trainer.engine.chips import as_chips
from trainer.engine.figures import briefly
from trainer.engine.house import House
from trainer.engine.money import Cents
from trainer.engine.table import Box
from trainer.i18n.messages import tr, tr_context
from ui.table import markers
from ui.table.beside import Handful, lay_out_beside, paint_beside
from ui.table.canvas import Canvas, pictures
from ui.table.cards import draw_lifted_corner, paint_cards
from ui.table.chips import paint_stack
from ui.table.felt import felt_words, paint_felt
from ui.table.furniture import paint_dealers_words, paint_furniture
from ui.table.geometry import Rect, around
from ui.table.labels import button_label, hand_label, peeked_label
from ui.table.layout import BoxLayout, HandLayout, Layout, lay_out
from ui.table.markers import Badge
from ui.table.plan import FeltPlan, table_scale
from ui.table.scene import Scene
from ui.table.signs import paint_signs
from ui.table.stake_layout import StakeSpot, stacks_on, stacks_ringed

Lifted: TypeAlias = frozenset[Rect]
"""Where cards and stacks are left out, because they are still on their way."""

_SETTLED_OPACITY = 0.38
_LONGEST_TAG = 6


def paint_table(
    painter: QPainter, rect: QRect | QRectF, scene: Scene, lifted: Lifted = frozenset()
) -> None:
    if rect.isEmpty():
        return
    scale = table_scale(rect.width(), rect.height())
    layout = lay_out(scene, rect.width() / scale, rect.height() / scale)
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.translate(rect.x(), rect.y())
    painter.scale(scale, scale)
    canvas = Canvas(painter)
    if canvas.has_pixels:
        pictures.suit_scale(canvas.scale)
    paint_felt(canvas, layout.plan, felt_words(scene.table.house))
    paint_signs(canvas, layout.plan, scene)
    for box in layout.boxes:
        if box.number == scene.marked_box:
            markers.paint_lit_box(canvas, layout.plan, box.outline)
        _paint_box_contents(canvas, scene, layout.plan, box, lifted)
    paint_furniture(canvas, layout.plan, scene)
    for place, amount in scene.beside:
        paint_beside(
            canvas, lay_out_beside(layout, place, [Handful(as_chips(scene.table.house, amount))])
        )
    _paint_dealer(canvas, scene, layout, lifted)
    if scene.said:
        paint_dealers_words(canvas, layout, scene.said)
    painter.restore()


def _paint_box_contents(
    canvas: Canvas, scene: Scene, plan: FeltPlan, layout: BoxLayout, lifted: Lifted
) -> None:
    marked = layout.number == scene.marked_box
    if box := layout.box:
        for hand in layout.hands:
            if box.is_split:
                _paint_split_panel(canvas, scene, plan, box, hand)
            _paint_hand(canvas, scene, box, hand, lifted)
    for spot in layout.stakes:
        if box and not scene.is_cleared(spot.place):
            _paint_stake(canvas, scene, box, spot, lifted)
    if box and box.is_split:
        for hand in (each for each in layout.hands if each.cards):
            _paint_hand_title(canvas, hand, scene.marks_hand(box, hand.number))
    markers.paint_box_number(canvas, plan, layout.outline, layout.number, marked)


def _paint_split_panel(
    canvas: Canvas, scene: Scene, plan: FeltPlan, box: Box, hand: HandLayout
) -> None:
    if scene.marks_hand(box, hand.number):
        markers.paint_lit_panel(canvas, plan, hand.panel)
    if hand.number > 1:
        markers.paint_divider(canvas, plan, hand.panel)


def _paint_hand_title(canvas: Canvas, hand: HandLayout, marked: bool) -> None:
    if hand.title.width > 70:
        title = hand_label(hand.number)
    else:
        title = tr_context("short for hand", "H{number}", number=hand.number)
    markers.paint_badge(canvas, hand.title, title, Badge.MARKED if marked else Badge.PLAIN)


def _paint_hand(canvas: Canvas, scene: Scene, box: Box, layout: HandLayout, lifted: Lifted) -> None:
    hand = box.hand(layout.number)
    if not layout.cards or layout.cards[0].rect in lifted:
        return
    if scene.has_rings and scene.marks_hand(box, layout.number):
        markers.paint_ring(canvas, around(spot.rect for spot in layout.cards), 3.5)
    paint_cards(canvas, layout.cards, hand.cards, scene.hand_is_settled(box, layout.number))
    button = button_label(box)
    total = _total(hand.cards, hand.total(scene.table.house)) if scene.figures else ""
    if text := " · ".join(filter(None, (total, button))):
        markers.paint_badge(canvas, layout.label, text, Badge.BUTTON if button else Badge.FIGURE)


def _paint_stake(canvas: Canvas, scene: Scene, box: Box, spot: StakeSpot, lifted: Lifted) -> None:
    place, house = spot.place, scene.table.house
    stake, ringed = scene.table.stake(place), stacks_ringed(scene, spot)
    if not (stake or ringed):
        return
    stacks = stacks_on(scene, spot)
    if ringed:
        markers.paint_ring(canvas, around(stack.rect for stack in stacks[:ringed]), 3)
    canvas.painter.setOpacity(_SETTLED_OPACITY if place in scene.settled else 1)
    for stack in stacks if stake else ():
        if stack.rect not in lifted:
            paint_stack(canvas, stack)
    canvas.painter.setOpacity(1)
    amount = _tag_figure(house, stake) if scene.figures and stake else ""
    badge = Badge.MARKED if ringed else Badge.FIGURE if amount else Badge.PLAIN
    if len(box.bets) > 1 or (place.hand and house.boxes.positions > 1):
        markers.paint_tag(canvas, spot.tag, place.position, amount, badge)
    elif amount:
        markers.paint_badge(canvas, spot.tag, amount, badge)


def _tag_figure(house: House, stake: Cents) -> str:
    """A tag is no wider than its stack, so a long amount goes without its currency."""
    in_full = house.money(stake)
    return in_full if len(in_full) <= _LONGEST_TAG else briefly(stake)


def _paint_dealer(canvas: Canvas, scene: Scene, layout: Layout, lifted: Lifted) -> None:
    cards = scene.table.dealer
    if not cards or layout.dealer[0].rect in lifted:
        return
    if scene.dealer_marked and scene.has_rings:
        markers.paint_ring(canvas, around(spot.rect for spot in layout.dealer), 4.5)
    paint_cards(canvas, layout.dealer, cards)
    total = _total(cards, best_total(cards)) if scene.figures else ""
    if scene.peeked:
        canvas.stamp(layout.dealer[-1].rect, draw_lifted_corner)
    if text := " · ".join(filter(None, (total, peeked_label() if scene.peeked else ""))):
        badge = Badge.BUTTON if scene.peeked else Badge.FIGURE
        markers.paint_badge(canvas, layout.dealer_label, text, badge)


def _total(cards: Cards, total: int) -> str:
    is_hard = total in (hard_total(cards), TWENTY_ONE)
    return str(total) if is_hard else tr("soft {total}", total=total)
