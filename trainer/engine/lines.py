"""A settlement line: what one wager wins or loses, when, and why."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from trainer.engine.money import Cents
from trainer.engine.table import Wager, WagerRef


class Due(Enum):
    """When in the round a wager is paid or taken."""

    AFTER_DEAL = auto()
    ON_EVEN_MONEY = auto()
    AFTER_PEEK = auto()
    IN_PLAY = auto()
    AT_END = auto()


class Reason(Enum):
    HIGHER = auto()
    LOWER = auto()
    EQUAL = auto()
    DEALER_BUST = auto()
    DEALER_22 = auto()
    BUST = auto()
    SURRENDER = auto()
    EVEN_MONEY = auto()
    BLACKJACK = auto()
    BOTH_BLACKJACK = auto()
    DEALER_BLACKJACK = auto()
    DEALER_BLACKJACK_TAKES_ONE_BET = auto()
    DEALER_BLACKJACK_SPARES_HAND = auto()
    BONUS = auto()
    BONUS_ENDS_HAND = auto()
    INSURANCE_WON = auto()
    INSURANCE_LOST = auto()
    SIDE_BET_WON = auto()
    SIDE_BET_LOST = auto()


class Line(NamedTuple):
    place: WagerRef
    stake: Cents
    net: Cents
    """The player's gain, without the stake."""
    reason: Reason
    due: Due
    odds: Fraction | None = None
    """Set when the net is a rounded share of the stake."""

    @property
    def clears_hand(self) -> bool:
        """False for a bonus or a bet beside the hand, which leaves the hand in play."""
        return self.place.wager is Wager.HAND
