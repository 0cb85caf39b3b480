"""The page that shows what differs from a dealer's last house, and practises just that."""

from random import Random

from PySide6.QtCore import QObject

from trainer.houses.questionnaire import LAST_CASINO, QUERIES, recalled_house
from trainer.i18n.messages import Message, tr
from ui.app.screen import Screen
from ui.frames.form import FormScreen, show_form
from ui.rules.differences import DifferencesPage
from ui.trainee.context import TraineeContext
from ui.widgets import fields
from ui.widgets.buttons import PRIMARY, Button, keyed_button
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, column, grid, panel

_AS_HERE = Message("Same as here, or not sure")


def page(context: TraineeContext) -> Screen:
    return _ChangingHouseController(context).page


class _ChangingHouseController(QObject):
    def __init__(self, context: TraineeContext) -> None:
        super().__init__()
        self._context, self._choices = context, context.choices
        houses, house = context.choices.houses, context.choices.house
        other = next(each for _, each in houses if each != house)
        self._start = keyed_button(tr("Practise the differences"), self._practise, "P", PRIMARY)
        buttons = [Button(tr("Describe my last casino…"), self._describe), self._start]
        self.page = DifferencesPage(tr("Compare houses"), houses, houses, (other, house), buttons)
        self.setParent(self.page)
        self.page.compared.connect(self._start.setEnabled)
        self.page.new.currentIndexChanged.connect(self._offer_old_houses)
        if self._choices.last_casino:
            self._show_described()
        self.page.setFocusProxy(self._start)

    def _practise(self) -> None:
        self._context.practice.start_differences(self.page.old.value, self.page.new.value, Random())

    def _offer_old_houses(self) -> None:
        """A described casino takes its unanswered settings from the house it is compared with."""
        if self._choices.last_casino:
            old = self.page.old
            was_chosen = old.currentText() == LAST_CASINO()
            recalled = recalled_house(self.page.new.value, self._choices.last_casino)
            old.offer([(LAST_CASINO(), recalled), *self._choices.houses])
            old.setCurrentIndex(0 if was_chosen else old.currentIndex())
        self.page.compare()

    def _show_described(self) -> None:
        self._offer_old_houses()
        self.page.old.setCurrentIndex(0)
        self._start.setFocus()

    def _describe(self) -> None:
        given = self._choices.last_casino
        asked = {
            name: fields.one_of(
                query.question(),
                [(_AS_HERE(), ""), *((reply.text, id_) for id_, reply in query.replies.items())],
                given.get(name, ""),
            )
            for name, query in QUERIES.items()
        }
        pairs = [
            panel(column(Label(each.label, "muted", wrap=True), SPACE, each.widget, gap=3))
            for each in asked.values()
        ]
        form = FormScreen(tr("Your last casino"), [grid(pairs, 2, gap=10)], {}, tr("Compare"))
        form.setFocusProxy(next(iter(asked.values())).widget)
        show_form(self._context.app, form, lambda: self._save_description(asked))

    def _save_description(self, asked: dict[str, fields.Field]) -> None:
        self._choices.describe_last_casino({name: field.read() for name, field in asked.items()})
        self._context.app.navigator.pop()
        self._show_described()
