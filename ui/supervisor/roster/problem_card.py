"""One question or error of an import, with a button for each way to settle it."""

from collections.abc import Sequence
from functools import partial, reduce
from operator import or_

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from trainer.i18n.formats import number_text
from trainer.i18n.messages import tr
from trainer.roster.choices import Doubt
from ui.widgets import colours
from ui.widgets.buttons import Button
from ui.widgets.flow import Flow
from ui.widgets.guard import Guard
from ui.widgets.labels import Label
from ui.widgets.layouts import column
from ui.widgets.tick import Tick

_MOST_OPTIONS = 3


class ProblemCard(QFrame):
    answered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._shown: Doubt | None = None
        self._alike: list[Doubt] = []
        self._words, self._for_all = Label(wrap=True), Tick("")
        self._buttons = [Button("", partial(self._answer, at)) for at in range(_MOST_OPTIONS)]
        self.controls: list[QWidget] = [*self._buttons, self._for_all]
        self._guard = Guard()
        self.setProperty("role", "card")
        self.setLayout(column(self._words, Flow(*self.controls), gap=6, margin=(14, 8)))

    def show_problem(self, problem: Doubt | None, every: Sequence[Doubt]) -> None:
        if problem != self._shown:
            self._guard.raise_()
        self._shown = problem
        self.setVisible(problem is not None)
        if problem is None:
            return
        labels = _labels(problem)
        self._alike = [each for each in every if labels and _labels(each) == labels]
        self._words.say(problem.placed_words, colours.GOLD)
        for at, button in enumerate(self._buttons):
            button.setVisible(at < len(labels))
            button.relabel(labels[at] if at < len(labels) else "")
        self._for_all.relabel(
            tr("Do the same for all {number}", number=number_text(len(self._alike)))
        )
        self._for_all.setChecked(False)
        self._for_all.setVisible(len(self._alike) > 1 and bool(problem.place.number))

    def _answer(self, at: int) -> None:
        if self._shown and not self._guard.is_up:
            problems = self._alike if self._for_all.isChecked() else [self._shown]
            self.answered.emit(reduce(or_, (each.options[at].choices for each in problems)))


def _labels(problem: Doubt) -> list[str]:
    return [each.label for each in problem.options]
