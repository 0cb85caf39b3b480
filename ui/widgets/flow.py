"""A row of widgets that goes on to another line when it runs out of room."""

from PySide6.QtCore import QEvent, QPoint, QRect, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.widgets.zoom import px


class Flow(QWidget):
    def __init__(self, *widgets: QWidget, gap: int = 8) -> None:
        super().__init__()
        self._widgets: list[QWidget] = []
        self._gap = gap
        for widget in widgets:
            self.add(widget)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def add(self, widget: QWidget) -> None:
        self._widgets.append(widget)
        widget.setParent(self)

    def sizeHint(self) -> QSize:
        return self._size_within(2**20)

    def minimumSizeHint(self) -> QSize:
        widest = max((each.minimumSizeHint().width() for each in self._shown()), default=0)
        return QSize(widest, self.sizeHint().height())

    def heightForWidth(self, width: int) -> int:
        return self._size_within(width).height()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            for widget, place in zip(self._shown(), self._places(self.width()), strict=True):
                widget.setGeometry(place)
        return super().event(event)

    def _shown(self) -> list[QWidget]:
        return [each for each in self._widgets if each.isVisibleTo(self)]

    def _size_within(self, width: int) -> QSize:
        whole = QRect()
        for place in self._places(width):
            whole |= place
        return whole.size()

    def _places(self, width: int) -> list[QRect]:
        sizes = [each.sizeHint().expandedTo(each.minimumSize()) for each in self._shown()]
        line_height, gap = max((size.height() for size in sizes), default=0), px(self._gap)
        places, left, top = [], 0, 0
        for size in sizes:
            if left and left + size.width() > width:
                left, top = 0, top + line_height + gap
            corner = QPoint(left, top + (line_height - size.height()) // 2)
            places.append(QRect(corner, QSize(min(size.width(), width), size.height())))
            left += size.width() + gap
        return places
