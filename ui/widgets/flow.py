"""A row of widgets that goes on to another line when it runs out of room."""

from PySide6.QtCore import QEvent, QPoint, QRect, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.widgets.zoom import px

_CHANGES = {QEvent.Type.LayoutRequest, QEvent.Type.Show, QEvent.Type.FontChange}
_PLACINGS = {QEvent.Type.LayoutRequest, QEvent.Type.Show, QEvent.Type.Resize}


class Flow(QWidget):
    def __init__(self, *widgets: QWidget, gap: int = 8) -> None:
        super().__init__()
        self._widgets: list[QWidget] = []
        self._measured: dict[QWidget, QSize] | None = None
        self._gap = gap
        for widget in widgets:
            self.add(widget)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def add(self, widget: QWidget) -> None:
        self._widgets.append(widget)
        self._measured = None
        widget.setParent(self)

    def sizeHint(self) -> QSize:
        return self._size_within(2**20)

    def minimumSizeHint(self) -> QSize:
        widest = max((each.minimumSizeHint().width() for each in self._sizes()), default=0)
        return QSize(widest, self.sizeHint().height())

    def heightForWidth(self, width: int) -> int:
        return self._size_within(width).height()

    def event(self, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._measured = None
            self.updateGeometry()
        if event.type() in _PLACINGS:
            for widget, place in zip(self._sizes(), self._places(self.width()), strict=True):
                widget.setGeometry(place)
        return super().event(event)

    def _sizes(self) -> dict[QWidget, QSize]:
        """Those of the widgets on show. They are kept, because one layout asks dozens of times."""
        if self._measured is None:
            self._measured = {
                each: each.sizeHint().expandedTo(each.minimumSize())
                for each in self._widgets
                if each.isVisibleTo(self)
            }
        return self._measured

    def _size_within(self, width: int) -> QSize:
        whole = QRect()
        for place in self._places(width):
            whole |= place
        return whole.size()

    def _places(self, width: int) -> list[QRect]:
        sizes = self._sizes().values()
        line_height, gap = max((size.height() for size in sizes), default=0), px(self._gap)
        places, left, top = [], 0, 0
        for size in sizes:
            if left and left + size.width() > width:
                left, top = 0, top + line_height + gap
            corner = QPoint(left, top + (line_height - size.height()) // 2)
            places.append(QRect(corner, QSize(min(size.width(), width), size.height())))
            left += size.width() + gap
        return places
