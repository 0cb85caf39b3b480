"""Holds a window's old picture for a moment, so that a quick page never flashes up empty."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

_LONGEST_MS = 400
_DEEPEST_NESTING = 16


class Hold(QObject):
    """Suppresses repaints. After `setUpdatesEnabled`, Qt would paint everything twice."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._let_go)

    @property
    def is_on(self) -> bool:
        return self._timer.isActive()

    def start(self) -> None:
        self._window.installEventFilter(self)
        self._timer.start(_LONGEST_MS)

    def end(self) -> None:
        """Resume painting once Qt's own timers have settled the new layout."""
        # A change of size climbs one parent in each round of events.
        for _ in range(_DEEPEST_NESTING):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._timer.start(1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.UpdateRequest

    def _let_go(self) -> None:
        self._window.removeEventFilter(self)
        QCoreApplication.postEvent(self._window, QEvent(QEvent.Type.UpdateRequest))
