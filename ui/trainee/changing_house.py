"""A dealer in a new job: what differs from their last house, and practice on just that."""

from collections.abc import Callable
from random import Random

from PySide6.QtWidgets import QWidget

from trainer.houses.questionnaire import LAST_CASINO, QUERIES, recalled_house
from trainer.practice.choices import Choices
from ui.app.context import AppContext
from ui.rules.differences import DifferencesPage
from ui.screens.form import FormScreen
from ui.trainee.practice.controller import PracticeController
from ui.widgets import fields
from ui.widgets.buttons import PRIMARY, Button, shortcut
from ui.widgets.labels import Label
from ui.widgets.layouts import column, grid, panel

_AS_HERE = "As here, or not sure"


def changing_house_page(
    app: AppContext, choices: Choices, practising: PracticeController
) -> QWidget:
    def offer_olds(_: object = None) -> None:
        """A described casino rests on the house that it is compared with."""
        if choices.last_casino:
            was_chosen = page.old.currentText() == LAST_CASINO
            recalled = recalled_house(page.new.value, choices.last_casino)
            page.old.offer([(LAST_CASINO, recalled), *choices.houses])
            page.old.setCurrentIndex(0 if was_chosen else page.old.currentIndex())
        page.compare()

    def show_described() -> None:
        offer_olds()
        page.old.setCurrentIndex(0)
        start.setFocus()

    start = Button(
        "Practise what differs",
        lambda: practising.what_differs(page.old.value, page.new.value, Random()),
        "P",
        PRIMARY,
    )
    describe = Button("Describe my last casino…", lambda: _describe(app, choices, show_described))
    others = [house for _, house in choices.houses if house != choices.house]
    page = DifferencesPage(
        "Changing house",
        choices.houses,
        choices.houses,
        (others[0], choices.house),
        [describe, start],
    )
    page.compared.connect(start.setEnabled)
    page.new.currentIndexChanged.connect(offer_olds)
    shortcut(start, "P", start.click)
    if choices.last_casino:
        show_described()
    page.setFocusProxy(start)
    return page


def _describe(app: AppContext, choices: Choices, then: Callable[[], object]) -> None:
    given = choices.last_casino
    asked = {
        name: fields.one_of(
            query.words,
            [(_AS_HERE, ""), *((reply, reply) for reply in query.replies)],
            given.get(name, ""),
        )
        for name, query in QUERIES.items()
    }
    pairs = [
        panel(column(Label(each.label, "muted"), each.widget, gap=3)) for each in asked.values()
    ]
    form = FormScreen("Your last casino", [grid(pairs, 2, gap=10)], {}, "Compare")

    def keep() -> None:
        choices.describe_last_casino({name: field.read() for name, field in asked.items()})
        app.navigator.pop()
        then()

    form.setFocusProxy(next(iter(asked.values())).widget)
    form.submitted.connect(keep)
    form.cancelled.connect(app.navigator.pop)
    app.navigator.push(form)
