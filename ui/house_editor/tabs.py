"""Making Tab follow the layout, which widgets that were added late would not."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget


def order_tabs(*parts: QWidget | QLayout) -> None:
    for first, second in pairwise(stop for part in parts for stop in tab_stops(part)):
        QWidget.setTabOrder(first, second)


def tab_stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from tab_stops(item.widget() or item.layout())
    elif part and part.focusPolicy() != Qt.FocusPolicy.NoFocus:
        yield part
    elif part:
        yield from tab_stops(part.layout())
