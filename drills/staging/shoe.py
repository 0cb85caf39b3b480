"""A shoe that deals the scripted cards where they belong, and random cards elsewhere."""

from collections import Counter
from collections.abc import Collection, Mapping
from random import Random

from trainer.engine.cards import DECK, Card, Cards
from trainer.questions.model import Miss

_BY_RANK = {card.rank: tuple(each for each in DECK if each.rank == card.rank) for card in DECK}


class StagedShoe:
    def __init__(
        self,
        decks: int,
        scripted: Mapping[int, Cards],
        chance: Random,
        suited: Collection[int] = (),
    ) -> None:
        """Only the cards for the places in `suited` keep their scripted suits."""
        self._decks = decks
        self._chance = chance
        self._used = Counter[Card]()
        self._waiting = {
            to: [
                self._take((card,) if to in suited else _BY_RANK[card.rank])
                for card in reversed(cards)
            ]
            for to, cards in scripted.items()
        }

    def start_round(self) -> None:
        """There is nothing to shuffle: a staged shoe serves one round."""

    def draw(self, to: int) -> Card:
        waiting = self._waiting.get(to)
        return waiting.pop() if waiting else self._take(DECK)

    def _take(self, among: Cards) -> Card:
        card = self._chance.choice(among)
        if self._used[card] >= self._decks:
            left = [each for each in among if self._used[each] < self._decks]
            if not left:
                raise Miss
            card = self._chance.choice(left)
        self._used[card] += 1
        return card
