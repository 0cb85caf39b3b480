"""Every setting of a house, beside a preview that follows each change."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget

from trainer.engine.house import House
from trainer.houses.declarations import EditorPage
from trainer.houses.draft import Draft
from trainer.houses.rulebook import topic_of
from trainer.i18n.messages import tr
from ui.app.screen import Screen
from ui.house_editor.cards import FormCard
from ui.house_editor.page import SettingsPage
from ui.house_editor.preview import HousePreview
from ui.house_editor.tabs import order_tabs
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, QUIET, Button, shortcut
from ui.widgets.dialogs import confirm_leaving
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, column, panel, row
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
        self.pages = [SettingsPage(self._draft, each) for each in EditorPage]
        for page, each in zip(self.pages, EditorPage, strict=True):
            self.tabs.addTab(page, each.label)
            page.edited.connect(self._show_edit)
            page.grown.connect(self._order_tabs)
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

    @property
    def cards(self) -> dict[str, FormCard]:
        return {key: card for page in self.pages for key, card in page.cards.items()}

    def refuse(self, text: str) -> None:
        self.message.say(text, colours.WRONG)

    def may_close(self) -> bool:
        return not any(map(self._draft.is_changed, self.cards)) or confirm_leaving(self)

    def _show_edit(self, key: str) -> None:
        self.preview.turn_to(topic_of(self._draft.section_of(key), key))
        self._refresh()

    def _lay_out(self, title: str) -> None:
        self._ending = (self.find_fault, self.for_exams, self.cancel, self.save)
        settings = column(Label(title, "title"), Grow(self.tabs), gap=4)
        body = row(Grow(settings, 6), Grow(self.preview, 5), gap=16, margin=(22, 12))
        bar = row(Grow(self.message), *self._ending, margin=(22, 10))
        self.setLayout(column(Grow(body), panel(bar, "bar"), gap=0))
        self.setFocusProxy(self.cards["name"].first_field)

    def _order_tabs(self) -> None:
        order_tabs(
            self.tabs.tabBar(),
            *(each.body for each in self.pages),
            self.preview.sheet,
            *self._ending,
        )

    def _refresh(self) -> None:
        shown, faults = self._draft.preview(), self._draft.faults()
        for page in self.pages:
            page.show_draft(shown, faults)
        self.preview.show_house(None if faults else shown)
        self.save.setEnabled(not faults)
        self.find_fault.setVisible(bool(faults))
        if faults:
            self.refuse(self._draft.faults_text())
        else:
            self.message.say(self._outcome(shown, self.for_exams.isChecked()))

    def _go_to_fault(self) -> None:
        key = next(iter(self._draft.faults()))
        page = next(each for each in self.pages if key in each.cards)
        self.tabs.setCurrentWidget(page)
        page.go_to(key)

    def _save(self) -> None:
        self.saved.emit(self._draft.house(), self.for_exams.isChecked())

    def _cancel(self) -> None:
        if self.may_close():
            self.cancelled.emit()
