"""When the dealer takes a card."""

from collections.abc import Sequence
from enum import Enum, auto

from trainer.engine.cards import (
    STANDS_ON,
    Cards,
    best_total,
    can_start_blackjack,
    dealer_must_draw,
)
from trainer.engine.house import House
from trainer.engine.side_bets.kind import Moment
from trainer.engine.table import Box


class DealerCall(Enum):
    """What the dealer does next, by its reason."""

    DRAW_UNDER_17 = auto()
    DRAW_SOFT_17 = auto()
    DRAW_FOR_INSURANCE = auto()
    DRAW_FOR_BLACKJACK = auto()
    DRAW_FOR_SIDE_BET = auto()
    STAND_ON_TOTAL = auto()
    STAND_NOTHING_LEFT = auto()

    @property
    def draws(self) -> bool:
        return self not in _STANDS


_STANDS = (DealerCall.STAND_ON_TOTAL, DealerCall.STAND_NOTHING_LEFT)


def call_on_total(house: House, dealer: Cards) -> DealerCall:
    """The drawing rule alone, as it applies while a hand is in play."""
    if not dealer_must_draw(dealer, house.dealer.draws_soft_17):
        return DealerCall.STAND_ON_TOTAL
    is_soft_17 = house.dealer.draws_soft_17 and best_total(dealer) == STANDS_ON
    return DealerCall.DRAW_SOFT_17 if is_soft_17 else DealerCall.DRAW_UNDER_17


def dealer_call(house: House, boxes: Sequence[Box], dealer: Cards) -> DealerCall:
    """The call once every box has played, and any hole card is turned."""
    for box in boxes:
        if has_hand_to_beat(house, box):
            return call_on_total(house, dealer)
    awaited = awaited_by_side_bets(house, boxes)
    if Moment.DEALER_HAND in awaited:
        return call_on_total(house, dealer)
    if len(dealer) == 1 and can_start_blackjack(dealer[0]):
        if any(bet.insurance for box in boxes for bet in box.bets):
            return DealerCall.DRAW_FOR_INSURANCE
        has_blackjack = any(box.is_blackjack and not box.even_money for box in boxes)
        if has_blackjack and not house.blackjack.always_wins:
            return DealerCall.DRAW_FOR_BLACKJACK
        if Moment.DEALER_BLACKJACK in awaited:
            return DealerCall.DRAW_FOR_SIDE_BET
    return DealerCall.STAND_NOTHING_LEFT


def has_hand_to_beat(house: House, box: Box) -> bool:
    """Whether a box holds a hand whose result depends on the dealer's total."""
    if box.surrendered or box.is_blackjack:
        return False
    if not box.is_out_of_play(house, 1):
        return True
    return not all(box.is_out_of_play(house, at) for at in range(2, len(box.hands) + 1))


def awaited_by_side_bets(house: House, boxes: Sequence[Box]) -> set[Moment]:
    return {
        rules.waits_for(box.dealt_cards)
        for box in boxes
        for bet in box.bets
        for id_, _ in bet.sides
        if (rules := house.side_bet(id_))
    }
