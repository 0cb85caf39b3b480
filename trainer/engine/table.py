"""What lies on a table at one moment, as frozen values."""

from collections.abc import Collection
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
from trainer.engine.house import Bonus, DoubledAce, House, Limits
from trainer.engine.money import Cents
from trainer.engine.side_bets.deals import Deal

FIRST_SIDE_BET = "side"
"""The id of the side bet that a table or a house names without an id."""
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
    BONUS = "bonus"
    INSURANCE = "insurance"
    SIDE = "side"

    @property
    def is_bonus(self) -> bool:
        """The bonus for 7 7 7 has a name of its own, because stored questions and JSON use it."""
        return self in (Wager.BONUS, Wager.THREE_SEVENS)


class WagerRef(NamedTuple):
    """One wager of one bettor. Insurance and a side bet belong to no hand."""

    box: int
    position: int
    wager: Wager
    hand: int | None = None
    side: str = ""
    """A side bet's id."""

    def has_bonus_in(self, places: Collection["WagerRef"]) -> bool:
        """For a bet on a hand: whether its bonus is among these wagers."""
        return any(
            self._replace(wager=each) in places for each in (Wager.BONUS, Wager.THREE_SEVENS)
        )

    @property
    def order(self) -> tuple[int, int, str, int, str]:
        return self.box, self.position, self.wager, self.hand or 0, self.side


class Bet(NamedTuple):
    amount: Cents
    insurance: Cents = 0
    sides: tuple[tuple[str, Cents], ...] = ()
    """Each side bet's id and amount, in the order of the ids."""
    declines: frozenset[Move] = frozenset()
    doubled_for: tuple[tuple[int, Cents], ...] = ()
    """A hand's number and the amount added. A double that is not listed equals the bet."""

    def side(self, id_: str) -> Cents:
        return dict(self.sides).get(id_, 0)


class Hand(NamedTuple):
    cards: Cards
    doubled: bool = False

    @property
    def is_bust(self) -> bool:
        return hard_total(self.cards) > TWENTY_ONE

    def total(self, house: House) -> int:
        cards = self.cards
        if self.doubled and house.double.ace is DoubledAce.STAYS_ONE and not has_ace(cards[-1:]):
            return hard_total(cards)
        return best_total(cards)

    def bonus(self, house: House, is_split: bool) -> Bonus | None:
        if not house.bonuses or (not is_split and is_two_card_21(self.cards)):
            return None
        total = self.total(house)
        for bonus in house.bonuses:
            if (is_split and not bonus.after_split) or (self.doubled and not bonus.after_double):
                continue
            if bonus.kind.matches(self.cards, total):
                return bonus
        return None

    def is_ended_by_bonus(self, house: House, is_split: bool) -> bool:
        bonus = self.bonus(house, is_split)
        return bonus is not None and bonus.ends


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

    def deal(self, dealer: Cards) -> Deal:
        """The cards that a side bet can see."""
        return Deal(self.dealt_cards if self.is_split else self.hands[0].cards[:3], dealer)

    def is_out_of_play(self, house: House, number: int) -> bool:
        hand = self.hands[number - 1]
        if house.bonuses and hand.is_ended_by_bonus(house, len(self.hands) > 1):
            return True
        return hard_total(hand.cards) > TWENTY_ONE

    def hand(self, number: int) -> Hand:
        return self.hands[number - 1]

    def bet(self, position: int) -> Bet:
        return self.bets[position - 1]

    def has_made(self, move: Move) -> bool:
        """Whether the box has split or doubled."""
        return self.is_split if move is Move.SPLIT else any(hand.doubled for hand in self.hands)

    def stake(self, position: int, hand: int) -> Cents:
        """What one bettor has on one hand: nothing, their opening bet, or that and a double."""
        bet = self.bets[position - 1]
        if hand > 1 and Move.SPLIT in bet.declines:
            return 0
        if self.hands[hand - 1].doubled and Move.DOUBLE not in bet.declines:
            return bet.amount + dict(bet.doubled_for).get(hand, bet.amount)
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

    @property
    def peek_ended_round(self) -> bool:
        return self.house.peek_finds_blackjack(self.dealer)

    def box(self, number: int) -> Box:
        return next(box for box in self.boxes if box.number == number)

    def stake(self, place: WagerRef) -> Cents:
        box = self.box(place.box)
        bet = box.bet(place.position)
        if place.hand is None:
            return bet.insurance if place.wager is Wager.INSURANCE else bet.side(place.side)
        return box.stake(place.position, place.hand) if place.wager is Wager.HAND else bet.amount
