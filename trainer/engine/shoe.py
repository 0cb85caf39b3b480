"""Where a round's cards come from."""

from random import Random
from typing import Protocol

from trainer.engine.cards import DECK, Card

TO_DEALER = 0

_RANDOM_BITS = 30
"""So many that the remainder by a shoe's size favours no card by one part in a million."""


class CardSource(Protocol):
    def start_round(self) -> None: ...

    def draw(self, to: int) -> Card:
        """The next card. `to` is a box's number or `TO_DEALER`, for a source that stages cards."""


class Shoe:
    """Shuffled decks, with a cut card a quarter of the way from the back.

    Each card is picked at random as it is drawn, which equals a shuffle and costs far less.
    """

    def __init__(self, decks: int, chance: Random) -> None:
        self._chance = chance
        self._cards = list(DECK * decks)
        self._behind_cut_card = len(self._cards) // 4
        self._on_table: list[Card] = []
        self._discards: list[Card] = []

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

    def draw(self, to: int) -> Card:
        """A long round that empties a small shoe is finished from earlier rounds' cards."""
        pile = self._cards or self._discards
        card = pile.pop(self._chance.getrandbits(_RANDOM_BITS) % len(pile))
        self._on_table.append(card)
        return card

    def draw_of_rank(self, ranks: str) -> Card | None:
        """A card of one of these ranks, if any is left."""
        if not (places := [at for at, card in enumerate(self._cards) if card.rank in ranks]):
            return None
        self._on_table.append(self._cards.pop(self._chance.choice(places)))
        return self._on_table[-1]
