"""A candidate joins a class exam, and waits to be admitted."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from drills.registry import DRILLS
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.class_exams import ClassExam
from trainer.exams.invigilation import ApprovedExam
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import dotted, sentences
from trainer.records.people import Trainee
from trainer.sync.seat import Seat, SeatNews
from ui.app.context import AppContext
from ui.app.screen import Busy
from ui.exam.seat_link import SeatLink
from ui.exam.sitting import SittingController
from ui.frames.form import FormScreen
from ui.widgets import colours
from ui.widgets.labels import Label
from ui.widgets.layouts import Item

_WAITING = Message("Waiting for the supervisor…")


def join_class_exam(
    app: AppContext, exam: ClassExam, trainee: Trainee, then: Callable[[], object]
) -> None:
    app.background.run(
        lambda records: Seat(records, exam, trainee.id),
        app.navigator.top,
        lambda seat: _JoiningController(app, SeatLink(app, seat), trainee, then),
        app.warn,
    )


class _JoiningController(QObject):
    def __init__(
        self, app: AppContext, link: SeatLink, trainee: Trainee, then: Callable[[], object]
    ) -> None:
        super().__init__(link)
        self._app, self._link, self._then, self._is_waiting = app, link, then, True
        body: list[str | Item] = [
            dotted(trainee.label, link.seat.exam.title),
            tr("Show this code to the supervisor. The supervisor checks it, and then admits you."),
            Label(link.seat.request.code, "code"),
        ]
        self._form = form = FormScreen(tr("Join the exam"), body, {}, "", cancel=tr("Leave"))
        form.busy = Busy.EXAMINING
        form.say(_WAITING(), colours.GOLD)
        form.cancelled.connect(self._leave)
        link.heard.connect(self._hear)
        link.lost.connect(self._show_fault)
        app.navigator.push(form)

    def _hear(self, news: SeatNews) -> None:
        if news.is_voided:
            self._app.navigator.show_welcome()
            self._app.warn(tr("The supervisor has voided this exam."))
        elif not self._is_waiting:
            return
        elif news.is_closed:
            self._leave(tr("This exam is closed."))
        elif news.is_admitted:
            self._is_waiting = False
            self._form.show_busy()
            prepare = partial(self._link.seat.prepare, drills=DRILLS)
            self._app.background.run(prepare, self._form, self._brief, self._leave)
        else:
            self._form.say(_WAITING(), colours.GOLD)

    def _show_fault(self, cause: str) -> None:
        if self._is_waiting:
            self._form.say(sentences(cause, tr("The app keeps trying.")), colours.WRONG)

    def _brief(self, approved: ApprovedExam | None) -> None:
        app, seat = self._app, self._link.seat
        exam = approved or open_sitting(app.records, seat.request.sitting, DRILLS, seat.signer)
        app.navigator.pop()
        SittingController(app, exam, self._then, self._link).brief()

    def _leave(self, cause: str = "") -> None:
        self._is_waiting = False
        self._link.stop()
        self._app.navigator.pop()
        self._then()
        if cause:
            self._app.warn(cause)
