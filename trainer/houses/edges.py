"""The house's edge on insurance and on the side bet: exact, from a full shoe, before rounding."""

from collections import Counter
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from trainer.engine.cards import DECK, SUITS, is_two_card_21, parse_card
from trainer.engine.house import House, SideHand
from trainer.engine.side_bet import side_hand
from trainer.i18n.formats import percent_text
from trainer.i18n.messages import tr

_USUAL_AT_MOST = Fraction(30, 100)


class Edge(NamedTuple):
    wager: str
    share: Fraction
    """What the house keeps of each unit staked, in the long run."""
    is_out_of_order: bool = False

    @property
    def warning(self) -> str:
        if self.share <= 0:
            return tr("The house does not earn from this bet. Check the odds.")
        if self.is_out_of_order:
            return tr("A better hand pays less than a worse hand. Check the odds.")
        if self.share > _USUAL_AT_MOST:
            return tr("This edge is much higher than usual. Check the odds.")
        return ""

    def __str__(self) -> str:
        return tr(
            "{wager}: the house edge is {percent}.",
            wager=self.wager,
            percent=percent_text(Decimal(round(self.share * 10_000)) / 100, 2),
        )


def insurance_edges(house: House) -> list[Edge]:
    return [
        Edge(
            tr("Insurance against an ace")
            if kind == "A"
            else tr("Insurance against a ten-value card"),
            1 - (odds + 1) * _blackjack_chance(kind, house.decks),
        )
        for kind, odds in (house.insurance.pays if house.insurance else {}).items()
    ]


def side_bet_edges(house: House) -> list[Edge]:
    if house.side_bet is None:
        return []
    ways, pays = side_hand_ways(house.decks), house.side_bet.pays
    returned = sum((pays[hand] + 1) * ways[hand] for hand in SideHand)
    prizes = [pays[hand] for hand in SideHand]
    share = 1 - Fraction(returned) / ways.total()
    return [Edge(house.side_bet.name, share, prizes != sorted(prizes, reverse=True))]


def side_hand_ways(decks: int) -> Counter[SideHand | None]:
    """How many of a shoe's combinations of three cards make each hand."""
    ways = Counter[SideHand | None]()
    for (hand, copies), count in _hands_by_copies().items():
        ways[hand] += count * prod(comb(decks, each) for each in copies)
    return ways


def _blackjack_chance(up_rank: str, decks: int) -> Fraction:
    makers = sum(is_two_card_21((parse_card(up_rank + SUITS[0]), card)) for card in DECK)
    return Fraction(makers * decks, len(DECK) * decks - 1)


@cache
def _hands_by_copies() -> Counter[tuple[SideHand | None, tuple[int, ...]]]:
    """Every three faces, by their hand and by how many copies of each face they need."""
    copies = {1: (3,), 2: (2, 1), 3: (1, 1, 1)}
    return Counter(
        (side_hand(cards), copies[len(set(cards))])
        for cards in combinations_with_replacement(DECK, 3)
    )
