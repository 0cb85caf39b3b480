"""Chooses a person from a list that narrows as you type.

It is made of buttons, because Qt's item views would add a sixth to the app's start-up.
"""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.base.search import find, searchable
from trainer.i18n.messages import tr, tr_plural
from ui.widgets import colours
from ui.widgets.buttons import QUIET, Button, keyless, shrinkable
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, panel, scrolling

_Value = TypeVar("_Value")
_MOST_SHOWN = 40
_LOOK = QUIET._replace(text=colours.TEXT)
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Picker(QWidget, Generic[_Value]):
    """Typing chooses someone only when nobody else matches. Otherwise the user must choose."""

    changed = Signal()
    clicked = Signal()

    def __init__(self, name: str, options: Sequence[tuple[str, _Value]], empty: str = "") -> None:
        super().__init__()
        self.box = QLineEdit(placeholderText=tr("Type a name or staff ID"))
        self.box.setAccessibleName(name)
        self.shown: list[tuple[str, _Value]] = []
        self._empty, self._index = empty, -1
        self._buttons: list[Button] = []
        self._rows = column(gap=0)
        self._note = Label(role="muted", wrap=True)
        self._note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._area = scrolling(
            panel(column(self._rows, SPACE, self._note, SPACE, gap=0, margin=(4, 4)))
        )
        self.setLayout(column(self.box, Grow(self._area), gap=8))
        self.setFocusProxy(self.box)
        self.box.installEventFilter(self)
        self.box.textChanged.connect(self._narrow)
        self.offer(options)

    @property
    def chosen(self) -> _Value | None:
        return self.shown[self._index][1] if self._index >= 0 else None

    def offer(self, options: Sequence[tuple[str, _Value]]) -> None:
        """What was typed stays, and so does the choice."""
        self._options, chosen = options, self.chosen
        self._texts = [searchable(label) for label, _ in options]
        self._narrow()
        if chosen is not None:
            self.choose(chosen)

    def choose(self, value: _Value) -> None:
        values = [each for _, each in self.shown]
        if value not in values and not self.box.text():
            self._show(sorted(self._options, key=lambda option: option[1] != value))
            values = [each for _, each in self.shown]
        self._select(values.index(value) if value in values else -1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys move through the list while the box keeps the focus."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in _STEPS:
            self._select(min(max(self._index + _STEPS[event.key()], 0), len(self.shown) - 1))
        return event.key() in _STEPS

    def _narrow(self) -> None:
        typed = self.box.text()
        found = find(self._texts, typed)
        wanted = searchable(typed)
        found.sort(
            key=lambda at: (self._texts[at] != wanted, not self._texts[at].startswith(wanted))
        )
        self._show([self._options[at] for at in found])
        self._select(0 if wanted and len(found) == 1 else -1)

    def _show(self, options: Sequence[tuple[str, _Value]]) -> None:
        self.shown = list(options[:_MOST_SHOWN])
        while len(self._buttons) < len(self.shown):
            button = Button("", partial(self._click, len(self._buttons)), look=_LOOK)
            button.setCheckable(True)
            self._buttons.append(shrinkable(keyless(button)))
            self._rows.addWidget(button)
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(self.shown))
            button.relabel(self.shown[index][0] if index < len(self.shown) else "")
        self._note.setText(self._note_for(len(options)))

    def _note_for(self, found: int) -> str:
        if hidden := found - len(self.shown):
            return tr_plural(
                "There is {count} more. Type a name to find them.",
                "There are {count} more. Type a name to find them.",
                hidden,
            )
        if found:
            return ""
        return tr("Nobody matches what you typed.") if self._options else self._empty

    def _click(self, index: int) -> None:
        self._select(index)
        self.clicked.emit()

    def _select(self, index: int) -> None:
        self._index = index
        for at, button in enumerate(self._buttons):
            button.setChecked(at == index)
        if index >= 0:
            self._area.ensureWidgetVisible(self._buttons[index], 0, 0)
        self.changed.emit()
