"""The base class of everything that the navigator or a side bar shows."""

from collections.abc import Callable
from enum import IntEnum

from PySide6.QtWidgets import QWidget

from ui.widgets.buttons import PLAIN, Button, Look, shortcut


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


def keyed_button(text: str, action: Callable[[], object], key: str, look: Look = PLAIN) -> Button:
    """Makes a button that shows a key, and is pressed by that key."""
    button = Button(text, action, key, look)
    shortcut(button, key, button.click)
    return button
