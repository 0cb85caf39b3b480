"""One factor that makes the whole window grow with its size."""

from typing import TypeVar

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout, QWidget

from ui.widgets.theme import style_sheet

DESIGN = QSize(1280, 720)
SMALLEST = QSize(880, 440)
"""What a screen of 1366×768 at 150% leaves, after the task bar and the title bar."""
_READABLE = 0.8
_LEAST_HEIGHT = 640
"""Every screen fits in this height. Only a lower window shrinks text below `_READABLE`."""

_Widget = TypeVar("_Widget", bound=QWidget)
_Layout = TypeVar("_Layout", bound=QLayout)
_SIZES = "unzoomed"
_factor = 1.0


def px(size: float) -> int:
    return round(size * _factor)


def fit(window: QWidget, taken_height: int = 0) -> None:
    """Larger windows keep some of their gain as room, and smaller ones shrink in full."""
    global _factor
    ratio = min(window.width() / DESIGN.width(), window.height() / (DESIGN.height() + taken_height))
    least = min(_READABLE, window.height() / (_LEAST_HEIGHT + taken_height))
    factor = int(20 * (max(1, 0.87 * ratio) if ratio >= 1 else max(least, ratio))) / 20
    if factor == _factor and window.styleSheet():
        return
    _factor = factor
    # Before a widget is polished, Qt goes on using what it has cached of the old style sheet.
    window.ensurePolished()
    window.setStyleSheet(style_sheet(factor))
    for widget in window.findChildren(QWidget):
        if sizes := widget.property(_SIZES):
            sized(widget, *sizes)
    for layout in window.findChildren(QLayout):
        if sizes := layout.property(_SIZES):
            spaced(layout, *sizes)


def sized(widget: _Widget, width: int = 0, height: int = 0) -> _Widget:
    """Fix a width, a height or both."""
    widget.setProperty(_SIZES, [width, height])
    if width:
        widget.setFixedWidth(px(width))
    if height:
        widget.setFixedHeight(px(height))
    return widget


def spaced(layout: _Layout, gap: int, across: int, down: int) -> _Layout:
    layout.setProperty(_SIZES, [gap, across, down])
    layout.setContentsMargins(px(across), px(down), px(across), px(down))
    layout.setSpacing(px(gap))
    return layout
