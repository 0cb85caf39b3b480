"""The chip tray: an amount made by clicking chips."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from trainer.engine.house import Chip, House
from trainer.i18n.messages import tr
from ui.table.canvas import Canvas
from ui.table.chips import paint_stack
from ui.table.geometry import Rect
from ui.table.pile_layout import CHIP_EDGE, CHIP_FACE, Stack
from ui.widgets.buttons import Button, Pressable, keyless
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, grid, row
from ui.widgets.zoom import px, sized

_PILE = 5
_FINGER = 46
_NARROWEST, _WIDEST = 330, 460


class _Pile(Pressable):
    def __init__(self, house: House, chip: Chip, count: int) -> None:
        super().__init__(tr("Add {number} × {value}", number=count, value=house.money(chip.value)))
        self._chips = (chip,) * count
        self.handful = chip, count
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Like a digit, a chip is never dropped for coming too soon."""
        QAbstractButton.mousePressEvent(self, event)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = min(self.width() - px(2), px(58))
        height = width * (CHIP_FACE + CHIP_EDGE * len(self._chips))
        rect = Rect((self.width() - width) / 2, (self.height() - height) / 2, width, height)
        with QPainter(self) as painter:
            if self.underMouse() or self.isDown():
                self.paint_ground(painter, None)
            paint_stack(Canvas(painter), Stack(rect, self._chips))


class Tray(QWidget):
    added = Signal(object)
    """A chip and how many of it."""
    taken_back = Signal()
    cleared = Signal()

    def __init__(self, house: House, *, chips_only: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(tr("Chip tray"))
        piles = [_Pile(house, chip, count) for count in (1, _PILE) for chip in house.chips]
        for pile in piles:
            # On the press, since a quick finger often slides off before it lifts.
            pile.pressed.connect(lambda handful=pile.handful: self.added.emit(handful))
        rows = grid(piles, len(house.chips), gap=0)
        rows.setRowStretch(0, 2)
        rows.setRowStretch(1, 3)
        back = keyless(Button(tr("Undo"), self.taken_back.emit))
        clear = keyless(Button(tr("Clear"), self.cleared.emit))
        how = tr("Or click chips: the top row adds one, the bottom row adds five")
        if chips_only:
            how = tr("Click chips: the top row adds one, the bottom row adds five")
        caption = Label(how, "muted", wrap=True)
        self.setLayout(column(caption, Grow(rows), row(SPACE, back, clear, gap=8), gap=4))
        sized(self, width=min(max(_FINGER * len(house.chips), _NARROWEST), _WIDEST))
