"""What every controller is given: the records, the navigator and the background workers."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from trainer.records import Records
from trainer.records.locks import sole_app
from ui.app.background import Background
from ui.app.languages import Languages
from ui.app.navigator import Navigator, Routes
from ui.app.scheduler import Scheduler
from ui.app.window import Window
from ui.widgets import colours

WINDOW_WAIT_MS = 40
"""How long the window's own thread waits for another program's write lock."""
_Found = TypeVar("_Found")


class AppContext(QObject):
    roster_changed = Signal()
    damage_found = Signal(str)

    def __init__(
        self, records: Records, routes: Callable[["AppContext"], Routes], *, scheduled: bool = False
    ) -> None:
        """With `scheduled`, the records are backed up and synced automatically."""
        super().__init__()
        self.navigator = Navigator(routes(self))
        self.window = Window(self.navigator)
        self.languages = Languages(records.preferences)
        self.languages.changed.connect(self._mark_window)
        self._own_records, self._is_scheduled = records, scheduled
        self._open_sample = ExitStack()
        self._use(records)
        self.navigator.currentChanged.connect(lambda: self.scheduler.give_way())
        self.window.closing.connect(self._stop_workers)
        self.setParent(self.window)

    @staticmethod
    def of(widget: QWidget) -> "AppContext":
        """For a shared part of a page, such as a list's export, that has no controller."""
        app = widget.window().findChild(AppContext)
        assert app
        return app

    def notify(self, text: str, file: Path | None = None, colour: str | None = None) -> None:
        self.window.notice.say(text, file, colour, on_top=self.navigator.top.has_controls_at_bottom)

    def warn(self, text: str) -> None:
        self.notify(f"⚠ {text}", colour=colours.GOLD)

    def show_when_read(
        self, read: Callable[[Records], _Found], owner: QWidget, show: Callable[[_Found], object]
    ) -> None:
        """Reads in the background. Unless that is slow, the window shows no half-filled page."""

        def finish(found: _Found) -> None:
            show(found)
            self.window.hold.end()

        self.window.hold.start()
        self.background.run(read, owner, finish)

    def open_sample(self, folder: Path) -> None:
        """Switches to a sample class's records, until the user leaves the sample."""
        with ExitStack() as held:
            held.enter_context(sole_app(folder))
            records = Records(folder, self.records.clock, wait_ms=WINDOW_WAIT_MS)
            held.enter_context(records)
            self._open_sample = held.pop_all()
        self._stop_workers()
        self._use(records, self._leave_sample)

    def close(self) -> None:
        self._stop_workers()
        self._open_sample.close()
        self.languages.reset()

    def _leave_sample(self) -> None:
        if self.navigator.may_leave():
            self._stop_workers()
            self._use(self._own_records)
            self.navigator.return_to_welcome_now()
            self._open_sample.close()

    def _use(self, records: Records, go_back: Callable[[], object] | None = None) -> None:
        self.records: Records = records
        self.background: Background = Background(records, self)
        self.scheduler: Scheduler = Scheduler(records, self.navigator.busy, self)
        self.scheduler.roster_changed.connect(self.roster_changed)
        self.scheduler.damage_found.connect(self.damage_found)
        self.scheduler.space_is_low.connect(self.warn)
        if self._is_scheduled and records is self._own_records:
            self.scheduler.start()
        self._is_sample, self._go_back = records.actions.are_a_sample(), go_back
        self._mark_window()

    def _mark_window(self) -> None:
        self.window.mark_as_sample(self._is_sample, self._go_back)

    def _stop_workers(self) -> None:
        self.scheduler.stop()
        self.background.stop()
