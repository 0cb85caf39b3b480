"""A bar that is filled in part."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.reports.progress import FAIR_PERCENT, TARGET_PERCENT
from ui.widgets import colours
from ui.widgets.zoom import sized


def accuracy_level(percent: int) -> int:
    """0 is poor, 1 is fair and 2 is on target."""
    return (percent >= FAIR_PERCENT) + (percent >= TARGET_PERCENT)


def accuracy_colour(percent: int | None) -> str:
    if percent is None:
        return colours.MUTED
    return (colours.WRONG, colours.GOLD, colours.RIGHT)[accuracy_level(percent)]


def paint_meter(painter: QPainter, rect: QRectF, share: float, colour: str) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for width, fill in ((rect.width(), colours.BORDER), (rect.width() * share, colour)):
        painter.setBrush(QColor(fill))
        bar = QRectF(rect.left(), rect.top(), width, rect.height())
        painter.drawRoundedRect(bar, rect.height() / 2, rect.height() / 2)


class Meter(QWidget):
    def __init__(self, name: str, height: int = 6) -> None:
        super().__init__()
        self.setAccessibleName(name)
        sized(self, height=height)
        self.show_share(0)

    def show_share(self, share: float, colour: str = colours.GOLD) -> None:
        self._share, self._colour = share, colour
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_meter(painter, QRectF(self.rect()), self._share, self._colour)
