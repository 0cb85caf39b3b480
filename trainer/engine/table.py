"""What lies on a table at one moment, as frozen values."""

from enum import StrEnum
from typing import NamedTuple

from trainer.engine.cards import (
    TWENTY_ONE,
    Card,
    Cards,
    best_total,
    hard_total,
    has_ace,
    is_two_card_21,
)
from trainer.engine.house import DoubledAce, House, Limits
from trainer.engine.money import Cents

HOLDER = 1
"""The position that decides for its box. Boxes, positions and hands all count from 1."""


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"


class Wager(StrEnum):
    HAND = "hand"
    THREE_SEVENS = "three-sevens"
    INSURANCE = "insurance"
    SIDE = "side"


class WagerRef(NamedTuple):
    """One wager of one bettor. Insurance and a side bet belong to no hand."""

    box: int
    position: int
    wager: Wager
    hand: int | None = None


class Bet(NamedTuple):
    amount: Cents
    insurance: Cents = 0
    side: Cents = 0
    declines: frozenset[Move] = frozenset()


class Hand(NamedTuple):
    cards: Cards
    doubled: bool = False

    @property
    def is_bust(self) -> bool:
        return hard_total(self.cards) > TWENTY_ONE

    def total(self, house: House) -> int:
        cards = self.cards
        if self.doubled and house.double.ace is DoubledAce.STAYS_ONE and not has_ace(cards[2:]):
            return hard_total(cards)
        return best_total(cards)


class Box(NamedTuple):
    number: int
    hands: tuple[Hand, ...]
    bets: tuple[Bet, ...]
    even_money: bool = False
    surrendered: bool = False

    @property
    def is_split(self) -> bool:
        return len(self.hands) > 1

    @property
    def is_blackjack(self) -> bool:
        return len(self.hands) == 1 and is_two_card_21(self.hands[0].cards)

    @property
    def dealt_cards(self) -> Cards:
        if self.is_split:
            return self.hands[0].cards[0], self.hands[1].cards[0]
        return self.hands[0].cards[:2]

    def hand(self, number: int) -> Hand:
        return self.hands[number - 1]

    def bet(self, position: int) -> Bet:
        return self.bets[position - 1]

    def has_made(self, move: Move) -> bool:
        """Whether the box has split or doubled."""
        return self.is_split if move is Move.SPLIT else any(hand.doubled for hand in self.hands)

    def stake(self, position: int, hand: int) -> Cents:
        """What one bettor has riding on one hand: nothing, their opening bet, or twice it."""
        bet = self.bets[position - 1]
        if hand > 1 and Move.SPLIT in bet.declines:
            return 0
        if self.hands[hand - 1].doubled and Move.DOUBLE not in bet.declines:
            return 2 * bet.amount
        return bet.amount


class Table(NamedTuple):
    house: House
    limits: Limits
    dealer: Cards
    """The dealer's face-up cards."""
    boxes: tuple[Box, ...]
    """The boxes that have a bet, from the dealer's left."""

    @property
    def up_card(self) -> Card:
        return self.dealer[0]

    @property
    def hole_card_is_down(self) -> bool:
        return self.house.dealer.hole_card and len(self.dealer) == 1

    def box(self, number: int) -> Box:
        return next(box for box in self.boxes if box.number == number)

    def stake(self, place: WagerRef) -> Cents:
        box = self.box(place.box)
        bet = box.bet(place.position)
        if place.hand is None:
            return bet.insurance if place.wager is Wager.INSURANCE else bet.side
        return box.stake(place.position, place.hand) if place.wager is Wager.HAND else bet.amount
