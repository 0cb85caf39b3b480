"""Runs a class exam from the supervisor's PC.

The page takes the place of the supervisor's other pages, and stays up after they are signed out
for being idle. Any action then asks for the password.
"""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from trainer.exams.class_exams import ClassExam, give_extra_time, void_admitted
from trainer.i18n.formats import moment_text
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import dotted, sentences
from trainer.records import Records
from trainer.site.session import Session
from trainer.sync.exam_room import ExamRoom, RoomLine, SeatState
from ui.accounts.passwords import ask_for_password
from ui.app.background import Background
from ui.app.context import AppContext
from ui.frames.form import FormScreen, Values, fill_in
from ui.frames.list_page import RowAction
from ui.supervisor.exams.forms import GrantFields, grants_in, void_form
from ui.supervisor.exams.room_page import RoomPage
from ui.widgets import colours
from ui.widgets.buttons import Button
from ui.widgets.labels import Label
from ui.widgets.layouts import Item

_EVERY_MS = 1000
_TIMEOUT_AT_CLOSE_SECONDS = 1


def show_exam_room(app: AppContext, session: Session, exam: ClassExam) -> None:
    _RoomController(app, session, exam)


class _RoomController(QObject):
    def __init__(self, app: AppContext, session: Session, exam: ClassExam) -> None:
        super().__init__()
        self._app, self._session, self._exam, self._room = app, session, exam, ExamRoom(exam)
        self._worker = Background(app.records, self)
        actions: list[RowAction[RoomLine]] = [
            RowAction(
                tr("Admit…"),
                self._signed_in(self._admit),
                lambda line: line.state is SeatState.WAITING,
                "check",
            ),
            RowAction(
                tr("Give extra time…"),
                self._signed_in(self._give_time),
                lambda line: line.is_under_way,
            ),
            RowAction(tr("Void…"), self._signed_in(self._void), lambda line: line.is_under_way),
        ]
        top = [
            Button(tr("Close the exam…"), self._signed_in(self._close), icon="lock"),
            Button(tr("Back to Exams"), self._signed_in(self._go_back)),
        ]
        self._page = RoomPage(exam.title, actions, top)
        self.setParent(self._page)
        app.navigator.start_over(self._page)
        app.navigator.started_over.connect(self._stop)
        app.window.closing.connect(self._stop)
        self._timer = QTimer(self, interval=_EVERY_MS)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        self._look()

    def _look(self) -> None:
        if self._worker.is_idle:
            self._worker.run(self._room.look, self, self._show, self._show_fault)

    def _show(self, lines: list[RoomLine]) -> None:
        house = self._app.records.houses.get(self._exam.house_version).name
        people = tr_plural(
            "{count} trainee", "{count} trainees", len({each.trainee.id for each in lines})
        )
        opened = tr("Opened: {time}", time=moment_text(self._exam.opened))
        self._page.note.say(dotted(house, opened, people), colours.MUTED)
        self._page.note.show()
        self._page.show_lines(lines)

    def _show_fault(self, cause: str) -> None:
        text = tr("This list is not up to date. Exams that have started continue.")
        self._page.note.say(sentences(text, cause), colours.WRONG)
        self._page.note.show()

    def _signed_in(self, action: Callable[..., object]) -> Callable[..., None]:
        def act(*line: RoomLine) -> None:
            def go_on(session: Session) -> None:
                self._session = session
                session.touch()
                action(*line)

            if self._session.is_over:
                ask_for_password(self._app, go_on)
            else:
                go_on(self._session)

        return act

    def _ask(self, form: FormScreen, work: Callable[[Records, Values], object]) -> None:
        fill_in(self._app, form, work, lambda _: self._look(), self._worker)

    def _admit(self, line: RoomLine) -> None:
        request, exam = line.request, (line.attempt or self._exam).blueprint
        assert request
        grants = GrantFields(exam, tr("Reason for extra time or an extra attempt"))
        body: list[str | Item] = [
            tr(
                "Check that this person is at the PC {pc}, and that their screen shows this code:",
                pc=request.pc,
            ),
            Label(request.code, "code"),
        ]
        action = tr("Resume the exam") if line.attempt else tr("Admit")
        asked = grants.for_time if line.attempt else grants.for_start
        form = FormScreen(
            tr("Admit {name}", name=line.trainee.label),
            body,
            asked,
            action,
            side_by_side=grants.for_time,
        )
        form.setFocusProxy(form.submit)
        if not line.attempt:
            grants.show_limit(self._app.records, exam, line.trainee)
        self._ask(
            form,
            lambda records, values: self._room.admit(
                records, self._session, request, **grants_in(values)
            ),
        )

    def _give_time(self, line: RoomLine) -> None:
        request, name = line.request, line.trainee.label
        assert request
        asked = GrantFields(
            (line.attempt or self._exam).blueprint, tr("Reason for extra time")
        ).for_time
        form = FormScreen(tr("Extra time for {name}", name=name), [], asked, tr("Give extra time"))
        self._ask(
            form,
            lambda records, values: give_extra_time(
                records, self._session, self._exam, request, **values
            ),
        )

    def _void(self, line: RoomLine) -> None:
        request = line.request
        assert request
        self._ask(
            void_form(line.trainee.label),
            lambda records, values: void_admitted(
                records, self._session, request, values["reason"]
            ),
        )

    def _close(self) -> None:
        text = tr(
            "Nobody can join after this. You can then sign off the passed exams on the Exams page."
        )
        fill_in(
            self._app,
            FormScreen(tr("Close the exam"), [text], {}, tr("Close the exam")),
            lambda records, _: self._room.end(records, self._session),
            lambda _: self._go_back(),
            self._worker,
        )

    def _go_back(self) -> None:
        self._app.navigator.show_supervisor(self._session, "exams")

    def _stop(self) -> None:
        self._timer.stop()
        self._worker.run(lambda _: self._room.close(), self, lambda _: None)
        self._worker.stop(_TIMEOUT_AT_CLOSE_SECONDS)
