"""Fields with painted arrows: a drop-down list of values, and a whole number."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QSpinBox, QStyle, QStyleOptionSpinBox

from ui.widgets import colours
from ui.widgets.icons import paint_icon
from ui.widgets.zoom import px

_Value = TypeVar("_Value")
_LONGEST_TEXT = 36
_FRAME_AND_ARROW = 62
_STYLE = """
QSpinBox::up-button, QSpinBox::down-button { border: none; background: none; width: 1.2em; }
QSpinBox::up-arrow, QSpinBox::down-arrow { image: none; }
"""


class Choice(QComboBox, Generic[_Value]):
    def __init__(
        self,
        name: str,
        options: Sequence[tuple[str, _Value]],
        chosen: _Value,
        on_change: Callable[[_Value], object] | None = None,
        *,
        longest: int = _LONGEST_TEXT,
    ) -> None:
        super().__init__()
        self._longest = longest
        self._values: list[_Value] = [chosen]
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.offer(options)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if on_change:
            self.currentIndexChanged.connect(lambda: on_change(self.value))

    @property
    def value(self) -> _Value:
        return self._values[self.currentIndex()]

    def choose(self, value: _Value) -> None:
        """Shows a value that was chosen elsewhere, without reporting a change."""
        with QSignalBlocker(self):
            self.setCurrentIndex(self._values.index(value))

    def offer(self, options: Sequence[tuple[str, _Value]]) -> None:
        """The chosen value stays chosen if it is still there."""
        chosen = self._values[max(self.currentIndex(), 0)]
        self._values = [value for _, value in options]
        with QSignalBlocker(self):
            self.clear()
            self.addItems([_shortened(text, self._longest) for text, _ in options])
            self.setCurrentIndex(self._values.index(chosen) if chosen in self._values else 0)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        texts = (self.itemText(index)[:_LONGEST_TEXT] for index in range(self.count()))
        width = max(map(self.fontMetrics().horizontalAdvance, texts), default=0)
        return QSize(width + px(_FRAME_AND_ARROW), super().sizeHint().height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a page must not change the values that pass under the pointer."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            left = self.width() - px(26)
            paint_icon(painter, "chevron-down", left, self.height() / 2, px(16), colours.MUTED)


def _shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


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
