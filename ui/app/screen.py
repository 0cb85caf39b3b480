"""The base class of everything that the navigator or a side bar shows."""

from enum import IntEnum

from PySide6.QtWidgets import QWidget


class Busy(IntEnum):
    """How much a screen would be disturbed by backups and syncing."""

    NOT = 0
    ASKING = 1
    EXAMINING = 2


class Screen(QWidget):
    """A screen shows values and emits signals. Its controller reads and writes the records."""

    busy = Busy.NOT
    has_controls_at_bottom = False
    """If true, notices appear at the top of the window, where they cover nothing."""

    def may_close(self) -> bool:
        """A screen that would lose something asks the user here."""
        return True

    def refresh(self) -> None:
        """A screen that shows records reads them again here."""
