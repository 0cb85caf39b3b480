"""What a blueprint comes to: the marks needed in this house, and the chance of a pass."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.blueprints.blueprint import Blueprint
from trainer.blueprints.chances import SHOWN_ACCURACIES
from trainer.blueprints.description import (
    adaptation_words,
    all_tries_words,
    chance_table,
    needed_words,
    pace_words,
)
from trainer.engine.house import House
from trainer.i18n.formats import NOTHING
from trainer.questions.model import Drills
from ui.widgets import colours
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, card, row
from ui.widgets.zoom import sized, spaced


class BlueprintFigures(QWidget):
    def __init__(self, drills: Drills, house: House) -> None:
        super().__init__()
        self._drills, self._house = drills, house
        self.needed = Label(role="headline")
        self.pace = Label(role="muted")
        self.adaptation = Label(role="muted", wrap=True)
        self.in_one_try = [_figure("", "strong") for _ in SHOWN_ACCURACIES]
        self.in_all_tries = [_figure("", "strong") for _ in SHOWN_ACCURACIES]
        self._all_tries = Label("In all tries")
        marks = card(self.needed, self.pace, self.adaptation, SPACE, gap=6)
        chances = card(Label("Chance of a pass", "heading"), self._chances(), SPACE)
        self.setLayout(row(Grow(marks), sized(chances, width=470), gap=14))

    def show_figures(self, draft: Blueprint, adapted: Blueprint) -> None:
        self.needed.say(needed_words(adapted))
        self.pace.say(f"In {self._house.name}, at {pace_words(adapted)}:")
        self.adaptation.say(adaptation_words(draft, adapted, self._drills), colours.TEXT)
        self._all_tries.say(all_tries_words(adapted))
        for at, words in enumerate(chance_table(adapted)):
            self.in_one_try[at].say(words.in_one_try)
            self.in_all_tries[at].say(words.in_all_tries)

    def show_fault(self, fault: str) -> None:
        self.needed.say("Not ready to save", colours.WRONG)
        self.pace.say("Put this right to see the marks and the chances:")
        self.adaptation.say(fault, colours.TEXT)
        for label in (*self.in_one_try, *self.in_all_tries):
            label.say(NOTHING, colours.MUTED)

    def _chances(self) -> QGridLayout:
        accuracies = [_figure(f"{percent}%", "muted") for percent in SHOWN_ACCURACIES]
        lines = (
            (Label("At accuracy", "muted"), *accuracies),
            (Label("In one try"), *self.in_one_try),
            (self._all_tries, *self.in_all_tries),
        )
        layout = spaced(QGridLayout(), 6, 0, 0)
        for down, line in enumerate(lines):
            for across, label in enumerate(line):
                layout.addWidget(label, down, across)
                layout.setColumnStretch(across, 2 if across else 3)
        return layout


def _figure(text: str, role: str) -> Label:
    label = Label(text, role)
    label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return label
