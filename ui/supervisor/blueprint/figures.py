"""What a blueprint comes to: the marks needed in this house, and the chance of a pass."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from trainer.blueprints.blueprint import Blueprint
from trainer.blueprints.chances import SHOWN_ACCURACIES
from trainer.blueprints.description import (
    all_tries_words,
    chance_table,
    coverage_words,
    length_words,
    summary_words,
)
from trainer.engine.house import House
from trainer.i18n.formats import NOTHING, percent_text
from trainer.i18n.messages import tr
from trainer.questions.model import Drills
from ui.widgets import colours
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, card, column, panel, row, scrolling
from ui.widgets.zoom import sized, spaced


class BlueprintFigures(QWidget):
    def __init__(self, drills: Drills, house: House) -> None:
        super().__init__()
        self._drills, self._house = drills, house
        self.needed = Label(role="strong", wrap=True)
        self.pace = Label(role="muted", wrap=True)
        self.coverage = Label(role="muted", wrap=True)
        self.in_one_try = [_figure("", "strong") for _ in SHOWN_ACCURACIES]
        self.in_all_tries = [_figure("", "strong") for _ in SHOWN_ACCURACIES]
        self._all_tries = Label(tr("In all attempts"))
        words = column(self.needed, self.pace, self.coverage, SPACE, gap=6, margin=(18, 14))
        marks = panel(column(scrolling(panel(words, "bar")), margin=(3, 3)), "card")
        chances = card(Label(tr("Chance of passing"), "heading"), self._chances(), SPACE)
        chances.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.setLayout(row(Grow(marks), chances, gap=14))
        sized(self, height=166)

    def show_figures(self, adapted: Blueprint) -> None:
        self.needed.say(summary_words(adapted))
        self.pace.say(length_words(adapted, self._drills))
        self.coverage.say(coverage_words(adapted, self._drills, self._house), colours.TEXT)
        self._all_tries.say(all_tries_words(adapted))
        for at, words in enumerate(chance_table(adapted)):
            self.in_one_try[at].say(words.in_one_try)
            self.in_all_tries[at].say(words.in_all_tries)

    def show_fault(self, fault: str) -> None:
        self.needed.say(tr("These settings cannot be saved"), colours.WRONG)
        self.pace.say(tr("Correct this problem first:"))
        self.coverage.say(fault, colours.TEXT)
        for label in (*self.in_one_try, *self.in_all_tries):
            label.say(NOTHING, colours.MUTED)

    def _chances(self) -> QGridLayout:
        accuracies = [_figure(percent_text(percent), "muted") for percent in SHOWN_ACCURACIES]
        lines = (
            (Label(tr("Trainee's accuracy"), "muted"), *accuracies),
            (Label(tr("In one attempt")), *self.in_one_try),
            (self._all_tries, *self.in_all_tries),
        )
        layout = spaced(QGridLayout(), 10, 0, 0)
        for down, line in enumerate(lines):
            for across, label in enumerate(line):
                layout.addWidget(label, down, across)
        return layout


def _figure(text: str, role: str) -> Label:
    label = Label(text, role)
    label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return label
