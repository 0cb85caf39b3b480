"""The right answer, the rule and the working."""

from PySide6.QtWidgets import QWidget

from trainer.questions.feedback import feedback_on
from trainer.questions.marking import Mark
from ui.widgets import colours
from ui.widgets.buttons import Button
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, panel, row

_MOST_STEPS = 3


class FeedbackPanel(QWidget):
    def __init__(self, *buttons: Button) -> None:
        super().__init__()
        self.headline = Label(role="headline", wrap=True)
        self.reason = Label(wrap=True)
        self.cost = Label(role="muted", wrap=True)
        self.steps = [(Label(role="muted"), Label(role="strong")) for _ in range(_MOST_STEPS)]
        self._button_row = row(*buttons, gap=8)
        self._buttons = panel(self._button_row)
        working = row(*(column(*step, gap=0) for step in self.steps), SPACE, gap=24)
        footer = row(self._buttons, Grow(self.cost), gap=16)
        self.setLayout(column(self.headline, self.reason, SPACE, working, SPACE, footer, gap=4))

    def add_button(self, button: Button) -> None:
        self._button_row.addWidget(button)

    def show_mark(
        self, mark: Mark, *, briefly: bool = False, remark: str = "", aside: str = ""
    ) -> None:
        """A right answer in practice is soon gone, so it shows `briefly`: no buttons.

        A `remark` on how the chips were cut takes the place of the rule. An `aside` on a miss
        says where the wrong answer may have come from.
        """
        said = feedback_on(mark)
        sign, colour = ("✓", colours.RIGHT) if mark.is_right else ("✕", colours.WRONG)
        self.headline.say(f"{sign}  {said.headline}", colour)
        reason = f"{said.mistake} {said.explanation.rule}".strip()
        if aside and not mark.is_right:
            reason = f"{said.explanation.rule}\n{aside}"
        self.reason.setText(remark or reason)
        self.cost.say(said.cost, colours.GOLD)
        working = () if briefly else said.explanation.working
        for index, (label, value) in enumerate(self.steps):
            words = working[index] if index < len(working) else ("", "")
            label.setText(words[0])
            value.setText(words[1])
        self._buttons.setVisible(not briefly)
