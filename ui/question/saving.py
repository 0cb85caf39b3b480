"""Retries saving an answer until it works, and tells the trainee why it is waiting."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from trainer.base.errors import NotSaved
from trainer.i18n.messages import tr
from trainer.i18n.prose import sentences
from ui.widgets import colours
from ui.widgets.dialogs import confirm
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, column

_RETRY_MS = 250


class SavingPanel(QWidget):
    def __init__(self, on_failure: Callable[[QWidget], object]) -> None:
        """`on_failure` puts this panel on show."""
        super().__init__()
        self._on_failure = on_failure
        self._write: Callable[[], object] | None = None
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._attempt)
        headline = Label(role="headline")
        headline.say(tr("Your answer is waiting to be saved"), colours.GOLD)
        self.cause = Label(wrap=True)
        patience = Label(
            tr("The app keeps trying. The clock is stopped while you wait."), "muted", wrap=True
        )
        self.setLayout(column(headline, self.cause, patience, SPACE, gap=8))

    @property
    def is_waiting(self) -> bool:
        return self._write is not None

    def save(self, write: Callable[[], object]) -> None:
        """Call `write` now, and again until it stops raising `NotSaved`."""
        self._write = write
        self._attempt()

    def may_abandon(self) -> bool:
        if not self.is_waiting:
            return True
        text = sentences(
            self.cause.text(),
            tr("Your earlier answers are saved. If you leave now, this answer is lost."),
        )
        if not confirm(
            self, tr("Your last answer is not saved yet"), text, yes=tr("Leave"), no=tr("Wait")
        ):
            return False
        self._retry.stop()
        self._write = None
        return True

    def _attempt(self) -> None:
        write, self._write = self._write, None
        try:
            if write:
                write()
        except NotSaved as failure:
            self._write = write
            self.cause.setText(str(failure))
            self._on_failure(self)
            self._retry.start()
