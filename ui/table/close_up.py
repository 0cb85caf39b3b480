"""Chips near enough to count: the marked stake in its panel, and any amount by itself."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from trainer.engine.chips import Cut, as_chips
from trainer.engine.house import House
from trainer.engine.money import Cents
from trainer.i18n.messages import tr
from trainer.questions.chip_payouts import gathered
from ui.table.canvas import Canvas
from ui.table.cards import paint_cards
from ui.table.chips import paint_piles, paint_stack
from ui.table.geometry import Rect
from ui.table.hand_layout import CARD_HEIGHT, spread
from ui.table.ink import fill_rounded, outline_rounded, tint, write, written_width
from ui.table.pile_layout import (
    CHIP_EDGE,
    CHIP_FACE,
    GroupLayout,
    Pile,
    Stack,
    as_piles,
    lay_out_piles,
    piles_of,
    stack_of,
)
from ui.table.prepared import PreparedView
from ui.table.scene import Scene, close_up_title, ways_to_show
from ui.table.spoken import speak_cut, speak_dealer, speak_marked
from ui.widgets import colours

_PANEL = QSize(300, 190)
_AMOUNT = QSize(260, 130)
_CAPTION_HEIGHT = 32
_CAPTION_SIZE = 9.5
_LABEL_HEIGHT = 18
_LARGEST_CHIP = 88
_SMALLEST_CLEAR_CHIP = 30
_NARROWEST_SIDE_BY_SIDE = 74


class CloseUp(PreparedView):
    """The marked stake, the hand whose total is asked for, or else the dealer's cards."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Close-up"))

    def paint_scene(self, painter: QPainter, size: QSize, scene: Scene) -> None:
        painter.fillRect(0, 0, size.width(), size.height(), QColor(colours.PANEL))
        panel = _scale_to(painter, size, _PANEL)
        canvas = Canvas(painter)
        canvas.stamp(panel, _draw_panel)
        _paint_close_up(canvas, panel, scene)

    def speak(self, scene: Scene) -> str:
        return (
            speak_marked(scene)
            if scene.shows_chips or scene.counted_hand
            else speak_dealer(scene.table)
        )

    def sizeHint(self) -> QSize:
        return _PANEL


class ChipsView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._piles: list[Pile] = []
        self.setAccessibleName(tr("Chips"))

    def show_amount(self, house: House, cents: Cents) -> None:
        self.show_cut(as_chips(house, cents))

    def show_cut(self, cut: Cut) -> None:
        self._piles = piles_of(cut)
        self.setAccessibleDescription(speak_cut(cut))
        self.update()

    def sizeHint(self) -> QSize:
        return _AMOUNT

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            room = _scale_to(painter, self.size(), _AMOUNT).inset(2, 4)
            [group] = lay_out_piles(room, [self._piles], 0, _LARGEST_CHIP)
            paint_piles(Canvas(painter), group.piles)


def lay_out_stakes(room: Rect, scene: Scene) -> list[tuple[str, GroupLayout]]:
    """The marked stacks with their labels, in the fullest form whose chips can be counted."""
    for stacks in ways_to_show(scene):
        piles = [as_piles(scene.table.house, stack.amount) for stack in stacks]
        if scene.as_stacked:
            piles = [piles_of(gathered((chip, 1) for chip in scene.as_stacked))]
        groups = lay_out_piles(room, piles, _LABEL_HEIGHT, _LARGEST_CHIP)
        if all(spot.rect.width >= _SMALLEST_CLEAR_CHIP for each in groups for spot in each.piles):
            break
    labels = [_label(scene, name, amount) for name, amount in stacks]
    return list(zip(labels, groups, strict=True))


def mixed_stack(room: Rect, scene: Scene) -> Stack | None:
    """A stack in no order is shown as it stands, since sorting it is the question."""
    chips = scene.as_stacked
    if len(set(chips)) < 2:
        return None
    width = min(_LARGEST_CHIP, (room.height - 8) / (CHIP_FACE + CHIP_EDGE * len(chips)))
    return stack_of(chips, room.inset((room.width - width) / 2, 4))


def paint_close_cards(canvas: Canvas, room: Rect, scene: Scene) -> None:
    hand, table = scene.counted_hand, scene.table
    cards = hand.cards if hand else table.dealer
    count = len(cards) + (not hand and table.hole_card_is_down)
    largest = max(room.width / (max(count, 1) + 0.3), _NARROWEST_SIDE_BY_SIDE)
    paint_cards(canvas, spread(room, count, min(largest, room.height / CARD_HEIGHT)), cards)


def _label(scene: Scene, name: str, amount: Cents) -> str:
    if not amount:
        return tr("{name}: no chips", name=name)
    return f"{name}: {scene.table.house.money(amount)}" if scene.figures else name


def _scale_to(painter: QPainter, size: QSize, design: QSize) -> Rect:
    """Scale a painter so that a widget is at least its design size, and give its rectangle."""
    scale = min(size.width() / design.width(), size.height() / design.height())
    painter.scale(scale, scale)
    return Rect(0, 0, size.width() / scale, size.height() / scale)


def _paint_close_up(canvas: Canvas, panel: Rect, scene: Scene) -> None:
    room = panel.below(_CAPTION_HEIGHT).above(6).inset(8, 0)
    _paint_caption(canvas, panel, close_up_title(scene))
    if not scene.shows_chips:
        paint_close_cards(canvas, room.inset(6, 5), scene)
        return
    if stack := mixed_stack(room, scene):
        paint_stack(canvas, stack)
        return
    groups = lay_out_stakes(room, scene)
    for label, group in groups:
        if len(groups) > 1:
            fill_rounded(canvas.painter, group.cell.inset(2, 1.5), 7, tint("black", 0.16))
        paint_piles(canvas, group.piles)
        canvas.stamp(group.label.below(4).inset(6, 0), _draw_words, label, colours.TEXT, 8.5)


def _paint_caption(canvas: Canvas, panel: Rect, text: str) -> None:
    width = min(written_width(text, _CAPTION_SIZE), panel.width - 28)
    rect = Rect(14, 6, width, _CAPTION_HEIGHT - 6)
    canvas.stamp(rect, _draw_words, text, colours.ON_FELT, _CAPTION_SIZE)


def _draw_panel(painter: QPainter, rect: Rect) -> None:
    fill_rounded(painter, rect, 10, QColor(colours.FELT))
    outline_rounded(painter, rect.inset(0.5, 0.5), 10, QPen(QColor(colours.FELT_BORDER), 1))


def _draw_words(painter: QPainter, rect: Rect, text: str, colour: str, size: float) -> None:
    write(painter, rect, text, QColor(colour), size)
