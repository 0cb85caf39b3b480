"""A draft's settings as cards under their headings."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.houses.confirmation import Agenda
from trainer.houses.draft import Draft
from ui.house_editor.cards import FormCard, card_for
from ui.widgets.labels import Label
from ui.widgets.layouts import column

_PAYOUTS = "Settings that change a payout", "Check these first: they decide what a dealer pays."
_OTHERS = "The table and the play", "These decide what may be bet, and which moves are allowed."
_AFFECTED = "Also affected", "A change above does not fit with these. Change either one."


class SettingsForm(QWidget):
    edited = Signal()
    grown = Signal()

    def __init__(self, draft: Draft, agenda: Agenda) -> None:
        super().__init__()
        self._draft = draft
        self.cards: dict[str, FormCard] = {}
        self._column = column(gap=10)
        self._headed: set[tuple[str, str]] = set()
        self.setLayout(self._column)
        self._add(_PAYOUTS, agenda.payouts)
        self._add(_OTHERS, agenda.others)

    def show_draft(self) -> None:
        """A setting at fault gets a card if it has none, so that every fault can be put right."""
        preview, faults = self._draft.preview(), self._draft.faults()
        if unlisted := [key for key in faults if key not in self.cards]:
            self._add(_AFFECTED, unlisted)
            self.grown.emit()
        for card in self.cards.values():
            card.show_draft(preview, faults)

    def _add(self, heading: tuple[str, str], keys: Iterable[str]) -> None:
        for key in keys:
            self._head(heading)
            card = self.cards[key] = card_for(self._draft, key)
            card.edited.connect(self.edited)
            card.grown.connect(self.grown)
            self._column.addWidget(card)

    def _head(self, heading: tuple[str, str]) -> None:
        if heading not in self._headed:
            self._headed.add(heading)
            title, note = Label(heading[0], "headline"), Label(heading[1], "muted")
            self._column.addLayout(column(title, note, gap=2, margin=(0, 6)))
