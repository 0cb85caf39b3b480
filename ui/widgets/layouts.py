"""Rows, columns and panels, written as nested calls."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLayout, QScrollArea, QWidget

from ui.widgets.zoom import spaced


class Grow(NamedTuple):
    """Takes a share of the spare room. With no item, it is empty space."""

    item: QWidget | QLayout | None = None
    share: int = 1


Item: TypeAlias = QWidget | QLayout | Grow
SPACE = Grow()


def row(*items: Item, gap: int = 12, margin: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margin)


def column(*items: Item, gap: int = 12, margin: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margin)


def grid(widgets: Sequence[QWidget], columns: int, gap: int = 14) -> QGridLayout:
    """Equal columns, filled row by row."""
    layout = spaced(QGridLayout(), gap, 0, 0)
    for index, widget in enumerate(widgets):
        layout.addWidget(widget, *divmod(index, columns))
    for index in range(columns):
        layout.setColumnStretch(index, 1)
    return layout


def panel(layout: QLayout, role: str = "") -> QFrame:
    """`role` is `bar`, `card` or `felt`, or nothing for no background."""
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def card(*items: Item, gap: int = 8) -> QFrame:
    return panel(column(*items, gap=gap, margin=(18, 14)), "card")


def page(*items: Item) -> QBoxLayout:
    return column(*items, gap=14, margin=(26, 20))


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def _box(
    direction: QBoxLayout.Direction, items: Sequence[Item], gap: int, margin: tuple[int, int]
) -> QBoxLayout:
    layout = spaced(QBoxLayout(direction), gap, *margin)
    for each in items:
        item, share = each if isinstance(each, Grow) else (each, 0)
        if item is None:
            layout.addStretch(share)
        elif isinstance(item, QWidget):
            layout.addWidget(item, share)
        else:
            layout.addLayout(item, share)
    return layout


@contextmanager
def one_layout_pass(widget: QWidget) -> Iterator[None]:
    """Qt lays out every ancestor again each time that a child is shown. This leaves it one pass."""
    layouts: list[QLayout] = []
    ancestor: QWidget | None = widget
    while ancestor:
        layouts += filter(None, [ancestor.layout()])
        ancestor = ancestor.parentWidget()
    for layout in layouts:
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in layouts:
            layout.setEnabled(True)
