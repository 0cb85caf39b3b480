"""The last step of an exam."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trainer.i18n.prose import counted
from ui.widgets.buttons import ENTER_KEYS, PRIMARY, Button, keyless
from ui.widgets.guard import Guard
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, column, row


class HandInPanel(QWidget):
    """Handing in early takes H, so that a stray Esc before an Enter cannot end an exam."""

    def __init__(self, hand_in: Callable[[], object], go_back: Callable[[], object]) -> None:
        super().__init__()
        self._guard = Guard()
        self._is_early = False
        self._headline = Label(role="headline")
        self._warning = Label(wrap=True)
        self._hand_in = keyless(Button("Hand in", hand_in, look=PRIMARY))
        self._back = keyless(Button("", go_back))
        self.setLayout(
            column(self._headline, self._warning, SPACE, row(self._hand_in, self._back, SPACE))
        )

    def offer(self, unanswered: int) -> None:
        self._is_early = bool(unanswered)
        self._guard.raise_()
        self._headline.setText("Hand in early?" if unanswered else "Every question is answered")
        lost = f"{counted(unanswered, 'unanswered question')} would count as wrong. "
        self._warning.setText(lost * self._is_early + "The clock is still running.")
        self._hand_in.relabel("Hand in", "H" if unanswered else "Enter")
        self._back.relabel(
            *(("Go back", "Esc") if unanswered else ("Change the last answer", "F2"))
        )

    def take_key(self, event: QKeyEvent) -> None:
        is_meant = event.key() == Qt.Key.Key_H or (event.key() in ENTER_KEYS and not self._is_early)
        if is_meant and not event.isAutoRepeat() and not self._guard.is_up:
            self._hand_in.click()
