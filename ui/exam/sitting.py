"""Leads a trainee through an exam's briefing, warm-up, questions and result."""

from collections.abc import Callable

from drills.registry import DRILLS
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.attempt_text import terms_words
from trainer.exams.invigilation import ApprovedExam
from trainer.exams.sitting import Sitting
from trainer.i18n.formats import countdown_text
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import dotted
from trainer.practice.run import WARM_UPS, WarmUp
from ui.app.context import AppContext
from ui.app.screen import Busy
from ui.exam.results import show_result
from ui.exam.seat_link import SeatLink
from ui.exam.sitting_screen import ExamScreen
from ui.frames.form import FormScreen
from ui.question.practice_screen import PracticeScreen
from ui.question.review import show_rules

_HOW = Message(
    "You see your results only at the end. Press F2 to change your last answer. "
    "Press F3 to skip a question until the end. "
    "When the time is over, every question without an answer counts as wrong."
)
_HOW_IN_PARTS = Message(
    "After each part you see how many answers were wrong. Within a part, press F2 to change your "
    "last answer, or F3 to skip a question until the end. "
    "When the time for a part is over, every question without an answer counts as wrong."
)
_WARM_UP = Message("Warm-up question {number} of {total}")


class SittingController:
    """Keeps one screen of its own on the window, and calls `then` once that is gone.

    An `ApprovedExam` is stored only when the trainee begins it, so until then it can be cancelled.
    """

    def __init__(
        self,
        app: AppContext,
        exam: Sitting | ApprovedExam,
        then: Callable[[], object],
        link: SeatLink | None = None,
    ) -> None:
        self._app, self._exam, self._then = app, exam, then
        self._link = link
        self._terms = exam.attempt if isinstance(exam, Sitting) else exam
        self._is_mock = isinstance(exam, Sitting) and exam.attempt.is_mock
        self._trainee = app.records.trainees.get(self._terms.trainee)
        app.languages.speak_to(self._trainee.id)

    def brief(self) -> None:
        exam = self._exam
        if isinstance(exam, Sitting) and exam.is_between_parts:
            text = tr("You have finished a part of this exam, and the next part is waiting.")
            self._app.navigator.push(self._notice(text, tr("Continue"), self._begin))
        elif isinstance(exam, Sitting) and (exam.answered or exam.used_ms):
            text = tr(
                "Questions left: {number}. Time left: {time}. The clock starts when you continue.",
                number=len(exam.waiting),
                time=countdown_text(exam.left_ms),
            )
            self._app.navigator.push(self._notice(text, tr("Continue"), self._begin))
        else:
            text = tr(
                "First you get {number} warm-up questions. They do not count.", number=WARM_UPS
            )
            self._app.navigator.push(self._notice(text, tr("Start the warm-up"), self._warm_up))

    def sit_at_once(self) -> None:
        """Skips the briefing and the warm-up. The last answer hands the exam, or its part, in."""
        assert isinstance(self._exam, Sitting)
        self._app.navigator.push(self._screen(self._exam, hands_itself_in=True))

    def _notice(self, text: str, action: str, go_on: Callable[[], None]) -> FormScreen:
        name, terms = self._trainee.label, self._terms
        title = (
            tr("Practice exam for {name}", name=name)
            if self._is_mock
            else tr("Exam for {name}", name=name)
        )
        rules = tr("House rules: {house}.", house=self._exam.house.name)
        how = _HOW_IN_PARTS() if terms.blueprint.adaptive else _HOW()
        rules = dotted(terms.blueprint.label, rules)
        body = [rules, terms_words(terms.blueprint, terms.extra_time), how, text]
        # Leaving a real exam that has begun takes a supervisor to undo, so no stray key can do it.
        cancel = tr("Leave") if self._is_mock else ""
        if isinstance(self._exam, ApprovedExam):
            cancel = tr("Cancel the exam")
            body.append(
                tr(
                    "If you are not {name}, cancel the exam. That does not use an attempt.",
                    name=name,
                )
            )
        form = self._form = FormScreen(title, body, {}, action, cancel=cancel)
        form.busy = Busy.EXAMINING
        form.submitted.connect(lambda: go_on())
        form.cancelled.connect(lambda: self._leave())
        return form

    def _warm_up(self) -> None:
        app, house = self._app, self._exam.house
        screen = PracticeScreen(WarmUp(app.records, self._trainee, DRILLS, house), _WARM_UP)
        ready = tr("The warm-up is finished. The clock starts when you begin.")
        screen.finished.connect(
            lambda: app.navigator.replace(self._notice(ready, tr("Begin the exam"), self._begin))
        )
        screen.rule_wanted.connect(lambda topic: show_rules(app, house, topic))
        app.navigator.replace(screen)
        screen.go_on()

    def _begin(self) -> None:
        app, exam, form = self._app, self._exam, self._form
        if isinstance(exam, Sitting):
            self._sit(exam)
            return
        form.show_busy()
        app.background.run(
            exam.begin,
            form,
            lambda id_: self._sit(open_sitting(app.records, id_, DRILLS, exam.signer)),
            form.refuse,
        )

    def _sit(self, sitting: Sitting) -> None:
        if self._link:
            self._link.follow(sitting)
        self._app.navigator.replace(self._screen(sitting, hands_itself_in=False))

    def _screen(self, sitting: Sitting, *, hands_itself_in: bool) -> ExamScreen:
        screen = ExamScreen(sitting, self._trainee.name, hands_itself_in=hands_itself_in)
        screen.finished.connect(lambda: self._show_result(sitting))
        return screen

    def _show_result(self, sitting: Sitting) -> None:
        if self._link:
            self._link.report()
        if not self._is_mock:
            self._app.scheduler.back_up_and_sync_soon()
        self._app.navigator.pop()
        show_result(self._app, sitting.id, self._then, is_own=True)

    def _leave(self) -> None:
        if self._link:
            self._link.stop()
        self._app.navigator.pop()
        self._then()
