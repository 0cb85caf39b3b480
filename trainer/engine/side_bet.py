"""The three-card hand that the side bet is paid on."""

from trainer.engine.cards import RANKS, Cards
from trainer.engine.house import SideHand

_ACE_LOW_TO_ACE_HIGH = RANKS + "A"
_STRAIGHTS = frozenset(
    frozenset(_ACE_LOW_TO_ACE_HIGH[start : start + 3]) for start in range(len(RANKS) - 1)
)


def side_hand(cards: Cards) -> SideHand | None:
    """The best hand that three cards make, if any."""
    ranks = frozenset(card.rank for card in cards)
    is_flush = len({card.suit for card in cards}) == 1
    if ranks in _STRAIGHTS:
        return SideHand.STRAIGHT_FLUSH if is_flush else SideHand.STRAIGHT
    if len(ranks) == 1:
        return SideHand.THREE_OF_A_KIND
    return SideHand.FLUSH if is_flush else None
