"""The wait while a sample class is made."""

from threading import Event

from PySide6.QtCore import QTimer

from ui.screens.form import FormScreen
from ui.widgets.meter import Meter

_ABOUT = (
    "Invented trainees are answering five weeks of questions. They are kept apart from your own "
    "records, and made afresh for each look, so change whatever you like."
)


class MakingSampleScreen(FormScreen):
    """The worker's thread may set `share` and read `stopped`."""

    def __init__(self) -> None:
        meter = Meter("Progress", height=10)
        super().__init__("Making a sample class", [_ABOUT, meter], {}, "")
        self.share, self.stopped = 0.0, Event()
        self.submit.hide()
        self.setFocusProxy(self._cancel)
        self.cancelled.connect(self.stopped.set)
        timer = QTimer(self, interval=50)
        timer.timeout.connect(lambda: meter.show_share(self.share))
        timer.start()

    def may_close(self) -> bool:
        self.stopped.set()
        return True
