"""The summary of a run, and the list of wrong answers that My progress also shows."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QTimer, Signal

from trainer.coach.advice import advice_on
from trainer.i18n.formats import NOTHING, duration_text, percent_text, seconds_text
from trainer.i18n.messages import tr
from trainer.i18n.prose import sentences
from trainer.questions.model import Drills, mistake_titles, skills_by_name
from trainer.records.answers import AnswerRow
from trainer.reports.progress import tally
from ui.frames.summary import SummaryFrame
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, Button, keyed_button
from ui.widgets.cells import Cell, Column, count_cell, date_cell
from ui.widgets.labels import Figure, Label
from ui.widgets.layouts import grid
from ui.widgets.rows import RowsView

_IGNORE_INPUT_MS = 1500


class MissesView(RowsView):
    def __init__(self, drills: Drills, empty: str, *, by_day: bool = False) -> None:
        first = Column(tr("Day") if by_day else tr("Question"), 1.1)
        columns = (
            first,
            Column(tr("Drill"), 1.8),
            Column(tr("Skill"), 3.6),
            Column(tr("Mistake"), 3.6),
        )
        super().__init__(tr("Wrong answers"), columns, empty)
        self._drills, self._by_day = drills, by_day
        self.answer_ids: list[str] = []

    def show_misses(self, misses: Sequence[AnswerRow]) -> None:
        skills, mistakes = skills_by_name(self._drills), mistake_titles(self._drills)
        self.answer_ids = [miss.id for miss in misses]
        self.show_rows(
            [
                (
                    date_cell(date.fromisoformat(miss.day))
                    if self._by_day
                    else count_cell(miss.position),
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
    again = Signal()

    def __init__(
        self,
        subtitle: str,
        answers: Sequence[AnswerRow],
        drills: Drills,
        verdict: str = "",
        again_label: str = "",
    ) -> None:
        super().__init__()
        score = tally(answers)
        advice = advice_on(((each.skill, bool(each.correct)) for each in answers), drills)
        self.misses = MissesView(drills, "")
        self.misses.show_misses([answer for answer in answers if not answer.correct])
        figures = [
            Figure(tr("Accuracy"), percent_text(score.percent)),
            Figure(tr("Typical time for a correct answer"), seconds_text(score.median_ms)),
            Figure(tr("Practice time"), duration_text(score.practice_ms)),
        ]
        title = tr(
            "{correct} of {answered} correct", correct=score.correct, answered=score.answered
        )
        buttons = [
            Button(again_label or tr("Practise again"), self.again.emit, "Enter", PRIMARY),
            *self.practise_button(advice),
        ]
        if self.misses.row_count:
            buttons.append(
                keyed_button(
                    tr("Review the wrong answers"), lambda: self.misses.opened.emit(0), "R"
                )
            )
        self.lay_out(
            [Label(title, "title"), Label(subtitle, "muted", wrap=True)],
            advice._replace(went_well=sentences(advice.went_well, verdict)),
            [grid(figures, len(figures))],
            self.misses,
            buttons,
        )

    def ignore_input_briefly(self) -> None:
        """Ignores input for a moment, so that the end of a cut-off answer presses no button."""

        def wake() -> None:
            self.setEnabled(True)
            self.setFocus()

        self.setEnabled(False)
        QTimer.singleShot(_IGNORE_INPUT_MS, self, wake)
