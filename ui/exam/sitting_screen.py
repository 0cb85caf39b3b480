"""The screen of an exam: questions and a clock, with no feedback."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trainer.exams.sitting import Sitting
from trainer.i18n.formats import countdown_text
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import dotted, sentences
from trainer.questions.feedback import answer_words
from trainer.questions.model import Answer
from ui.app.screen import Busy
from ui.question.entry_panel import EntryPanel
from ui.question.saving import SavingPanel
from ui.question.table_screen import TableScreen
from ui.widgets import colours
from ui.widgets.buttons import ENTER_KEYS, PRIMARY, QUIET, Button, keyed_button, keyless
from ui.widgets.guard import Guard
from ui.widgets.keyboard import meant_key
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, column, row
from ui.widgets.zoom import sized

_TICK_MS = 200
_PREPARE_AFTER_MS = 30
_LAST_MINUTE_MS = 60_000


class HandInPanel(QWidget):
    """Handing in early takes H, so that a stray Esc before an Enter cannot end an exam."""

    def __init__(self, hand_in: Callable[[], object], go_back: Callable[[], object]) -> None:
        super().__init__()
        self._guard = Guard()
        self._is_early = False
        self._headline = Label(role="headline")
        self._warning = Label(wrap=True)
        self._hand_in = keyless(Button(tr("Finish the exam"), hand_in, look=PRIMARY))
        self._back = keyless(Button("", go_back))
        self.setLayout(
            column(self._headline, self._warning, SPACE, row(self._hand_in, self._back, SPACE))
        )

    def offer(self, unanswered: int) -> None:
        self._is_early = bool(unanswered)
        self._guard.raise_()
        self._headline.setText(
            tr("Finish before you have answered every question?")
            if unanswered
            else tr("You have answered every question")
        )
        lost = tr_plural(
            "{count} question is not answered, and will count as wrong.",
            "{count} questions are not answered, and will count as wrong.",
            unanswered,
        )
        self._warning.setText(
            sentences(lost if unanswered else "", tr("The clock is still running."))
        )
        self._hand_in.relabel(tr("Finish the exam"), "H" if unanswered else "Enter")
        if unanswered:
            self._back.relabel(tr("Go back"), "Esc")
        else:
            self._back.relabel(tr("Change the last answer"), "F2")

    def take_key(self, event: QKeyEvent) -> None:
        is_meant = meant_key(event) == Qt.Key.Key_H or (
            event.key() in ENTER_KEYS and not self._is_early
        )
        if is_meant and not event.isAutoRepeat() and not self._guard.is_up:
            self._hand_in.click()


class ExamScreen(TableScreen):
    busy = Busy.EXAMINING
    finished = Signal()

    def __init__(self, sitting: Sitting, name: str, *, hands_itself_in: bool = False) -> None:
        self._change = self._bar_button(tr("Change last answer"), self._change_last, "F2")
        self._skip = self._bar_button(tr("Skip"), self._skip_question, "F3")
        hand_in = self._bar_button(tr("Finish the exam"), self._toggle_hand_in, "Esc")
        clock = sized(Label(role="headline"), width=92)
        kind = tr("Practice exam") if sitting.attempt.is_mock else tr("Exam")
        super().__init__(f"{kind}  ·  {name}", self._change, self._skip, hand_in, clock)
        self.sitting, self.clock = sitting, clock
        clock.setAccessibleName(tr("Time left"))
        self._hands_itself_in = hands_itself_in
        self._guard = Guard()
        self.entry = EntryPanel(sitting.house)
        self.saving = SavingPanel(self._wait_to_save)
        self.hand_in = HandInPanel(lambda: self._do(sitting.hand_in), self._go_back)
        for panel in (self.entry, self.saving, self.hand_in):
            self.panels.addWidget(panel)
        self.entry.answered.connect(self._submit)
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self.tick)
        self._ticks.start()
        sitting.start_clock()
        self.show_table(sitting.question(sitting.position or len(sitting.questions)))
        QTimer.singleShot(0, self, self._go_on)

    def tick(self) -> None:
        self.sitting.tick()
        left = self.sitting.left_ms
        if countdown_text(left) != self.clock.text():
            self.clock.say(countdown_text(left), colours.WRONG if left <= _LAST_MINUTE_MS else None)
        if not left:
            self._do(self.sitting.hand_in)

    def may_close(self) -> bool:
        self.sitting.checkpoint()
        return self.saving.may_abandon()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        panel = self.panels.currentWidget()
        if panel is self.entry:
            self.entry.take_key(event)
        elif panel is self.hand_in:
            self.hand_in.take_key(event)

    def _submit(self, entry: Answer) -> None:
        self._do(lambda: self.sitting.submit(entry))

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
        if self.table.isHidden():
            self.show_cards(True)
        self._go_on()

    def _go_on(self) -> None:
        sitting, position = self.sitting, self.sitting.position
        self._guard.raise_()
        self._show_status()
        if sitting.is_finished:
            self._ticks.stop()
            self.finished.emit()
        elif not sitting.left_ms or (position is None and self._hands_itself_in):
            self._do(sitting.hand_in)
        elif position is None:
            self._offer_hand_in()
        else:
            self._ask(position)

    def _ask(self, position: int) -> None:
        sitting, question = self.sitting, self.sitting.question(position)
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
        sitting, count = self.sitting, len(self.sitting.questions)
        where = (
            tr("Question {number} of {total}", number=sitting.position, total=count)
            if sitting.position
            else ""
        )
        self.status.setText(
            dotted(where, tr("Not answered: {number}", number=len(sitting.waiting)))
        )
        self.progress.show_share(sitting.answered / count)
        self.clock.setText(countdown_text(sitting.left_ms))
        self._change.setEnabled(sitting.answered > 0)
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
        self.hand_in.offer(len(self.sitting.waiting))
        self.show_panel(self.hand_in)

    def _go_back(self) -> None:
        if self.sitting.position is None:
            self.sitting.change_last()
        self._go_on()
