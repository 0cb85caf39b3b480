"""When the dealer takes a card."""

from collections.abc import Sequence
from enum import Enum, auto

from trainer.engine.cards import Cards, best_total, can_start_blackjack, is_soft
from trainer.engine.house import House
from trainer.engine.table import Box

STANDS_ON = 17


class DealerCall(Enum):
    """What the dealer does next, by its reason."""

    DRAW_UNDER_17 = auto()
    DRAW_SOFT_17 = auto()
    DRAW_FOR_INSURANCE = auto()
    DRAW_FOR_BLACKJACK = auto()
    STAND_ON_TOTAL = auto()
    STAND_NOTHING_LEFT = auto()

    @property
    def draws(self) -> bool:
        return self not in _STANDS


_STANDS = (DealerCall.STAND_ON_TOTAL, DealerCall.STAND_NOTHING_LEFT)


def call_on_total(house: House, dealer: Cards) -> DealerCall:
    """The drawing rule alone, as it applies while a hand is in play."""
    total = best_total(dealer)
    if total < STANDS_ON:
        return DealerCall.DRAW_UNDER_17
    if total == STANDS_ON and house.dealer.draws_soft_17 and is_soft(dealer):
        return DealerCall.DRAW_SOFT_17
    return DealerCall.STAND_ON_TOTAL


def dealer_call(house: House, boxes: Sequence[Box], dealer: Cards) -> DealerCall:
    """The call once every box has played, and any hole card is turned."""
    if any(map(has_hand_to_beat, boxes)):
        return call_on_total(house, dealer)
    if len(dealer) == 1 and can_start_blackjack(dealer[0]):
        if any(bet.insurance for box in boxes for bet in box.bets):
            return DealerCall.DRAW_FOR_INSURANCE
        if any(box.is_blackjack and not box.even_money for box in boxes):
            return DealerCall.DRAW_FOR_BLACKJACK
    return DealerCall.STAND_NOTHING_LEFT


def has_hand_to_beat(box: Box) -> bool:
    """Whether a box holds a hand whose result depends on the dealer's total."""
    if box.surrendered or box.is_blackjack:
        return False
    return not all(hand.is_bust for hand in box.hands)
