"""Keeps the second half of a double press from landing on the next screen."""

import time

from PySide6.QtWidgets import QWidget

GUARD_SECONDS = 0.2


class Guard:
    def __init__(self) -> None:
        self.is_brief = False
        """A brief guard covers only a key's bounce, for calls that follow at table pace."""
        self.raise_()

    def raise_(self) -> None:
        self._raised_at = time.monotonic()

    @property
    def is_up(self) -> bool:
        return time.monotonic() - self._raised_at < GUARD_SECONDS / (3 if self.is_brief else 1)


class GuardedWindow(QWidget):
    """A window whose shortcuts are ignored while its guard is up."""

    def __init__(self) -> None:
        super().__init__()
        self.guard = Guard()
