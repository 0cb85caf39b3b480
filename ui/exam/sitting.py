"""Leads a trainee through an exam's briefing, warm-up, questions and result."""

from collections.abc import Callable

from drills.registry import DRILLS
from trainer.exams.attempt_text import terms_words
from trainer.exams.sitting import Sitting
from trainer.i18n.formats import countdown_text
from trainer.i18n.prose import counted
from trainer.practice.run import WARM_UPS, WarmUp
from ui.app.context import AppContext
from ui.app.screen import Busy
from ui.exam.results import show_result
from ui.exam.sitting_screen import ExamScreen
from ui.frames.form import FormScreen
from ui.question.practice_screen import PracticeScreen
from ui.question.review import show_rules

_HOW = (
    "There is no feedback until the end. F2 changes your last answer, and F3 skips a question "
    "until the end. What is unanswered when the time is up counts as wrong."
)


class SittingController:
    """Keeps one screen of its own on the window, and calls `then` once that is gone."""

    def __init__(self, app: AppContext, sitting: Sitting, then: Callable[[], object]) -> None:
        self._app, self._sitting, self._then = app, sitting, then
        self._trainee = app.records.trainees.get(sitting.attempt.trainee)

    def brief(self) -> None:
        sitting = self._sitting
        if sitting.answered or sitting.used_ms:
            left = (
                f"{counted(len(sitting.waiting), 'question')} and {countdown_text(sitting.left_ms)}"
            )
            text = f"You have {left} left. The clock starts when you go on."
            self._app.navigator.push(self._notice(text, "Go on", self._sit))
        else:
            text = f"First come {WARM_UPS} warm-up questions, which do not count."
            self._app.navigator.push(self._notice(text, "Start the warm-up", self._warm_up))

    def sit_at_once(self) -> None:
        """Skips the briefing and the warm-up. The last answer hands the exam in."""
        self._app.navigator.push(self._exam(hands_itself_in=True))

    def _notice(self, text: str, action: str, go_on: Callable[[], None]) -> FormScreen:
        attempt = self._sitting.attempt
        title = f"{'Mock exam' if attempt.is_mock else 'Exam'} for {self._trainee.label}"
        terms = (
            f"{self._sitting.house.name}. {terms_words(attempt.blueprint, attempt.extra_minutes)}"
        )
        # Leaving a real exam takes a supervisor to undo, so no stray key can do it.
        cancel = "Leave" if attempt.is_mock else ""
        form = FormScreen(title, [terms, _HOW, text], {}, action, cancel=cancel)
        form.busy = Busy.EXAMINING
        form.submitted.connect(lambda: go_on())
        form.cancelled.connect(lambda: self._leave())
        return form

    def _warm_up(self) -> None:
        app, house = self._app, self._sitting.house
        screen = PracticeScreen(WarmUp(app.records, self._trainee, DRILLS, house), "Warm-up")
        ready = "The warm-up is over. The clock starts when you begin."
        screen.finished.connect(
            lambda: app.navigator.replace(self._notice(ready, "Begin the exam", self._sit))
        )
        screen.rule_wanted.connect(lambda topic: show_rules(app, house, topic))
        app.navigator.replace(screen)
        screen.go_on()

    def _sit(self) -> None:
        self._app.navigator.replace(self._exam(hands_itself_in=False))

    def _exam(self, *, hands_itself_in: bool) -> ExamScreen:
        screen = ExamScreen(self._sitting, self._trainee.name, hands_itself_in=hands_itself_in)
        screen.finished.connect(lambda: self._show_result())
        return screen

    def _show_result(self) -> None:
        if not self._sitting.attempt.is_mock:
            self._app.scheduler.back_up_and_sync_soon()
        self._app.navigator.pop()
        show_result(self._app, self._sitting.id, self._then, is_own=True)

    def _leave(self) -> None:
        self._app.navigator.pop()
        self._then()
