"""An exam's name, type and numbers, beside the chance of passing that they give."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.base.names import LONGEST_NAME
from trainer.blueprints.adaptive import AdaptiveRule
from trainer.blueprints.blueprint import BOUNDS, Blueprint
from trainer.i18n.messages import tr
from ui.charts.pass_curve import PassCurve
from ui.widgets.choice import Choice, NumberField
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, card, column, panel, row, scrolling
from ui.widgets.zoom import sized


class RulesCard(QWidget):
    def __init__(self, edit: Callable[[str, Any], object]) -> None:
        """`edit` gets the name of a blueprint's field, and its new value."""
        super().__init__()
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName(tr("Name of the exam"))
        self.name.textEdited.connect(lambda text: edit("name", " ".join(text.split())))
        kinds = [(tr("Adaptive (recommended)"), True), (tr("Fixed number of questions"), False)]
        self.kind = Choice(
            tr("Type"), kinds, True, lambda it: edit("adaptive", AdaptiveRule() if it else None)
        )
        self.numbers: dict[str, NumberField] = {}
        self._lines: dict[str, QWidget] = {}
        for field, bound in BOUNDS.items():
            number = NumberField(bound.title(), bound.least, bound.most, bound.least)
            number.valueChanged.connect(partial(edit, field))
            self.numbers[field] = sized(number, width=84)
            self._lines[field] = panel(row(number, Grow(Label(bound.title(), wrap=True))))
        self.curve = PassCurve()
        lines = column(
            row(Grow(self.name), self.kind),
            *self._lines.values(),
            SPACE,
            gap=6,
            margin=(14, 10),
        )
        settings = panel(column(scrolling(panel(lines, "bar")), margin=(3, 3)), "card")
        title = Label(
            tr("Chance of passing one attempt, by the trainee's accuracy"), "strong", wrap=True
        )
        self.setLayout(row(Grow(settings, 5), Grow(card(title, Grow(self.curve)), 4), gap=14))

    def show_values(self, draft: Blueprint) -> None:
        self.name.setText(draft.name)
        self.kind.choose(bool(draft.adaptive))
        for field, number in self.numbers.items():
            with QSignalBlocker(number):
                number.setValue(getattr(draft, field))

    def show_fields_of(self, draft: Blueprint) -> None:
        self.name.setPlaceholderText(draft._replace(name="").label)
        for field, line in self._lines.items():
            line.setVisible(field in draft.numbers)
