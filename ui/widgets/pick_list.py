"""A short list to pick from. Qt's item views would add a sixth to the app's start-up."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from ui.widgets import colours
from ui.widgets.buttons import QUIET, Button, keyless
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, column, panel, scrolling

_MOST_SHOWN = 40
_LOOK = QUIET._replace(text=colours.TEXT)


class PickList(QWidget):
    picked = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.chosen: int | None = None
        self._count = 0
        self._buttons: list[Button] = []
        self._rows = column(gap=0)
        self._note = Label(role="muted", wrap=True)
        self._note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._area = scrolling(
            panel(column(self._rows, SPACE, self._note, SPACE, gap=0, margin=(4, 4)))
        )
        self.setLayout(column(self._area))

    def show_options(self, options: Sequence[str], empty: str) -> None:
        self._count = min(len(options), _MOST_SHOWN)
        while len(self._buttons) < self._count:
            button = keyless(Button("", partial(self.picked.emit, len(self._buttons)), look=_LOOK))
            button.setCheckable(True)
            self._buttons.append(button)
            self._rows.addWidget(button)
        for index, button in enumerate(self._buttons):
            button.setVisible(index < self._count)
            button.relabel(options[index] if index < self._count else "")
        hidden = len(options) - self._count
        self._note.setText(
            f"Type a name to find the other {hidden}." if hidden else "" if options else empty
        )
        self.choose(None)

    def choose(self, index: int | None) -> None:
        self.chosen = (
            None if index is None or not self._count else max(0, min(index, self._count - 1))
        )
        for at, button in enumerate(self._buttons):
            button.setChecked(at == self.chosen)
        if self.chosen is not None:
            self._area.ensureWidgetVisible(self._buttons[self.chosen], 0, 0)
