"""The first steps at a new site. The card goes away when all of them are done."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from trainer.i18n.messages import tr
from trainer.site.checklist import Step
from ui.widgets.buttons import PLAIN, PRIMARY, QUIET, Button
from ui.widgets.flow import Flow
from ui.widgets.labels import Label
from ui.widgets.layouts import column


class Checklist(QFrame):
    chosen = Signal(str)
    """A step's id."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "felt")
        self.hide()

    def show_steps(self, steps: Sequence[Step]) -> None:
        if not (to_do := [step for step in steps if not step.is_done]):
            return
        buttons = [self._button(step, is_next=step is to_do[0]) for step in steps]
        title = tr(
            "Set up your site: {done} of {total} steps done",
            done=len(steps) - len(to_do),
            total=len(steps),
        )
        self.setLayout(column(Label(title, "heading"), Flow(*buttons), gap=8, margin=(18, 12)))
        self.show()

    def _button(self, step: Step, *, is_next: bool) -> Button:
        look = QUIET if step.is_done else PRIMARY if is_next else PLAIN
        icon = "circle-check" if step.is_done else "circle"
        button = Button(step.label, partial(self.chosen.emit, step.id), look=look, icon=icon)
        button.setAccessibleDescription(tr("Done") if step.is_done else tr("Not done yet"))
        return button
