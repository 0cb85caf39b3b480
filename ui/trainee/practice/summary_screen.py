"""The summary of a run, and the list of misses that My progress also shows."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QTimer

from trainer.i18n.formats import NOTHING, day_text, duration_text, percent_text, seconds_text
from trainer.questions.model import Drills, mistake_titles, skills_by_name
from trainer.records.answers import AnswerRow
from trainer.reports.progress import tally
from ui.frames.summary import SummaryFrame
from ui.widgets import colours
from ui.widgets.labels import Figure, Label
from ui.widgets.layouts import grid
from ui.widgets.rows import Cell, Column, RowsView

_IGNORE_INPUT_MS = 1500


class MissesView(RowsView):
    def __init__(self, drills: Drills, empty: str, *, by_day: bool = False) -> None:
        first = Column("Day" if by_day else "Question", 1.1)
        columns = (first, Column("Drill", 1.8), Column("Skill", 3.6), Column("Mistake", 3.6))
        super().__init__("Misses", columns, empty)
        self._drills, self._by_day = drills, by_day
        self.answer_ids: list[str] = []

    def show_misses(self, misses: Sequence[AnswerRow]) -> None:
        skills, mistakes = skills_by_name(self._drills), mistake_titles(self._drills)
        self.answer_ids = [miss.id for miss in misses]
        self.show_rows(
            [
                (
                    day_text(date.fromisoformat(miss.day)) if self._by_day else str(miss.position),
                    self._drills[miss.drill].title if miss.drill in self._drills else miss.drill,
                    skills[miss.skill].title if miss.skill in skills else miss.skill,
                    Cell(mistakes.get(miss.mistake, miss.mistake), colours.WRONG)
                    if miss.mistake
                    else Cell(NOTHING, colours.MUTED),
                )
                for miss in misses
            ]
        )


class SummaryScreen(SummaryFrame):
    def __init__(
        self, subtitle: str, answers: Sequence[AnswerRow], drills: Drills, verdict: str = ""
    ) -> None:
        super().__init__()
        score = tally(answers)
        self.verdict = Label(role="heading", wrap=True)
        self.verdict.say(verdict, colours.GOLD)
        self.misses = MissesView(drills, "No misses. Every answer was right.")
        self.misses.show_misses([answer for answer in answers if not answer.correct])
        figures = [
            Figure("right", percent_text(score.percent)),
            Figure("for a right answer (median)", seconds_text(score.median_ms)),
            Figure("of practice", duration_text(score.practice_ms)),
        ]
        prompt = Label("Misses: choose one to see it on its table", "strong")
        self.lay_out(
            (f"{score.correct} of {score.answered} right", subtitle),
            [*([self.verdict] if verdict else []), grid(figures, len(figures)), prompt],
            self.misses,
            again="Practise again",
            review="Review the misses",
        )

    def ignore_input_briefly(self) -> None:
        """Ignores input for a moment, so that the end of a cut-off answer presses no button."""

        def wake() -> None:
            self.setEnabled(True)
            self.setFocus()

        self.setEnabled(False)
        QTimer.singleShot(_IGNORE_INPUT_MS, self, wake)
