"""A supervisor accepts or changes what a house's published rules leave open."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt, Signal

from trainer.engine.house import House
from trainer.houses.confirmation import agenda
from trainer.houses.draft import Draft
from trainer.i18n.messages import Message, tr, tr_plural
from trainer.i18n.prose import sentences
from trainer.questions.model import Drills
from ui.app.screen import Screen
from ui.house_editor.form import SettingsForm
from ui.house_editor.procedures import ProcedureList
from ui.house_editor.tabs import order_tabs
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, QUIET, Button, shortcut
from ui.widgets.dialogs import confirm
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, page, panel, row, scrolling

_OPEN = Message(
    "The published rules of this house do not cover the points below, so each one shows the usual "
    "choice. Change any point that is different at your tables. Exams will use these rules."
)
_NONE_OPEN = Message("This house has no settings to confirm. Exams will use its rules as they are.")


class ConfirmHouseScreen(Screen):
    confirmed = Signal(object, object)
    """The `House`, and a tuple of the names of the skills left out of exams."""
    postponed = Signal()

    def __init__(
        self, house: House, drills: Drills, keys: Sequence[str], left_out: Collection[str] = ()
    ) -> None:
        super().__init__()
        self._draft = Draft(house)
        self.form = SettingsForm(self._draft, agenda(self._draft, keys))
        self.procedures = ProcedureList(drills, left_out)
        self.message = Label(role="muted", wrap=True)
        self.find_fault = Button(tr("Go to the problem"), self._go_to_fault)
        self.later = Button(tr("Later"), self._postpone, "Esc", QUIET)
        self.confirm = Button(tr("Confirm these rules"), self._confirm, "Ctrl+Enter", PRIMARY)
        self._lay_out(house.name)
        self.form.edited.connect(self._refresh)
        self.form.grown.connect(self._order_tabs)
        self.procedures.edited.connect(self._refresh)
        shortcut(self, "Esc", self._postpone)
        shortcut(self, "Ctrl+Return", self.confirm.click)
        shortcut(self, "Ctrl+Enter", self.confirm.click)
        self._refresh()
        self._left_out_at_first = self.procedures.left_out
        self._order_tabs()

    def refuse(self, text: str) -> None:
        self.message.say(text, colours.WRONG)

    def may_close(self) -> bool:
        if not self._changes() and self.procedures.left_out == self._left_out_at_first:
            return True
        text = tr("Your changes are saved only when you confirm the rules.")
        return confirm(self, tr("Leave without confirming?"), text, yes=tr("Leave"), no=tr("Stay"))

    def _lay_out(self, name: str) -> None:
        heading = column(
            Label(tr("Confirm the rules: {house}", house=name), "title"),
            Label(_OPEN() if self.form.cards else _NONE_OPEN(), wrap=True),
            gap=4,
        )
        self._page = page(heading, self.form, self.procedures, SPACE)
        self.area = scrolling(panel(self._page))
        self.area.setAccessibleName(tr("Rules to confirm"))
        self.area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        bar = row(Grow(self.message), self.find_fault, self.later, self.confirm, margin=(28, 12))
        self.setLayout(column(Grow(self.area), panel(bar, "bar"), gap=0))
        self.setFocusProxy(self.area)

    def _order_tabs(self) -> None:
        order_tabs(self.area, self._page, self.find_fault, self.later, self.confirm)

    def _refresh(self) -> None:
        self.form.show_draft()
        self.procedures.show_house(self._draft.preview())
        faults = self._draft.faults()
        self.confirm.setEnabled(not faults)
        self.find_fault.setVisible(bool(faults))
        if faults:
            self.refuse(self._draft.faults_text())
        else:
            self.message.say(self._summary())

    def _changes(self) -> int:
        return sum(map(self._draft.is_changed, self.form.cards))

    def _summary(self) -> str:
        changes, left_out = self._changes(), len(self.procedures.left_out)
        return sentences(
            tr_plural("You changed {count} setting.", "You changed {count} settings.", changes)
            if changes
            else tr("You changed no setting."),
            tr_plural(
                "{count} point is left out of exams.",
                "{count} points are left out of exams.",
                left_out,
            )
            if left_out
            else "",
        )

    def _go_to_fault(self) -> None:
        card = self.form.cards[next(iter(self._draft.faults()))]
        card.take_focus()
        self.area.ensureWidgetVisible(card)

    def _confirm(self) -> None:
        self.confirmed.emit(self._draft.house(), self.procedures.left_out)

    def _postpone(self) -> None:
        if self.may_close():
            self.postponed.emit()
