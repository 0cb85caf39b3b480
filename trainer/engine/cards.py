"""Cards, their notation and their totals."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from trainer.base.errors import Malformed
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted

RANKS = "A23456789TJQK"
SUITS = "SHDC"
SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
UP_CARDS = ("2", "3", "4", "5", "6", "7", "8", "9", "T", "A")
"""How a house names the dealer's up card: `T` stands for any ten-value card."""

TWENTY_ONE = 21
STANDS_ON = 17
ACE_BONUS = 10
"""What an ace adds when it counts 11 instead of 1."""


@dataclass(frozen=True, slots=True)
class Card:
    rank: str
    suit: str
    points: int
    """The card's value, with an ace as 1."""

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def is_red(self) -> bool:
        return self.suit in "HD"

    @property
    def face(self) -> str:
        """The rank as the card prints it."""
        return "10" if self.rank == "T" else self.rank

    @property
    def kind(self) -> str:
        """The card as one of `UP_CARDS`."""
        return "T" if self.points == 10 else self.rank


Cards: TypeAlias = tuple[Card, ...]

DECK: Cards = tuple(
    Card(rank, suit, min(points, 10)) for suit in SUITS for points, rank in enumerate(RANKS, 1)
)

_BY_SPELLING = {
    rank + suit: card
    for card in DECK
    for rank in (card.rank, card.face)
    for suit in (card.suit, SUIT_SIGNS[card.suit])
}
_EMOJI_STYLE = re.compile("[\ufe0e\ufe0f]")


def parse_card(text: str) -> Card:
    card = _BY_SPELLING.get(_EMOJI_STYLE.sub("", text).upper())
    if card is None:
        raise Malformed(
            tr(
                "{text} is not a card. Write a rank (A, 2 to 9, T, J, Q, K) "
                "and a suit (S, H, D, C).",
                text=quoted(text),
            )
        )
    return card


def parse_cards(text: str) -> Cards:
    return tuple(parse_card(word) for word in text.replace(",", " ").split())


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def suited_faces(cards: Iterable[Card]) -> str:
    """`A♠ 10♥`, for the wagers in which suits count."""
    return " ".join(card.face + SUIT_SIGNS[card.suit] for card in cards)


def faces(cards: Iterable[Card]) -> str:
    """`A 10 5`: the ranks alone."""
    return " ".join(card.face for card in cards)


def hard_total(cards: Cards) -> int:
    """The total with every ace as 1."""
    total = 0
    for card in cards:  # twice as fast as `sum` on so few cards
        total += card.points
    return total


def best_total(cards: Cards) -> int:
    """The total with one ace as 11, unless that would bust the hand."""
    total, has_ace = 0, False
    for card in cards:
        points = card.points
        total += points
        if points == 1:
            has_ace = True
    return total + ACE_BONUS if has_ace and total + ACE_BONUS <= TWENTY_ONE else total


def is_soft(cards: Cards) -> bool:
    return best_total(cards) != hard_total(cards)


def has_ace(cards: Cards) -> bool:
    return any(card.rank == "A" for card in cards)


def is_two_card_21(cards: Cards) -> bool:
    if len(cards) != 2:
        return False
    first, second = cards[0].points, cards[1].points
    return (first == 1 and second == 10) or (first == 10 and second == 1)


def can_start_blackjack(card: Card) -> bool:
    return card.points in (1, 10)


def is_suited(cards: Cards) -> bool:
    return len({card.suit for card in cards}) == 1


def ranks_in_order(cards: Cards) -> str:
    """`678` for 8 6 7."""
    return "".join(sorted(card.rank for card in cards))


def dealer_must_draw(cards: Cards, draws_soft_17: bool) -> bool:
    total = best_total(cards)
    return total < STANDS_ON or (total == STANDS_ON and draws_soft_17 and is_soft(cards))
