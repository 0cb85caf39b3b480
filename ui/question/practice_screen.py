"""A run of questions, with feedback after each."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from trainer.base.clock import TICK_MS
from trainer.i18n.formats import countdown_text, duration_text, seconds_text
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import dotted
from trainer.practice.run import Run
from trainer.practice.sprint import SPRINT_MS, Sprint
from trainer.questions.marking import Mark
from trainer.questions.model import Answer, Question
from ui.app.screen import Busy
from ui.question import keys
from ui.question.entry_panel import EntryPanel
from ui.question.feedback_panel import FeedbackPanel
from ui.question.saving import SavingPanel
from ui.question.table_screen import TableScreen
from ui.widgets.buttons import PRIMARY, QUIET, Button, keyed_button, keyless, shortcut
from ui.widgets.guard import Guard
from ui.widgets.labels import Label

RIGHT_ANSWER_MS = 300
_QUESTION = Message("Question {number} of {total}")
_PREPARE_AFTER_MS = 30


class PracticeScreen(TableScreen):
    """Its controller covers it with a lesson, a rule or a pause, and then calls `resume`."""

    busy = Busy.ASKING
    uses_f1 = True
    finished = Signal()
    rule_wanted = Signal(object)
    """A `Topic` of the rulebook."""
    lesson_wanted = Signal(object, str)
    """A `Question` on the lesson's skill, and the words for leaving the lesson."""
    pause_wanted = Signal()
    timer_toggled = Signal(bool)

    def __init__(
        self,
        run: Run,
        position: Message = _QUESTION,
        *,
        chips_only: bool = False,
        shows_timer: bool = True,
    ) -> None:
        pause = keyless(keyed_button(tr("Pause"), self._pause, "F2", QUIET))
        timer = keyless(keyed_button(tr("Timer"), self._toggle_timer, "F3", QUIET))
        finish = keyless(keyed_button(tr("Finish"), self._finish, "Esc", QUIET))
        super().__init__("", pause, timer, finish)
        self.run, self._position, self._shows_timer = run, position, shows_timer
        self.mark: Mark | None = None
        """Set while feedback is on show."""
        self._last_asked: Question | None = None
        self._waits = self._is_suspended = False
        self._aside = ""
        self._guard = Guard()
        self.entry = EntryPanel(run.questions.house, chips_only=chips_only)
        self.feedback = FeedbackPanel(
            keyless(
                Button(
                    tr("Next"),
                    self._go_on_unless_guarded,
                    keys.either_key(tr("Space"), "/"),
                    PRIMARY,
                )
            ),
            keyless(
                Button(
                    tr("Show the lesson") if run.has_lessons else tr("Show the rule"),
                    self._help,
                    "F1",
                )
            ),
        )
        self.saving = SavingPanel(self.show_panel)
        for panel in (self.entry, self.feedback, self.saving):
            self.panels.addWidget(panel)
        self._move_on = QTimer(self, singleShot=True, interval=RIGHT_ANSWER_MS)
        self._move_on.setTimerType(Qt.TimerType.PreciseTimer)
        self._move_on.timeout.connect(self.go_on)
        self._prepare = QTimer(self, singleShot=True, interval=_PREPARE_AFTER_MS)
        self._prepare.timeout.connect(self._prepare_next_table)
        ticks = QTimer(self, interval=TICK_MS)
        ticks.timeout.connect(self.tick)
        ticks.start()
        self.entry.answered.connect(self._submit)
        self.use_entry(self.entry)
        for button in (pause, timer):
            button.setVisible(run.may_pause)
        shortcut(self, "F1", self._help)

    def may_close(self) -> bool:
        return self.saving.may_abandon()

    def offer_lesson(self) -> None:
        """For someone who is new to the drill. The offer goes with the first answer."""
        self._last_asked = self.run.question
        self.banner.addWidget(Label(tr("This drill is new to you."), "strong"), 1)
        self.banner.addWidget(keyless(Button(tr("Show the lesson"), self._help, "F1", PRIMARY)))
        self.show_banner(True)

    def go_on(self) -> None:
        """Asks the next question. The controller calls this for the first one."""
        self._move_on.stop()
        self._prepare.stop()
        self.show_banner(False)
        if self.run.is_over:
            self.finished.emit()
            return
        step, self.mark = self.run.step, None
        self._aside = step.aside
        aid = tr("Totals are shown to help you") if step.shows_figures else ""
        self.title.setText(dotted(step.question.drill.title, self.run.trainee.name, aid))
        self.show_table(step.question, step.shows_figures)
        # Asked while hidden, or Qt lays the panel out again for each call that appears.
        self.entry.ask(step.question)
        self.show_panel(self.entry)
        self.entry.focus_amount()
        self.run.begin()
        self._show_status()
        if step.after_lesson:
            self.entry.clear()
            self._suspend()
            self.lesson_wanted.emit(step.question, tr("Try a question"))

    def resume(self) -> None:
        self._is_suspended = False
        self.run.resume()
        if self.mark is None:
            self.entry.ask(self.run.question)
            if self.run.step.after_lesson:
                self.run.begin()
        elif not self._waits:
            self.go_on()

    def tick(self) -> None:
        self.run.tick()
        if self.mark is None and not self.saving.is_waiting and not self._is_suspended:
            self._show_status()
            if self.run.is_over:
                self._finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.mark is None and not self.saving.is_waiting:
            self.entry.take_key(event)
        elif not keys.is_next(event):
            self.entry.type_ahead(event)
        elif self.mark and self._waits and not event.isAutoRepeat():
            self._go_on_unless_guarded()

    def _submit(self, entry: Answer) -> None:
        self.run.submit(entry)
        self.saving.save(lambda: self._show_feedback(self.run.save()))

    def _show_feedback(self, mark: Mark) -> None:
        self.mark, question = mark, mark.question
        remark = self.entry.clumsy if mark.is_right else ""
        self._last_asked, self._waits = question, bool(remark) or not mark.is_right
        self.title.setText(
            dotted(question.drill.title, question.skill_title, self.run.trainee.name)
        )
        self._show_status()
        self.feedback.show_mark(mark, briefly=not self._waits, remark=remark, aside=self._aside)
        self.show_panel(self.feedback)
        if (
            question.framing.marked_once_answered is None
            and self.table.scene
            and self.table.scene.has_rings
        ):
            self.lay_answers(mark)
        else:
            self.show_answered(mark)
        self._guard.raise_()
        self._prepare.start()
        if not self._waits:
            self._move_on.start()

    def _show_status(self) -> None:
        run = self.run
        if isinstance(run, Sprint):
            parts = [
                tr("Score: {score}", score=run.score),
                tr("Time left: {time}", time=countdown_text(run.left_ms)),
            ]
            done = 1 - run.left_ms / SPRINT_MS
        else:
            number, done = run.answered + (self.mark is None), run.answered / run.count
            parts = [
                self._position(number=number, total=run.count),
                tr("Correct: {number}", number=run.correct),
            ]
            if self._shows_timer:
                parts.append(duration_text(run.question_ms))
                if run.mean_ms:
                    parts.append(tr("Average: {time}", time=seconds_text(run.mean_ms)))
        self.status.setText("      ".join(parts))
        self.progress.show_share(done)

    def _prepare_next_table(self) -> None:
        if not self.run.is_over:
            self.prepare_table(self.run.question, self.run.step.shows_figures)

    def _go_on_unless_guarded(self) -> None:
        if not self._guard.is_up:
            self.go_on()
            # Digits typed over a miss may have been meant for it, so new ones replace them.
            self.entry.amount.selectAll()

    def _suspend(self, *, for_help: bool = False) -> None:
        self._is_suspended = True
        self._move_on.stop()
        self.run.pause(for_help=for_help)

    def _help(self) -> None:
        """A right answer is soon gone, so its lesson can still be had from the next question."""
        asked, is_open = self._last_asked, self.mark is None
        if asked is None or self.saving.is_waiting:
            return
        if self.run.has_lessons and (self.run.may_pause or not is_open):
            self._suspend(for_help=is_open)
            self.lesson_wanted.emit(asked, tr("Back"))
        elif self._waits and not is_open:
            self.rule_wanted.emit(asked.explanation.topic)

    def _pause(self) -> None:
        if not self.saving.is_waiting:
            self._suspend()
            self.pause_wanted.emit()

    def _toggle_timer(self) -> None:
        self._shows_timer = not self._shows_timer
        self._show_status()
        self.timer_toggled.emit(self._shows_timer)

    def _finish(self) -> None:
        if self.may_close():
            self._is_suspended = True
            self._move_on.stop()
            self.finished.emit()
