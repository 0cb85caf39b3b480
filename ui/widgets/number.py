"""A field for a whole number, with arrows to step it."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSpinBox, QStyle, QStyleOptionSpinBox

from ui.widgets import colours
from ui.widgets.zoom import px

_STYLE = """
QSpinBox::up-button, QSpinBox::down-button { border: none; background: none; width: 1.2em; }
QSpinBox::up-arrow, QSpinBox::down-arrow { image: none; }
"""


class NumberField(QSpinBox):
    def __init__(self, name: str, least: int, most: int, value: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(least, most)
        self.setValue(value)
        self.setCorrectionMode(self.CorrectionMode.CorrectToNearestValue)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setStyleSheet(_STYLE)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a page must not change the values that pass under the pointer."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        option = QStyleOptionSpinBox()
        self.initStyleOption(option)
        button = self.style().subControlRect(
            QStyle.ComplexControl.CC_SpinBox, option, QStyle.SubControl.SC_SpinBoxUp, self
        )
        x, middle, size = button.center().x(), self.height() / 2, px(4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for way, limit in ((-1, self.maximum()), (1, self.minimum())):
                can_step = self.isEnabled() and self.value() != limit
                painter.setBrush(QColor(colours.MUTED if can_step else colours.BORDER))
                base = middle + way * px(3)
                tip = QPointF(x, base + way * px(5))
                painter.drawPolygon([QPointF(x - size, base), QPointF(x + size, base), tip])
