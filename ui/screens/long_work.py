"""Slow work that the user waits for, with a progress bar that can be cancelled."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent

from trainer.base.errors import Cancelled
from trainer.records import Records
from ui.app.context import AppContext
from ui.screens.form import FormScreen
from ui.widgets.meter import Meter

Progress: TypeAlias = Callable[[float], None]
"""Takes the share that is done, and raises `Cancelled` once the user has stopped the work."""
_Result = TypeVar("_Result")
_REDRAW_MS = 100


@dataclass
class WorkState:
    """The only data that the worker and the window share."""

    share: float = 0
    is_stopped: bool = False


class WorkingScreen(FormScreen):
    """A progress bar. The work is told to stop when this screen goes, for whatever reason."""

    def __init__(self, title: str, text: str) -> None:
        meter, state = Meter("Progress", height=8), WorkState()
        super().__init__(title, [text, meter], {}, "")
        self.state = state
        self.submit.hide()
        self.setFocusProxy(self._cancel)
        timer = QTimer(self, interval=_REDRAW_MS)
        timer.timeout.connect(lambda: meter.show_share(state.share))
        timer.start()

    def may_close(self) -> bool:
        self.state.is_stopped = True
        return True

    def hideEvent(self, event: QHideEvent) -> None:
        # A minimised window hides its screens too, and that must not stop the work.
        if not event.spontaneous():
            self.state.is_stopped = True


def work_with_progress(
    app: AppContext,
    title: str,
    text: str,
    work: Callable[[Records, Progress], _Result],
    done: Callable[[_Result], object],
) -> None:
    screen = WorkingScreen(title, text)
    state = screen.state

    def report(share: float) -> None:
        if state.is_stopped:
            raise Cancelled("It was cancelled.")
        state.share = share

    def finish(result: _Result) -> None:
        if not state.is_stopped:
            app.navigator.pop()
            done(result)

    screen.cancelled.connect(app.navigator.pop)
    app.navigator.push(screen)
    app.background.run(lambda records: work(records, report), screen, finish, screen.refuse)
