"""A shoe rich in rare events. It holds the usual cards, and only changes their order."""

from collections import defaultdict
from random import Random

from trainer.engine.cards import Card
from trainer.engine.shoe import TO_DEALER, Shoe

_TENS = "TJQK"
_LEADS_ON = {"5": "6", "6": "5", "77": "7", "88": "8", "888": "8", "AA": "A"}


class RichShoe(Shoe):
    def __init__(self, decks: int, chance: Random) -> None:
        super().__init__(decks, chance)
        self._dealt = defaultdict[int, str](str)

    def start_round(self) -> None:
        super().start_round()
        self._dealt.clear()

    def draw(self, to: int) -> Card:
        wanted = self._wanted(to, self._dealt[to]) if self._chance.randrange(2) else ""
        card = self.draw_of_rank(wanted) or super().draw(to)
        self._dealt[to] += card.rank
        return card

    def _wanted(self, to: int, held: str) -> str:
        """Ranks that would lead to insurance, a blackjack, a soft 17 or a move besides a card."""
        if not held:
            return self._chance.choice(("A", "") if to == TO_DEALER else ("A", "7", "8", "56"))
        if held == "A":
            return self._chance.choice((_TENS, _TENS, "6" if to == TO_DEALER else "A"))
        if len(held) == 1 and held in _TENS:
            return "A" if to == TO_DEALER else self._chance.choice("AA6")
        if to == TO_DEALER:
            return ""
        return _LEADS_ON.get(held, held if len(held) == 1 else "")
