"""The parts of the Records page."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from trainer.backups.status import State
from trainer.sync.findings import Finding
from ui.frames.list_page import Listing
from ui.widgets import colours
from ui.widgets.buttons import Button
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, column, row
from ui.widgets.rows import Cell, Column

FINDINGS: Listing[Finding] = Listing(
    "Records",
    [Column("To look at", 1), Column("", 6)],
    lambda each: (Cell(each.kind, colours.GOLD), each.words),
    "Nothing needs a look. Doubled profiles, clashes and unaccepted entries would show here.",
)


def warning_label(text: str) -> Label:
    label = Label(wrap=True)
    label.say(f"⚠ {text}", colours.GOLD)
    return label


class StateCard(QFrame):
    def __init__(self, title: str, buttons: Sequence[Button]) -> None:
        super().__init__()
        self.state = Label(wrap=True)
        self.setProperty("role", "card")
        words = column(Label(title, "heading"), self.state, gap=2)
        self.setLayout(row(Grow(words), *buttons, gap=8, margin=(18, 10)))

    def show_state(self, state: State, fault: str = "") -> None:
        if fault:
            self.state.say(f"{state.words}\n✕ {fault}", colours.WRONG)
        else:
            self.state.say(state.words, colours.MUTED if state.is_well else colours.GOLD)
