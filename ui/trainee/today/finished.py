"""Congratulates a trainee who has finished a unit."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from trainer.course.next_task import Task
from trainer.course.progress import CourseProgress, UnitProgress
from trainer.i18n.formats import number_text
from trainer.i18n.messages import tr
from ui.frames.dialog import DialogScreen
from ui.trainee.today.marks import RoundMark
from ui.widgets.buttons import PRIMARY, Button, keyed_button
from ui.widgets.flow import Flow
from ui.widgets.labels import Figure, Label
from ui.widgets.layouts import Grow, grid, row


class FinishedScreen(DialogScreen):
    continued = Signal()
    closed = Signal()

    def __init__(self, units: Sequence[UnitProgress], progress: CourseProgress, task: Task) -> None:
        super().__init__()
        titles = Label("\n".join(each.title for each in units), "headline", wrap=True)
        marks = [
            RoundMark(str(at), unit.share, is_lit=unit is task.unit)
            for at, unit in enumerate(progress.units, 1)
        ]
        mastered = sum(each.is_mastered for each in progress.learner.offered(progress.house))
        figures = [
            Figure(tr("Skills mastered"), number_text(mastered)),
            Figure(tr("Questions answered"), number_text(progress.learner.answered)),
        ]
        words = tr("Next: {unit}", unit=task.title) if task.unit else ""
        go_on = Button(tr("Continue"), self.continued.emit, "Enter", PRIMARY)
        self.lay_out(
            tr("Well done! You have finished:"),
            [
                row(RoundMark("", 1, 72), Grow(titles), gap=18),
                Flow(*marks, gap=6),
                grid(figures, len(figures)),
                Label(words or tr("You have finished the course"), "strong", wrap=True),
            ],
            Flow(go_on, keyed_button(tr("Close"), self.closed.emit, "Esc")),
        )
        self.setFocusProxy(go_on)
