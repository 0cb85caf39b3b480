"""Finding cards that make a wanted hand, by dealing hands until one fits."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from drills.staging.script import Play
from trainer.engine.cards import DECK, RANKS, Card, Cards, best_total, is_soft, is_two_card_21
from trainer.engine.dealer import call_on_total
from trainer.engine.house import House
from trainer.engine.moves import why_not_double, why_not_split
from trainer.engine.settlement import showdown
from trainer.engine.strategy import wished_moves
from trainer.engine.table import Hand, Move
from trainer.questions.model import Restage

Wanted: TypeAlias = Callable[[Cards], bool]

_ONE_SUIT = {card.rank: card for card in DECK}
_TRIES = 400


def ranks(text: str) -> Cards:
    """Cards by rank alone, as in `ranks("A7")`. The staged shoe gives each its suit."""
    return tuple(_ONE_SUIT[rank] for rank in text)


ANY = ranks(RANKS)
TENS = ranks("TJQK")
LOW = ranks("AA22334456789T")
ACE_RICH = ranks("AAAA23456789TK")
STRONG = ranks("789TJQKA")
"""The up cards against which a sensible player draws to a stiff hand."""
(ACE,) = ranks("A")


def of_kinds(kinds: Sequence[str]) -> Cards:
    """The cards that are one of these up cards, the ace as likely as all the tens together."""
    return tuple(
        card for card in ANY if card.kind in kinds for _ in range(len(TENS) if card is ACE else 1)
    )


class HandFinder:
    def __init__(self, house: House, chance: Random) -> None:
        self._house = house
        self._chance = chance

    def card(self, pool: Cards = ANY) -> Card:
        return self._chance.choice(pool)

    def two_cards(self, wanted: Wanted) -> Cards:
        return _first(lambda: (self.card(), self.card()), wanted)

    def blackjack(self) -> Cards:
        return tuple(self._chance.sample((ACE, self.card(TENS)), 2))

    def late_blackjack(self) -> Cards:
        """A dealer's blackjack that shows only after the boxes have played."""
        up = self.card(of_kinds(self._house.waits_under))
        return up, self.card(TENS) if up is ACE else ACE

    def played(self, up: Card, wanted: Wanted, pool: Cards = ANY) -> Cards:
        """A hand that a sensible player would draw and stand on, or bust. Never a blackjack."""

        def deal() -> Cards:
            cards: Cards = (self.card(pool), self.card(pool))
            if is_two_card_21(cards) or {Move.SPLIT, Move.DOUBLE} & {*wished_moves(cards, up.kind)}:
                return ()
            while Move.HIT in wished_moves(cards, up.kind):
                cards += (self.card(pool),)
            return cards

        return _first(deal, wanted)

    def double(self, up: Card) -> Cards:
        """Two cards that may double: a sensible choice if this house and up card leave one."""
        lawful = [
            (a, b) for a in ANY for b in ANY if not why_not_double(self._house, Hand((a, b)), 1)
        ]
        sensible = [cards for cards in lawful if Move.DOUBLE in wished_moves(cards, up.kind)]
        bold = [cards for cards in lawful if cards[0].points + cards[1].points <= 11]
        return self._chance.choice(
            self._chance.choice((sensible, sensible, bold)) or bold or lawful
        )

    def pair(self, up: Card) -> Cards:
        """Two cards that may split: mostly a sensible choice, and now and then two tens."""
        if not self._chance.randrange(5):
            tens = self.card(TENS), self.card(TENS)
            return tens if why_not_split(self._house, Hand(tens), 1) is None else (tens[0],) * 2
        sensible = [card for card in ANY if Move.SPLIT in wished_moves((card, card), up.kind)]
        return (self._chance.choice(sensible),) * 2

    def splits(self, count: int) -> Play:
        """A pair whose first hand pairs again, until it has been split `count` times."""
        card = self.card(ranks("2367889AA" if self._house.split.resplit_aces else "2367889"))
        return Play((card,) * (count + 1), (Move.SPLIT,) * count)

    def worth_surrendering(self) -> Cards:
        return self.two_cards(lambda cards: not is_soft(cards) and 14 <= best_total(cards) <= 16)

    def dealer(self, up: Card, wanted: Wanted, pool: Cards = ANY) -> Cards:
        """A finished dealer's hand."""
        return _first(lambda: self._drawn_out(up, pool), wanted)

    def dealer_so_far(self, wanted: Wanted, pool: Cards = ANY) -> Cards:
        """Two or more cards that the dealer could hold at some point. Never a blackjack."""

        def deal() -> Cards:
            cards = self._drawn_out(self.card(pool), pool)
            stages = [cards[:held] for held in range(2, len(cards) + 1) if wanted(cards[:held])]
            return self._chance.choice(stages) if stages else ()

        return _first(deal, lambda cards: not is_two_card_21(cards))

    def dealer_against(self, up: Card, total: int) -> Cards:
        """A finished hand, not a blackjack, with more pushes and near things than chance gives."""
        signs = (1, 1, -1, -1, 0) if total >= 17 else (1, -1)
        sign = self._chance.choice([each for each in signs if each >= 0 or total < 21])
        return self.dealer(
            up,
            lambda cards: (
                not is_two_card_21(cards) and showdown(total, best_total(cards))[0] == sign
            ),
        )

    def _drawn_out(self, up: Card, pool: Cards) -> Cards:
        cards: Cards = (up,)
        while call_on_total(self._house, cards).draws:
            cards += (self.card(pool),)
        return cards


def _first(deal: Callable[[], Cards], wanted: Wanted) -> Cards:
    for _ in range(_TRIES):
        if (cards := deal()) and wanted(cards):
            return cards
    raise Restage
