"""How a run went, and its misses."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer, Signal

from trainer.i18n.formats import duration_words, percent_words, seconds_words
from trainer.questions.model import Drills
from trainer.records.answers import AnswerRow
from trainer.reports.progress import tally
from ui.app.screen import Screen
from ui.trainee.practice.misses import MissesView
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, Button, shortcut
from ui.widgets.figures import Figure
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, grid, row

_HOLD_OFF_MS = 1500


class SummaryScreen(Screen):
    again = Signal()
    closed = Signal()

    def __init__(
        self, subtitle: str, answers: Sequence[AnswerRow], drills: Drills, verdict: str = ""
    ) -> None:
        super().__init__()
        score = tally(answers)
        self.score = Label(f"{score.correct} of {score.answered} right", "title")
        self.verdict = Label(role="heading", wrap=True)
        self.verdict.say(verdict, colours.GOLD)
        self.misses = MissesView(drills, "No misses. Every answer was right.")
        self.misses.show_misses([answer for answer in answers if not answer.correct])
        figures = [
            Figure("right", percent_words(score.percent)),
            Figure("for a right answer (median)", seconds_words(score.median_ms)),
            Figure("of practice", duration_words(score.practice_ms)),
        ]
        again = Button("Practise again", self.again.emit, "Enter", PRIMARY)
        home = Button("Home", self.closed.emit, "Esc")
        review = Button("Review the misses", lambda: self.misses.opened.emit(0), "R")
        review.setEnabled(bool(self.misses.answer_ids))
        self.setLayout(
            column(
                column(self.score, Label(subtitle, "muted"), gap=2),
                *[self.verdict] * bool(verdict),
                grid(figures, len(figures)),
                Label("Misses: choose one to see it on its table", "strong"),
                Grow(self.misses),
                row(again, review, home, SPACE),
                gap=14,
                margin=(80, 28),
            )
        )
        self.setFocusProxy(again)
        shortcut(self, "Esc", self.closed.emit)
        shortcut(self, "R", review.click)

    def hold_off(self) -> None:
        """After an end that came mid-answer, the rest of that answer must not press a button."""

        def wake() -> None:
            self.setEnabled(True)
            self.setFocus()

        self.setEnabled(False)
        QTimer.singleShot(_HOLD_OFF_MS, self, wake)
