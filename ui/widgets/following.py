"""Connects signals to a function for only as long as a widget exists."""

from collections.abc import Callable

from PySide6.QtCore import QObject, SignalInstance, Slot


class Follower(QObject):
    def __init__(
        self, owner: QObject, action: Callable[[], object], *signals: SignalInstance
    ) -> None:
        super().__init__(owner)
        self._action = action
        for signal in signals:
            signal.connect(self._act)

    @Slot()
    def _act(self) -> None:
        self._action()
