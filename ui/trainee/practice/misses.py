"""A list of wrong answers, for the summary and for My progress."""

from collections.abc import Sequence
from datetime import date

from trainer.i18n.formats import NOTHING, day_words
from trainer.questions.model import Drills, mistake_titles, skills_by_name
from trainer.records.answers import AnswerRow
from ui.widgets import colours
from ui.widgets.rows import Cell, Column, RowsView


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
                    day_words(date.fromisoformat(miss.day)) if self._by_day else str(miss.position),
                    self._drills[miss.drill].title if miss.drill in self._drills else miss.drill,
                    skills[miss.skill].title if miss.skill in skills else miss.skill,
                    Cell(mistakes.get(miss.mistake, miss.mistake), colours.WRONG)
                    if miss.mistake
                    else Cell(NOTHING, colours.MUTED),
                )
                for miss in misses
            ]
        )
