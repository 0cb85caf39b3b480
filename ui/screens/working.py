"""A bar that follows work on another thread."""

from dataclasses import dataclass

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent

from ui.screens.form import FormScreen
from ui.widgets.meter import Meter

_REDRAW_MS = 100


@dataclass
class WorkState:
    """All that the two threads share."""

    share: float = 0
    is_stopped: bool = False


class WorkingScreen(FormScreen):
    """However it leaves the window, the work is told to stop."""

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
