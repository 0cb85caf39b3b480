"""What an exam shows in place of a question: handing in, and the pause between two parts."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trainer.exams.adaptive_sitting import AdaptiveSitting
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import sentences
from ui.widgets.buttons import ENTER_KEYS, PRIMARY, QUIET, Button, keyless
from ui.widgets.guard import Guard
from ui.widgets.keyboard import meant_key
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, column, row


class HandInPanel(QWidget):
    """Handing in early takes H, so that a stray Esc before an Enter cannot end an exam."""

    def __init__(
        self,
        hand_in: Callable[[], object],
        go_back: Callable[[], object],
        give_up: Callable[[], object] | None,
    ) -> None:
        """Only an adaptive exam can be given up, and there `hand_in` ends only a part."""
        super().__init__()
        self._guard = Guard()
        self._is_early = False
        self._headline = Label(role="headline")
        self._warning = Label(wrap=True)
        self._action = tr("Finish this part") if give_up else tr("Finish the exam")
        self._hand_in = keyless(Button(self._action, hand_in, look=PRIMARY))
        self._back = keyless(Button("", go_back))
        self._give_up = [_give_up_button(give_up)] if give_up else []
        buttons = row(self._hand_in, self._back, SPACE, *self._give_up)
        self.setLayout(column(self._headline, self._warning, SPACE, buttons))

    def offer(self, unanswered: int, *, may_change: bool = True) -> None:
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
        self._hand_in.relabel(self._action, "H" if unanswered else "Enter")
        self._back.setVisible(bool(unanswered) or may_change)
        if unanswered:
            self._back.relabel(tr("Go back"), "Esc")
        else:
            self._back.relabel(tr("Change the last answer"), "F2")

    def take_key(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or self._guard.is_up:
            return
        if meant_key(event) == Qt.Key.Key_H or (event.key() in ENTER_KEYS and not self._is_early):
            self._hand_in.click()
        elif meant_key(event) == Qt.Key.Key_G and self._give_up:
            self._give_up[0].click()


class NextPartPanel(QWidget):
    def __init__(self, begin: Callable[[], object], give_up: Callable[[], object]) -> None:
        super().__init__()
        self._guard = Guard()
        self._headline, self._state = Label(role="headline"), Label(wrap=True)
        self._begin = keyless(Button(tr("Start the next part"), begin, tr("Space"), PRIMARY))
        self._give_up = _give_up_button(give_up)
        self.setLayout(
            column(self._headline, self._state, SPACE, row(self._begin, SPACE, self._give_up))
        )

    def announce(self, sitting: AdaptiveSitting) -> None:
        self._guard.raise_()
        misses = len(sitting.misses)
        self._headline.setText(
            tr(
                "Part {number}: {questions} more questions",
                number=sitting.part + 2,
                questions=sitting.rule.block,
            )
        )
        so_far = tr_plural(
            "You have {count} wrong answer so far.",
            "You have {count} wrong answers so far.",
            misses,
        )
        left = tr_plural(
            "With no more wrong answers, you pass after {count} more part.",
            "With no more wrong answers, you pass after {count} more parts.",
            misses - sitting.part,
        )
        self._state.setText(sentences(so_far, left, tr("The clock starts when you begin.")))

    def take_key(self, event: QKeyEvent) -> None:
        """Enter also gives an answer, so one press too many must not start the clock."""
        if event.isAutoRepeat() or self._guard.is_up:
            return
        if event.key() == Qt.Key.Key_Space:
            self._begin.click()
        elif meant_key(event) == Qt.Key.Key_G:
            self._give_up.click()


def _give_up_button(give_up: Callable[[], object]) -> Button:
    return keyless(Button(tr("Give up…"), give_up, "G", QUIET))
