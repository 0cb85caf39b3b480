"""The points of procedure, each with a tick that keeps its skill in exams."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.engine.house import House
from trainer.houses.confirmation import USUAL_PROCEDURE
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences
from trainer.questions.model import Drills, Skill, procedures
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, card, column, row
from ui.widgets.tick import Tick

_ADVICE = Message(
    "If a point is different at your tables, leave it out of exams. Trainees can still practise it."
)


class ProcedureList(QWidget):
    edited = Signal()

    def __init__(self, drills: Drills, left_out: Collection[str]) -> None:
        super().__init__()
        self._drills = drills
        self._offered: list[str] = []
        skills = procedures(drills)
        self._ticks = {each.name: self._tick(each, each.name not in left_out) for each in skills}
        self._cards = {each.name: self._card(each) for each in skills}
        heading = column(
            Label(tr("Table procedure"), "headline"),
            Label(sentences(USUAL_PROCEDURE(), _ADVICE()), "muted", wrap=True),
            gap=2,
        )
        self.setLayout(column(heading, *self._cards.values(), gap=10))

    @property
    def left_out(self) -> tuple[str, ...]:
        return tuple(name for name in self._offered if not self._ticks[name].isChecked())

    def show_house(self, house: House) -> None:
        self._offered = [skill.name for skill in procedures(self._drills, house)]
        for name, each in self._cards.items():
            each.setVisible(name in self._offered)
        self.setVisible(bool(self._offered))

    def _tick(self, skill: Skill, is_kept: bool) -> Tick:
        tick = Tick(tr("Ask in exams"), is_kept)
        tick.setAccessibleName(tr("Ask in exams: {skill}", skill=skill.title))
        tick.toggled.connect(self.edited)
        return tick

    def _card(self, skill: Skill) -> QWidget:
        words = column(Label(skill.title, "heading"), Label(skill.procedure, wrap=True), gap=6)
        return card(row(Grow(words, 5), Grow(row(self._ticks[skill.name], SPACE), 3), gap=24))
