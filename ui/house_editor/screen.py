"""Every setting of a house, beside a preview that follows each change."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QScrollArea, QTabWidget

from trainer.engine.house import House
from trainer.houses.draft import Draft, faults_text
from trainer.houses.settings import editor_pages
from trainer.i18n.messages import tr
from ui.app.screen import Screen
from ui.house_editor.cards import FormCard, card_for
from ui.house_editor.preview import HousePreview
from ui.house_editor.tabs import order_tabs
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, QUIET, Button, shortcut
from ui.widgets.dialogs import confirm
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, panel, row, scrolling
from ui.widgets.tick import Tick


class HouseEditorScreen(Screen):
    saved = Signal(object, bool)
    """The `House`, and whether exams are to follow it."""
    cancelled = Signal()

    def __init__(
        self, title: str, house: House, outcome: Callable[[House, bool], str], *, for_exams: bool
    ) -> None:
        """`outcome` says what saving would do."""
        super().__init__()
        self._draft, self._outcome = Draft(house), outcome
        self.preview = HousePreview(self._draft.house())
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Settings"))
        self.cards: dict[str, FormCard] = {}
        self._areas: dict[str, QScrollArea] = {}
        for page, keys in editor_pages().items():
            self._add_page(page.label, keys)
        self.message = Label(role="muted", wrap=True)
        self.for_exams = Tick(tr("Use for exams"), for_exams)
        self.find_fault = Button(tr("Go to the problem"), self._go_to_fault)
        self.cancel = Button(tr("Cancel"), self._cancel, "Esc", QUIET)
        self.save = Button(tr("Save"), self._save, "Ctrl+S", PRIMARY)
        self._lay_out(title)
        self.for_exams.toggled.connect(self._refresh)
        shortcut(self, "Esc", self._cancel)
        shortcut(self, "Ctrl+S", self.save.click, tr("Save"))
        self._refresh()
        self._order_tabs()

    def refuse(self, text: str) -> None:
        self.message.say(text, colours.WRONG)

    def may_close(self) -> bool:
        if not any(map(self._draft.is_changed, self.cards)):
            return True
        text = tr("Your changes are lost unless you save them.")
        return confirm(self, tr("Leave without saving?"), text, yes=tr("Leave"), no=tr("Stay"))

    def _add_page(self, name: str, keys: list[str]) -> None:
        cards = {key: card_for(self._draft, key, is_narrow=True) for key in keys}
        area = scrolling(panel(column(*cards.values(), SPACE, gap=8)))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.tabs.addTab(area, name)
        for key, card in cards.items():
            card.edited.connect(partial(self.preview.turn_to, key))
            card.edited.connect(self._refresh)
            card.grown.connect(self._order_tabs)
        self.cards |= cards
        self._areas |= dict.fromkeys(keys, area)

    def _lay_out(self, title: str) -> None:
        self._ending = (self.find_fault, self.for_exams, self.cancel, self.save)
        settings = column(Label(title, "title"), Grow(self.tabs), gap=4)
        body = row(Grow(settings), Grow(self.preview), gap=16, margin=(22, 12))
        bar = row(Grow(self.message), *self._ending, margin=(22, 10))
        self.setLayout(column(Grow(body), panel(bar, "bar"), gap=0))
        self.setFocusProxy(self.cards["name"].first_field)

    def _order_tabs(self) -> None:
        order_tabs(self.tabs.tabBar(), *self.cards.values(), self.preview.sheet, *self._ending)

    def _refresh(self) -> None:
        shown, faults = self._draft.preview(), self._draft.faults()
        for card in self.cards.values():
            card.show_draft(shown, faults)
        self.preview.show_house(None if faults else shown)
        self.save.setEnabled(not faults)
        self.find_fault.setVisible(bool(faults))
        if faults:
            self.refuse(faults_text(faults))
        else:
            self.message.say(self._outcome(shown, self.for_exams.isChecked()))

    def _go_to_fault(self) -> None:
        key = next(iter(self._draft.faults()))
        self.tabs.setCurrentWidget(self._areas[key])
        self.cards[key].take_focus()
        self._areas[key].ensureWidgetVisible(self.cards[key])

    def _save(self) -> None:
        self.saved.emit(self._draft.house(), self.for_exams.isChecked())

    def _cancel(self) -> None:
        if self.may_close():
            self.cancelled.emit()
