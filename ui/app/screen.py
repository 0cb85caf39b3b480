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
    is_dialog = False
    uses_f1 = False
    """If true, F1 is the screen's own key, and does not open Help."""
    has_controls_at_bottom = False
    """If true, notices appear at the top of the window, where they cover nothing."""

    def draw_over(self, page: "Screen") -> None:
        """A dialog shows this page behind it. A page with a question is never given."""

    def may_close(self) -> bool:
        """A screen that would lose something asks the user here."""
        return True

    def other_keys(self) -> list[tuple[str, str]]:
        """For Help: each key that is not a labelled shortcut, with what it does."""
        return []

    def refresh(self) -> None:
        """A screen that shows records reads them again here."""
