"""What a skill fixes about a round in advance, and the shoe that deals those cards."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from random import Random
from typing import NamedTuple

from drills.staging.bets import BetShape
from trainer.engine.cards import DECK, Card, Cards
from trainer.engine.house import House, Limits
from trainer.engine.money import Cents
from trainer.engine.table import Move
from trainer.questions.model import Restage


class Play(NamedTuple):
    """A box's first cards, in the order dealt, and its holder's first moves."""

    cards: Cards = ()
    moves: tuple[Move, ...] = ()

    @classmethod
    def drawing(cls, cards: Cards) -> "Play":
        """Take these cards one by one, and no more."""
        return cls(cards, (Move.HIT,) * (len(cards) - 2) + (Move.STAND,))

    @classmethod
    def after_split(cls, paired: Card, drawn: Card) -> "Play":
        """Split a pair, and draw this card to the first hand."""
        return cls((paired, paired, drawn), (Move.SPLIT,))


class Script(NamedTuple):
    """`play` is for the marked box, and the fields after it for the marked bettor on that box."""

    dealer: Cards = ()
    play: Play = Play()
    bet: BetShape | None = None
    is_follower: bool = False
    insures: bool = False
    takes_even_money: bool = False
    may_sit_out: bool = False
    least_boxes: int = 1
    most_boxes: int = 9
    other_boxes: Callable[[], Play] = Play
    others_insure: bool = True
    sides: tuple[tuple[str, Cents], ...] = ()
    """The marked bettor's side bets."""
    keeps_suits: bool = False
    """Whether `play` fixes its cards' suits as well as their ranks."""
    keeps_dealers_suits: bool = False
    fits_table: Callable[[House, Limits], bool] = lambda house, limits: True
    """Whether a table's limits leave room for the bet that the skill needs."""


_BY_RANK = {card.rank: tuple(each for each in DECK if each.rank == card.rank) for card in DECK}


class StagedShoe:
    """Deals the scripted cards where they belong, and random cards elsewhere."""

    def __init__(
        self,
        decks: int,
        scripted: Mapping[int, Cards],
        chance: Random,
        suited: Collection[int] = (),
    ) -> None:
        """Only the cards for the places in `suited` keep their scripted suits."""
        self._decks = decks
        self._chance = chance
        self._used = Counter[Card]()
        self._waiting = {
            to: [
                self._take((card,) if to in suited else _BY_RANK[card.rank])
                for card in reversed(cards)
            ]
            for to, cards in scripted.items()
        }

    def start_round(self) -> None:
        """There is nothing to shuffle: a staged shoe serves one round."""

    def draw(self, to: int) -> Card:
        waiting = self._waiting.get(to)
        return waiting.pop() if waiting else self._take(DECK)

    def _take(self, among: Cards) -> Card:
        card = self._chance.choice(among)
        if self._used[card] >= self._decks:
            left = [each for each in among if self._used[each] < self._decks]
            if not left:
                raise Restage
            card = self._chance.choice(left)
        self._used[card] += 1
        return card
