"""The chip tray: an amount made by clicking chips."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.house import Chip, House
from ui.table.canvas import Canvas
from ui.table.chips import paint_stack
from ui.table.geometry import Rect
from ui.table.pile_layout import CHIP_EDGE, CHIP_FACE, Stack
from ui.widgets.buttons import QUIET, Button, Pressable, keyless
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, grid, row
from ui.widgets.zoom import px

_PILE = 5


class _Pile(Pressable):
    def __init__(self, house: House, chip: Chip, count: int) -> None:
        super().__init__(f"Add {count} × {house.money(chip.value)}")
        self._chips = (chip,) * count
        self.amount = count * chip.value
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = min(self.width() - px(2), px(58))
        height = width * (CHIP_FACE + CHIP_EDGE * len(self._chips))
        rect = Rect((self.width() - width) / 2, (self.height() - height) / 2, width, height)
        with QPainter(self) as painter:
            if self.underMouse():
                self.paint_ground(painter, None)
            paint_stack(Canvas(painter), Stack(rect, self._chips))


class Tray(QWidget):
    added = Signal(object)
    """Cents, which can pass the 32 bits of `Signal(int)`."""
    taken_back = Signal()
    cleared = Signal()

    def __init__(self, house: House) -> None:
        super().__init__()
        self.setAccessibleName("Chip tray")
        piles = [_Pile(house, chip, count) for count in (1, _PILE) for chip in house.chips]
        for pile in piles:
            pile.clicked.connect(lambda _=False, amount=pile.amount: self.added.emit(amount))
        rows = grid(piles, len(house.chips), gap=0)
        rows.setRowStretch(0, 2)
        rows.setRowStretch(1, 3)
        back = keyless(Button("Take back", self.taken_back.emit, look=QUIET))
        clear = keyless(Button("Clear", self.cleared.emit, look=QUIET))
        caption = Label("Or cut it from the tray, in ones and fives", "muted")
        self.setLayout(column(caption, Grow(rows), row(SPACE, back, clear, gap=4), gap=6))
