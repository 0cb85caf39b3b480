"""A draft's settings as cards under their headings."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.houses.confirmation import Agenda
from trainer.houses.draft import Draft
from trainer.i18n.messages import Message
from ui.house_editor.cards import FormCard, card_for
from ui.widgets.labels import Label
from ui.widgets.layouts import column

_PAYOUTS = (
    Message("Settings that change a payout"),
    Message("Check these first. They decide what a dealer pays."),
)
_OTHERS = Message("Other settings"), Message("These decide which bets and moves are allowed.")
_AFFECTED = (
    Message("Settings that conflict"),
    Message("A change above conflicts with these settings. Change one of the two."),
)


class SettingsForm(QWidget):
    edited = Signal()
    grown = Signal()

    def __init__(self, draft: Draft, agenda: Agenda) -> None:
        super().__init__()
        self._draft = draft
        self.cards: dict[str, FormCard] = {}
        self._column = column(gap=10)
        self._headed: set[tuple[Message, Message]] = set()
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

    def _add(self, heading: tuple[Message, Message], keys: Iterable[str]) -> None:
        for key in keys:
            self._head(heading)
            card = self.cards[key] = card_for(self._draft, key)
            card.edited.connect(self.edited)
            card.grown.connect(self.grown)
            self._column.addWidget(card)

    def _head(self, heading: tuple[Message, Message]) -> None:
        if heading not in self._headed:
            self._headed.add(heading)
            title, note = Label(heading[0](), "headline"), Label(heading[1](), "muted", wrap=True)
            self._column.addLayout(column(title, note, gap=2, margin=(0, 6)))
