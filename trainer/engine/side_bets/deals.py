"""Lists every deal that a side bet can tell apart, with how likely it is from a full shoe."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import combinations_with_replacement, product
from random import Random
from typing import NamedTuple, TypeAlias

from trainer.engine.cards import DECK, RANKS, SUITS, Cards

_CARDS = {(card.rank, card.suit): card for card in DECK}
_SUIT_PATTERNS = {"SSS": 1, "SHS": 3, "HSS": 3, "HHS": 3, "HDS": 6}
"""Each way for three suits to be alike or unlike, and how many choices of suits it stands for."""


class Deal(NamedTuple):
    box: Cards
    """The box's two cards, and its third if it took one without a split."""
    dealer: Cards = ()


Weighted: TypeAlias = tuple[Deal, int | Fraction]
Deals: TypeAlias = Callable[[int, bool], Iterable[Weighted]]
"""Takes the number of decks, and whether the dealer draws on soft 17. Weights are relative."""


def box_cards(deal: Deal) -> Cards:
    return deal.box[:2]


def with_up_card(deal: Deal) -> Cards:
    return deal.box[:2] + deal.dealer[:1]


def ways_to_draw(cards: Cards, decks: int) -> int:
    """In this order."""
    ways = 1
    for at, card in enumerate(cards):
        ways *= max(decks - cards[:at].count(card), 0)
    return ways


def two_card_deals(decks: int, draws_soft_17: bool) -> Iterator[Weighted]:
    """For a bet in which the order of the box's two cards does not count."""
    for cards in combinations_with_replacement(DECK, 2):
        yield Deal(cards), ways_to_draw(cards, decks) * len(set(cards))


def three_card_deals(decks: int, draws_soft_17: bool) -> Iterator[Weighted]:
    """For a bet in which it only counts whether suits are alike, and not which they are."""
    for held, up, suits in product(combinations_with_replacement(RANKS, 2), RANKS, _SUIT_PATTERNS):
        cards = tuple(_CARDS[each] for each in zip((*held, up), suits, strict=True))
        ways = ways_to_draw(cards, decks) * len(set(held)) * _SUIT_PATTERNS[suits]
        yield Deal(cards[:2], cards[2:]), ways


def with_other_suits(deal: Deal, chance: Random) -> Deal:
    """It may also swap the box's two cards."""
    suits = dict(zip(SUITS, chance.sample(SUITS, len(SUITS)), strict=True))
    box, dealer = (tuple(_CARDS[card.rank, suits[card.suit]] for card in each) for each in deal)
    return Deal((*chance.sample(box[:2], len(box[:2])), *box[2:]), dealer)
