"""The screen of an exam: questions and a clock, with no feedback."""

from collections.abc import Callable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trainer.exams.adaptive_sitting import AdaptiveSitting
from trainer.exams.sitting import Sitting
from trainer.i18n.formats import countdown_text
from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted
from trainer.questions.feedback import answer_words
from trainer.questions.model import Answer, Question
from ui.app.screen import Busy
from ui.exam.panels import HandInPanel, NextPartPanel
from ui.question.entry_panel import EntryPanel
from ui.question.saving import SavingPanel
from ui.question.table_screen import TableScreen
from ui.widgets import colours
from ui.widgets.buttons import QUIET, Button, keyed_button, keyless
from ui.widgets.dialogs import confirm
from ui.widgets.guard import Guard
from ui.widgets.labels import Label
from ui.widgets.zoom import sized

_TICK_MS = 200
_PREPARE_AFTER_MS = 30
_LAST_MINUTE_MS = 60_000


class ExamScreen(TableScreen):
    busy = Busy.EXAMINING
    finished = Signal()

    def __init__(self, sitting: Sitting, name: str, *, hands_itself_in: bool = False) -> None:
        self._change = self._bar_button(tr("Change last answer"), self._change_last, "F2")
        self._skip = self._bar_button(tr("Skip"), self._skip_question, "F3")
        self._adaptive = sitting if isinstance(sitting, AdaptiveSitting) else None
        finish = tr("Finish this part") if self._adaptive else tr("Finish the exam")
        self._finish = hand_in = self._bar_button(finish, self._toggle_hand_in, "Esc")
        clock = sized(Label(role="headline"), width=92)
        kind = tr("Practice exam") if sitting.attempt.is_mock else tr("Exam")
        super().__init__(f"{kind}  ·  {name}", self._change, self._skip, hand_in, clock)
        self.sitting, self.clock = sitting, clock
        clock.setAccessibleName(tr("Time left"))
        self._hands_itself_in = hands_itself_in
        self._guard = Guard()
        self.entry = EntryPanel(sitting.house)
        self.use_entry(self.entry)
        self.saving = SavingPanel(self._wait_to_save)
        give_up = self._give_up if self._adaptive else None
        self.hand_in = HandInPanel(lambda: self._do(sitting.hand_in), self._go_back, give_up)
        self.next_part = NextPartPanel(self._begin_part, self._give_up)
        self._asked: Question | None = None
        for panel in (self.entry, self.saving, self.hand_in, self.next_part):
            self.panels.addWidget(panel)
        self.entry.answered.connect(self._submit)
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self.tick)
        self._ticks.start()
        sitting.start_clock()
        self.show_table(sitting.question(sitting.position or len(sitting.form)))
        QTimer.singleShot(0, self, self._go_on)

    def tick(self) -> None:
        self.sitting.tick()
        left = self.sitting.left_ms
        if countdown_text(left) != self.clock.text():
            self.clock.say(countdown_text(left), colours.WRONG if left <= _LAST_MINUTE_MS else None)
        position = self.sitting.position
        if not left:
            self._do(self.sitting.hand_in)
        elif (
            position
            and self.panels.currentWidget() is self.entry
            and self.sitting.question(position) is not self._asked
        ):
            # The PC slept, and the question was drawn again.
            self.entry.clear()
            self._go_on()

    def may_close(self) -> bool:
        self.sitting.checkpoint()
        return self.saving.may_abandon()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        panel = self.panels.currentWidget()
        if panel is self.entry:
            self.entry.take_key(event)
        elif panel is self.hand_in:
            self.hand_in.take_key(event)
        elif panel is self.next_part:
            self.next_part.take_key(event)

    def _submit(self, entry: Answer) -> None:
        self._do(lambda: self.sitting.submit(entry))

    def _begin_part(self) -> None:
        if self._adaptive:
            self._do(self._adaptive.begin_part)

    def _give_up(self) -> None:
        text = tr("The exam ends now, and you do not pass. You cannot undo this.")
        if self._adaptive and confirm(
            self, tr("Give up the exam?"), text, yes=tr("Give up"), no=tr("Continue the exam")
        ):
            self._do(self._adaptive.give_up)

    def _do(self, step: Callable[[], None]) -> None:
        if not self.saving.is_waiting and not self.sitting.is_finished:
            step()
            self.saving.save(self._save)

    def _wait_to_save(self, panel: QWidget) -> None:
        """The clock stands still, so there must be no question to think about."""
        self.show_cards(False)
        self.show_panel(panel)

    def _save(self) -> None:
        self.sitting.save()
        self._go_on()

    def _go_on(self) -> None:
        sitting, position = self.sitting, self.sitting.position
        self._guard.raise_()
        self._show_status()
        if self.table.isHidden() != sitting.is_between_parts:
            self.show_cards(not sitting.is_between_parts)
        if sitting.is_finished:
            self._ticks.stop()
            self.finished.emit()
        elif self._adaptive and sitting.is_between_parts:
            self.entry.clear()
            self.next_part.announce(self._adaptive)
            self.show_panel(self.next_part)
        elif not sitting.left_ms or (position is None and self._hands_itself_in):
            self._do(sitting.hand_in)
        elif position is None:
            self._offer_hand_in()
        else:
            self._ask(position)

    def _ask(self, position: int) -> None:
        sitting, question = self.sitting, self.sitting.question(position)
        self._asked = question
        self.show_table(question)
        self.show_panel(self.entry)
        self.entry.ask(question)
        if sitting.is_changing:
            given = answer_words(sitting.house, sitting.entry(position))
            self.entry.hint.say(
                tr("Your answer: {answer}. Answer again, or press F2 to keep it.", answer=given),
                colours.GOLD,
            )
        QTimer.singleShot(_PREPARE_AFTER_MS, self, self._prepare_next_table)

    def _prepare_next_table(self) -> None:
        for position in self.sitting.waiting[1:2]:
            self.prepare_table(self.sitting.question(position))

    def _show_status(self) -> None:
        sitting, positions = self.sitting, self.sitting.positions
        where = (
            tr("Question {number} of {total}", number=sitting.position, total=len(sitting.form))
            if sitting.position
            else ""
        )
        part = tr("Part {number}", number=self._adaptive.part + 1) if self._adaptive else ""
        self.status.setText(
            dotted(part, where, tr("Not answered: {number}", number=len(sitting.waiting)))
            if positions
            else ""
        )
        self.progress.show_share(1 - len(sitting.waiting) / max(len(positions), 1))
        self.clock.setText(countdown_text(sitting.left_ms))
        self._change.setEnabled(sitting.last_answered is not None)
        self._finish.setEnabled(bool(positions))
        self._skip.setEnabled(len(sitting.waiting) > 1 and not sitting.is_changing)

    def _bar_button(self, text: str, action: Callable[[], None], key: str) -> Button:
        return keyless(keyed_button(text, lambda: self._unless_guarded(action), key, QUIET))

    def _unless_guarded(self, action: Callable[[], None]) -> None:
        if not self._guard.is_up and not self.saving.is_waiting:
            action()

    def _change_last(self) -> None:
        self.entry.clear()
        self.sitting.change_last()
        self._go_on()

    def _skip_question(self) -> None:
        self.entry.clear()
        self._do(self.sitting.skip)

    def _toggle_hand_in(self) -> None:
        if self.panels.currentWidget() is self.hand_in:
            self._go_on()
        else:
            self._offer_hand_in()

    def _offer_hand_in(self) -> None:
        self.hand_in.offer(
            len(self.sitting.waiting), may_change=self.sitting.last_answered is not None
        )
        self.show_panel(self.hand_in)

    def _go_back(self) -> None:
        if self.sitting.position is None:
            self.sitting.change_last()
        self._go_on()
