"""Keeps a candidate's PC in touch with the supervisor's, on a thread of its own."""

from PySide6.QtCore import QObject, QTimer, Signal

from trainer.exams.sitting import Sitting
from trainer.sync.seat import Seat, SeatNews
from ui.app.background import Background
from ui.app.context import AppContext

_EVERY_MS = 1000
_TIMEOUT_AT_CLOSE_SECONDS = 0.5


class SeatLink(QObject):
    """It stops by itself once the end of the exam has reached the other PCs."""

    heard = Signal(object)
    lost = Signal(str)

    def __init__(self, app: AppContext, seat: Seat) -> None:
        super().__init__(app)
        self.seat = seat
        self._sitting: Sitting | None = None
        self._worker = Background(app.records, self)
        self._timer = QTimer(self, interval=_EVERY_MS)
        self._timer.timeout.connect(self.report)
        self._timer.start()
        app.window.closing.connect(self.stop)
        self.report()

    def follow(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self.report()

    def report(self) -> None:
        if self._sitting:
            self.seat.follow(self._sitting)
        if self._worker.is_idle and self._timer.isActive():
            is_last = self.seat.status.is_finished or self.seat.news.is_voided
            then = (lambda _: self.stop()) if is_last else self._pass_on
            self._worker.run(self.seat.keep_in_touch, self, then, self.lost.emit)

    def stop(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self._worker.run(lambda _: self.seat.close(), self, lambda _: None)
            self._worker.stop(_TIMEOUT_AT_CLOSE_SECONDS)

    def _pass_on(self, news: SeatNews) -> None:
        if self._sitting:
            self.seat.follow(self._sitting)
        self.heard.emit(news)
