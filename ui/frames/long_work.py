"""Slow work that the user waits for: writing a file, or work with a progress bar."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent

from trainer.base.errors import Cancelled
from trainer.base.output_files import safe_file_name
from trainer.i18n.messages import tr
from trainer.records import Records
from ui.app.context import AppContext
from ui.frames.form import FormScreen
from ui.widgets import file_dialogs
from ui.widgets.meter import Meter

ReportShare: TypeAlias = Callable[[float], None]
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
        meter, state = Meter(tr("Progress"), height=8), WorkState()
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
    work: Callable[[Records, ReportShare], _Result],
    done: Callable[[_Result], object],
) -> None:
    screen = WorkingScreen(title, text)
    state = screen.state

    def report(share: float) -> None:
        if state.is_stopped:
            raise Cancelled(tr("The work was cancelled."))
        state.share = share

    def finish(result: _Result) -> None:
        if not state.is_stopped:
            app.navigator.pop()
            done(result)

    screen.cancelled.connect(app.navigator.pop)
    app.navigator.push(screen)
    app.background.run(lambda records: work(records, report), screen, finish, screen.refuse)


def save_file(
    app: AppContext, name: str, suffix: str, write: Callable[[Records, Path], object]
) -> None:
    """Asks where a file should go, writes it, and says so."""
    if file := file_dialogs.where_to_save(app.window, safe_file_name(name) + suffix):
        app.notify(tr("Saving {name}…", name=file.name))
        app.background.run(
            lambda records: write(records, file),
            app,
            lambda _: app.notify(tr("The file is saved: {path}", path=file), file),
            app.warn,
        )
