"""Where a round's cards come from."""

from random import Random
from typing import Protocol

from trainer.engine.cards import DECK, Card

TO_DEALER = 0


class CardSource(Protocol):
    def start_round(self) -> None: ...

    def draw(self, to: int) -> Card:
        """The next card. `to` is a box's number or `TO_DEALER`, for a source that stages cards."""


class Shoe:
    """Shuffled decks, with a cut card a quarter of the way from the back."""

    def __init__(self, decks: int, chance: Random) -> None:
        self._chance = chance
        self._cards = list(DECK * decks)
        self._behind_cut_card = len(self._cards) // 4
        self._on_table: list[Card] = []
        self._discards: list[Card] = []
        chance.shuffle(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    @property
    def before_cut_card(self) -> int:
        return max(0, len(self._cards) - self._behind_cut_card)

    def start_round(self) -> None:
        self._discards += self._on_table
        self._on_table = []
        if not self.before_cut_card:
            self._cards += self._discards
            self._discards = []
            self._chance.shuffle(self._cards)

    def draw(self, to: int) -> Card:
        card = self._cards.pop() if self._cards else self._from_discards()
        self._on_table.append(card)
        return card

    def _from_discards(self) -> Card:
        """A long round that empties a small shoe is finished from earlier rounds' cards."""
        return self._discards.pop(self._chance.randrange(len(self._discards)))
