"""What a skill fixes about a round in advance. Chance and sensible players fill in the rest."""

from collections.abc import Callable
from typing import NamedTuple

from drills.staging.bets import BetShape
from trainer.engine.cards import Cards
from trainer.engine.house import House, Limits
from trainer.engine.money import Cents
from trainer.engine.table import Move


class Play(NamedTuple):
    """A box's first cards, in the order dealt, and its holder's first moves."""

    cards: Cards = ()
    moves: tuple[Move, ...] = ()

    @classmethod
    def drawing(cls, cards: Cards) -> "Play":
        """Take these cards one by one, and no more."""
        return cls(cards, (Move.HIT,) * (len(cards) - 2) + (Move.STAND,))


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
    most_boxes: int = 7
    other_boxes: Callable[[], Play] = Play
    others_insure: bool = True
    side: Cents = 0
    """The marked bettor's side bet."""
    keeps_suits: bool = False
    """Whether `dealer` and `play` fix their cards' suits as well as their ranks."""
    fits_table: Callable[[House, Limits], bool] = lambda house, limits: True
    """Whether a table's limits leave room for the bet that the skill needs."""
