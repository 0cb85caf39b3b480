"""The kinds of bonus hand. A hand earns the first one that it matches and that its house allows."""

from typing import NamedTuple

from trainer.engine.cards import TWENTY_ONE, Cards, is_suited, ranks_in_order
from trainer.i18n.messages import Message

_LONGEST_HAND = 21


class BonusKind(NamedTuple):
    name: str
    title: Message
    usual_pays: str
    sizes: range
    """How many cards the hand may have."""
    ranks: str = ""
    """Its exact ranks, in order."""
    is_suited: bool = False
    needs_21: bool = True

    @property
    def always_ends(self) -> bool:
        """A hand under 21 could otherwise draw on, and bust after its bonus."""
        return not self.needs_21

    def matches(self, cards: Cards, total: int) -> bool:
        """The caller leaves out a blackjack."""
        return (
            len(cards) in self.sizes
            and (total == TWENTY_ONE if self.needs_21 else total <= TWENTY_ONE)
            and (not self.ranks or ranks_in_order(cards) == self.ranks)
            and (not self.is_suited or is_suited(cards))
        )


def _exactly(size: int) -> range:
    return range(size, size + 1)


THREE_SEVENS = BonusKind("777", Message("7 7 7"), "1:1", _exactly(3), "777")
BONUS_KINDS = {
    kind.name: kind
    for kind in (
        BonusKind("suited-777", Message("Suited 7 7 7"), "5:1", _exactly(3), "777", is_suited=True),
        THREE_SEVENS,
        BonusKind("suited-678", Message("Suited 6 7 8"), "2:1", _exactly(3), "678", is_suited=True),
        BonusKind("678", Message("6 7 8"), "1:1", _exactly(3), "678"),
        BonusKind(
            "seven-card-21", Message("21 with 7 or more cards"), "3:1", range(7, _LONGEST_HAND + 1)
        ),
        BonusKind("six-card-21", Message("21 with 6 cards"), "2:1", _exactly(6)),
        BonusKind("five-card-21", Message("21 with 5 cards"), "3:2", _exactly(5)),
        BonusKind("21", Message("21, but not a blackjack"), "1:1", range(2, _LONGEST_HAND + 1)),
        BonusKind("seven-cards", Message("7 cards, not bust"), "1:1", _exactly(7), needs_21=False),
        BonusKind("six-cards", Message("6 cards, not bust"), "1:1", _exactly(6), needs_21=False),
        BonusKind("five-cards", Message("5 cards, not bust"), "1:1", _exactly(5), needs_21=False),
    )
}
