"""One tab of the house editor: its usual settings, then its rare ones, or a list to add to."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QScrollArea

from trainer.engine.house import House
from trainer.houses.declarations import EditorPage, Section, SectionList
from trainer.houses.draft import Draft
from trainer.houses.settings import LISTS
from trainer.i18n.messages import tr
from ui.house_editor.cards import FormCard, SettingCard, card_for
from ui.widgets.buttons import QUIET, Button
from ui.widgets.choice import Choice
from ui.widgets.layouts import SPACE, Grow, column, panel, row


class SettingsPage(QScrollArea):
    edited = Signal(str)
    """Carries the key of the setting or section."""
    grown = Signal()

    def __init__(self, draft: Draft, page: EditorPage) -> None:
        super().__init__()
        self._draft, self._usual, self._rare = draft, column(gap=8), column(gap=8)
        self.cards: dict[str, FormCard] = {}
        self._listed = next((each for each in LISTS.values() if each.page is page), None)
        self.more = Button(tr("Show less common settings"), self._unfold, look=QUIET)
        self.body = column(self._usual, row(self.more, SPACE), self._rare, SPACE, gap=8)
        if listed := self._listed:
            self.kind = Choice(listed.add(), [("", "")], "", longest=60)
            self._add = Button(listed.add(), partial(self._add_entry, listed), icon="plus")
            self.body.insertLayout(0, row(Grow(self.kind), self._add))
        self.setWidget(panel(self.body))
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for section in draft.sections.values():
            if section.page is page and (draft.is_offered(section.name) or not section.list_name):
                self._add_cards(section)

    def show_draft(self, preview: House, faults: Mapping[str, str]) -> None:
        for card in self.cards.values():
            card.show_draft(preview, faults)
        self.more.setVisible(bool(self._folded()))
        if listed := self._listed:
            kinds = self._draft.kinds_to_add(listed)
            self.kind.offer([(listed.kinds[each](), each) for each in kinds] or [("", "")])
            for widget in (self.kind, self._add):
                widget.setEnabled(bool(kinds))

    def go_to(self, key: str) -> None:
        self.cards[key].take_focus()
        self.body.activate()
        QTimer.singleShot(0, self, lambda: self.ensureWidgetVisible(self.cards[key]))

    def _add_cards(self, section: Section) -> None:
        house = self._draft.preview()
        switch = [section.name] if section.offer else []
        for key in (*switch, *(each.key for each in section.settings)):
            if key in self.cards:
                continue
            card = self.cards[key] = card_for(self._draft, key, is_narrow=True)
            card.edited.connect(partial(self.edited.emit, key))
            card.grown.connect(self.grown)
            setting = self._draft.settings.get(key)
            if isinstance(card, SettingCard) and setting and setting.is_rare:
                card.is_folded = not setting.applies_to(house) or setting.is_at_default(house)
                self._rare.addWidget(card)
            else:
                self._usual.addWidget(card)

    def _folded(self) -> list[SettingCard]:
        return [it for it in self.cards.values() if isinstance(it, SettingCard) and it.is_folded]

    def _unfold(self) -> None:
        keys = [key for key, card in self.cards.items() if card in self._folded()]
        for card in self._folded():
            card.is_folded = False
        self.edited.emit(keys[0])
        self.go_to(keys[0])

    def _add_entry(self, listed: SectionList) -> None:
        self._add_cards(section := self._draft.add(listed, self.kind.value))
        self.grown.emit()
        self.edited.emit(section.name)
        self.go_to(section.settings[0].key)
