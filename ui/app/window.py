"""The window: a pile of screens, of which the top one shows."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from trainer.records import Records
from ui.app.background import Background
from ui.app.scheduler import Busy, Keeper
from ui.widgets import colours, zoom
from ui.widgets.buttons import shortcut
from ui.widgets.guard import Guard
from ui.widgets.hold import Hold
from ui.widgets.layouts import Grow, column
from ui.widgets.notice import Notice
from ui.widgets.sample_strip import STRIP_HEIGHT, SampleStrip

_TITLE = "Dealer Trainer"
_Found = TypeVar("_Found")


class Window(QWidget):
    roster_changed = Signal()
    damage_found = Signal(str)

    def __init__(self, records: Records, *, keeps_records: bool = False) -> None:
        """With `keeps_records`, it backs them up and syncs them by itself."""
        super().__init__()
        self._own_records, self._keeps_records = records, keeps_records
        self._visited = ExitStack()
        self._strip: SampleStrip | None = None
        self._screens = QStackedLayout()
        self._column = column(Grow(self._screens), gap=0)
        self.setLayout(self._column)
        self._notice = Notice(self)
        self.hide_notice = self._notice.hide
        self.hold = Hold(self)
        self.new_screen = Guard()
        self._screens.currentChanged.connect(lambda: self.new_screen.raise_())
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setMinimumSize(zoom.SMALLEST)
        self.resize(zoom.DESIGN)
        self._use(records)
        self._screens.currentChanged.connect(lambda: self.keeper.give_way())
        shortcut(self, "F11", self._toggle_full_screen)

    @property
    def top(self) -> QWidget:
        screen = self._screens.currentWidget()
        assert screen
        return screen

    def notify(self, text: str, file: Path | None = None, colour: str | None = None) -> None:
        self._notice.say(text, file, colour, on_top=getattr(self.top, "has_a_busy_foot", False))

    def warn(self, text: str) -> None:
        self.notify(f"⚠ {text}", colour=colours.GOLD)

    def start_over(self, screen: QWidget) -> None:
        """Show a screen with nothing left behind it."""
        self._notice.hide()
        self.push(screen)
        while self._screens.count() > 1:
            self._discard(0)

    def push(self, screen: QWidget) -> None:
        self._screens.setCurrentIndex(self._screens.addWidget(screen))
        self._notice.raise_()
        screen.setFocus()

    def replace(self, screen: QWidget) -> None:
        self.push(screen)
        self._discard(self._screens.count() - 2)

    def pop(self) -> None:
        last = self._screens.count() - 1
        self._screens.setCurrentIndex(last - 1)
        self._discard(last)

    def show_when_read(
        self, read: Callable[[Records], _Found], owner: QWidget, show: Callable[[_Found], object]
    ) -> None:
        """The window keeps its old picture meanwhile, unless that takes long."""

        def finish(found: _Found) -> None:
            show(found)
            self.hold.end()

        self.hold.start()
        self.background.run(read, owner, finish)

    def visit(
        self, records: Records, held: ExitStack, on_return: Callable[["Window"], object]
    ) -> None:
        """Work on a sample's records until the strip's way back is taken, which closes `held`."""

        def go_back() -> None:
            if not self._may_leave_screen():
                return
            old_screens = [self._screens.widget(at) for at in range(self._screens.count())]
            self._stop_using_records()
            self._use(self._own_records)
            on_return(self)
            # The old screens must go before their records close, or a timer could still use them.
            for screen in old_screens:
                QCoreApplication.sendPostedEvents(screen, QEvent.Type.DeferredDelete)
            held.close()

        self._visited = held
        self._stop_using_records()
        self._use(records, go_back)

    def release(self) -> None:
        self._stop_working()
        self._visited.close()

    def fit(self) -> None:
        zoom.fit(self, STRIP_HEIGHT if self._strip else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_leave_screen():
            self._stop_working()
        else:
            event.ignore()

    def _may_leave_screen(self) -> bool:
        """A screen that would lose something says so through its `may_close`."""
        may_close = getattr(self.top, "may_close", None)
        return not may_close or bool(may_close())

    def _use(self, records: Records, go_back: Callable[[], object] | None = None) -> None:
        self.records: Records = records
        self.background: Background = Background(records, self)
        self.keeper: Keeper = Keeper(records, self._busy, self)
        self.keeper.roster_changed.connect(self.roster_changed)
        self.keeper.damage_found.connect(self.damage_found)
        self.keeper.space_is_low.connect(self.warn)
        if self._keeps_records and records is self._own_records:
            self.keeper.start()
        self._strip = SampleStrip(go_back) if records.actions.are_a_sample() else None
        if self._strip:
            self._column.insertWidget(0, self._strip)
        self.setWindowTitle(f"{_TITLE} (sample class)" if self._strip else _TITLE)
        self.fit()

    def _busy(self) -> Busy:
        screens = map(self._screens.widget, range(self._screens.count()))
        return max((getattr(each, "busy", Busy.NOT) for each in screens), default=Busy.NOT)

    def _stop_working(self) -> None:
        self.keeper.stop()
        self.background.stop()

    def _stop_using_records(self) -> None:
        self._stop_working()
        if self._strip:
            self._strip.hide()
            self._strip.deleteLater()

    def _discard(self, index: int) -> None:
        screen = self._screens.widget(index)
        assert screen
        self._screens.removeWidget(screen)
        screen.hide()
        screen.deleteLater()

    def _toggle_full_screen(self) -> None:
        if self.isFullScreen():
            self.showNormal()
        else:
            self.showFullScreen()
