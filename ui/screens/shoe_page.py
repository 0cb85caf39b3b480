"""Choosing a shoe to deal."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.engine.house import House
from trainer.practice.choices import ShoeChoice
from trainer.prose import counted
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.choice import Choice
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, card, page, panel, row
from ui.widgets.tick import Tick

_ORDER = (
    "Check the bets, and deal.",
    "Settle any side bets, from your right.",
    "Offer insurance and even money, if the up card calls for it.",
    "Play from box 1. Settle a bust hand, a surrender or a bonus at once, and a blackjack "
    "that you cannot match when play reaches its box.",
    "Draw or stand for the house.",
    "Settle all insurance and then the hands, each from your right.",
)
_KEYS = (
    "At each step, type a box's number and Enter (or click the box) to settle there, * or O to "
    "make the offer, or + or N to play on. All else takes its usual keys."
)


class ShoePage(QWidget):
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
        start = Button("Deal", self._start, "Enter", PRIMARY)
        self.setLayout(
            page(
                Label("Deal a shoe", "title"),
                Label(
                    f"Whole rounds under {house.name}, to the cut card. Nothing is marked for you.",
                    "muted",
                ),
                panel(
                    row(self.players, self.kind, self.animates, SPACE, start, margin=(20, 16)),
                    "felt",
                ),
                card(
                    Label("The order of a round", "heading"),
                    *(Label(f"{at}. {step}", wrap=True) for at, step in enumerate(_ORDER, 1)),
                ),
                card(Label("The keys", "heading"), Label(_KEYS, wrap=True)),
                SPACE,
            )
        )
        self.setFocusProxy(start)

    def _start(self) -> None:
        self.started.emit(
            ShoeChoice(self.players.value, self.kind.value, self.animates.isChecked())
        )
