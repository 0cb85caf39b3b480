"""A run of questions, with feedback after each."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from trainer.clock import TICK_MS
from trainer.marking import Mark
from trainer.practice.run import Run
from trainer.questions import Answer
from trainer.reports.words import seconds_words
from ui.asking import keys
from ui.asking.entry_panel import EntryPanel
from ui.asking.feedback_panel import FeedbackPanel
from ui.asking.saving import SavingPanel
from ui.asking.table_screen import TableScreen
from ui.widgets.buttons import PRIMARY, QUIET, Button, keyless, shortcut
from ui.widgets.guard import Guard

RIGHT_ANSWER_MS = 300
_PREPARE_AFTER_MS = 30


class PracticeScreen(TableScreen):
    finished = Signal()
    rule_wanted = Signal(object)
    """A `Topic` of the rulebook."""

    def __init__(self, run: Run, counted_as: str = "Question") -> None:
        finish = keyless(Button("Finish", hint="Esc", look=QUIET))
        super().__init__("", finish)
        self.run, self._counted_as = run, counted_as
        self.mark: Mark | None = None
        """Set while feedback is on show."""
        self._guard = Guard()
        self.entry = EntryPanel(run.questions.house)
        self.feedback = FeedbackPanel(
            keyless(Button("Next", self._go_on_if_meant, "Space  or  /", PRIMARY)),
            keyless(Button("Show the rule", self._show_rule, "F1")),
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
        ticks.timeout.connect(run.tick)
        ticks.start()
        self.entry.answered.connect(self._submit)
        finish.clicked.connect(self._finish)
        shortcut(self, "Esc", self._finish)
        shortcut(self, "F1", self._show_rule)
        self.go_on()

    def may_close(self) -> bool:
        return self.saving.may_abandon()

    def go_on(self) -> None:
        self._move_on.stop()
        self._prepare.stop()
        if self.run.is_over:
            self.finished.emit()
            return
        question, self.mark = self.run.question, None
        self.title.setText(f"{question.drill.title}  ·  {self.run.trainee.name}")
        self._show_status(self.run.answered + 1)
        self.show_table(question)
        self.show_panel(self.entry)
        self.entry.ask(question)
        self.run.begin()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.mark is None and not self.saving.is_waiting:
            self.entry.take_key(event)
        elif not keys.is_next(event):
            self.entry.type_ahead(event)
        elif self.mark and not self.mark.is_right and not event.isAutoRepeat():
            self._go_on_if_meant()

    def _submit(self, entry: Answer) -> None:
        self.run.submit(entry)
        self.saving.save(lambda: self._show_feedback(self.run.save()))

    def _show_feedback(self, mark: Mark) -> None:
        self.mark, question = mark, mark.question
        self.title.setText(
            f"{question.drill.title}: {question.skill_title}  ·  {self.run.trainee.name}"
        )
        self._show_status(self.run.answered)
        self.feedback.show_mark(mark, briefly=mark.is_right)
        self.show_panel(self.feedback)
        self._guard.raise_()
        self._prepare.start()
        if mark.is_right:
            self._move_on.start()

    def _show_status(self, number: int) -> None:
        run = self.run
        parts = [f"{self._counted_as} {number} of {run.count}", f"{run.correct} right"]
        if run.mean_ms is not None:
            parts.append(f"{seconds_words(run.mean_ms)} each")
        self.status.setText("      ".join(parts))
        self.progress.show_share(run.answered / run.count)

    def _prepare_next_table(self) -> None:
        if not self.run.is_over:
            self.prepare_table(self.run.question)

    def _go_on_if_meant(self) -> None:
        if not self._guard.is_up:
            self.go_on()
            # Digits typed over a miss may have been meant for it, so new ones replace them.
            self.entry.amount.selectAll()

    def _show_rule(self) -> None:
        if self.mark and not self.mark.is_right:
            question = self.mark.question
            self.rule_wanted.emit(question.drill.explain(question.situation).topic)

    def _finish(self) -> None:
        if self.may_close():
            self._move_on.stop()
            self.finished.emit()
