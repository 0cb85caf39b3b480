"""The house's edge on insurance and on side bets: exact, from a full shoe, before rounding."""

from collections import defaultdict
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from trainer.engine.cards import DECK, SUITS, is_two_card_21, parse_card
from trainer.engine.house import House, SideBet
from trainer.engine.side_bets.kind import SideBetKind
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
        if self.share < 0:
            return tr(
                "This bet favours the player, so the house loses money on it. Check the odds."
            )
        if self.share == 0:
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


def _blackjack_chance(up_rank: str, decks: int) -> Fraction:
    makers = sum(is_two_card_21((parse_card(up_rank + SUITS[0]), card)) for card in DECK)
    return Fraction(makers * decks, len(DECK) * decks - 1)


def side_bet_edge(house: House, bet: SideBet) -> Edge:
    ways = ways_by_match(bet.kind, house.decks, house.dealer.draws_soft_17)
    odds = {each: bet.odds_of(bet.kind.first_listed(each, bet.pays)) for each in ways}
    returned = sum((odds[each] + 1) * weight for each, weight in ways.items() if odds[each])
    prizes = list(bet.pays.values())
    is_out_of_order = bet.kind.is_ranked and prizes != sorted(prizes, reverse=True)
    return Edge(bet.name, 1 - Fraction(returned) / sum(ways.values()), is_out_of_order)


@lru_cache(maxsize=32)
def ways_by_match(
    kind: SideBetKind, decks: int, draws_soft_17: bool
) -> dict[tuple[frozenset[str], ...], int | Fraction]:
    """How likely each set of outcomes is, so that a new pay table needs no new enumeration."""
    ways = defaultdict[tuple[frozenset[str], ...], int | Fraction](int)
    for deal, weight in kind.deals(decks, draws_soft_17):
        if weight:
            ways[tuple(frozenset(kind.matches(part)) for part in kind.parts(deal))] += weight
    return ways
