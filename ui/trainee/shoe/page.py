"""Choosing a shoe to deal."""

from PySide6.QtCore import Signal

from drills.next_step.answers import calls_in
from drills.next_step.lessons import order_of_a_round
from trainer.engine.house import House
from trainer.i18n.prose import counted
from trainer.practice.choices import ShoeChoice
from trainer.questions.model import Call
from ui.app.screen import Screen
from ui.question.keys import key_hint
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.choice import Choice
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, card, page, panel, row
from ui.widgets.tick import Tick


class ShoePage(Screen):
    started = Signal(object)
    """A `ShoeChoice`."""

    def __init__(self, house: House, usual: ShoeChoice) -> None:
        super().__init__()
        seats = [(counted(count, "player"), count) for count in range(1, house.boxes.count + 1)]
        self.players = Choice("Players", seats, min(usual.players, house.boxes.count))
        self.kind = Choice(
            "Shoe", [("A natural shoe", False), ("Rich in rare events", True)], usual.is_rich
        )
        self.animates = Tick("Animations", usual.animates)
        order = order_of_a_round(house)
        start = Button("Deal", self._start, "Enter", PRIMARY)
        self.setLayout(
            page(
                Label("Deal a shoe", "title"),
                Label(
                    f"Whole rounds under {house.name}, to the cut card. You say what comes next.",
                    "muted",
                ),
                panel(
                    row(self.players, self.kind, self.animates, SPACE, start, margin=(20, 16)),
                    "felt",
                ),
                card(
                    Label("The order of a round", "heading"),
                    *(Label(f"{at}. {step}", wrap=True) for at, step in enumerate(order, 1)),
                ),
                card(Label("The keys", "heading"), Label(_keys(house), wrap=True)),
                SPACE,
            )
        )
        self.setFocusProxy(start)

    def _start(self) -> None:
        self.started.emit(
            ShoeChoice(self.players.value, self.kind.value, self.animates.isChecked())
        )


def _keys(house: House) -> str:
    others = [
        f"{key_hint(call, ' or ')} to {does}"
        for call, does in calls_in(house).items()
        if call is not Call.SETTLE
    ]
    return (
        "At each step, type a box's number and Enter (or click the box) to settle there. "
        f"Press {', '.join(others)}. All else takes its usual keys."
    )
