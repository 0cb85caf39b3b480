"""Short ways to write a house, a table and a shoe in a test."""

from trainer.engine import audit
from trainer.engine.cards import parse_cards
from trainer.engine.notation import read_table
from trainer.engine.round import Round, Step
from trainer.engine.table import Bet
from trainer.houses.catalogue import find_house


def house(extends="trilux", **changes):
    return find_house({"extends": extends, **changes})


def table(dealer, *hands, house="trilux", bets=({"amount": 10},), limits=(5, 500), **box):
    """One box. A hand that ends in `x2` is doubled."""
    hands = [{"cards": hand.removesuffix("x2"), "doubled": hand.endswith("x2")} for hand in hands]
    boxes = [{"box": 1, "hands": hands, "bets": bets, **box}]
    value = {"house": house, "limits": limits, "dealer": dealer, "boxes": boxes}
    return read_table(value, find_house)


def nets(*cards, **details):
    """What each wager on one box gains, in cents."""
    return [line.net for line in audit.settle(table(*cards, **details))]


class StackedShoe:
    def __init__(self, cards):
        self.cards = list(parse_cards(cards))

    def start_round(self):
        pass

    def draw(self, to):
        return self.cards.pop(0)


def stacked_round(house, cards, bets=None):
    return Round(house, house.limits[0], bets or {1: [Bet(2500)]}, StackedShoe(cards))


def advance_to(round_, step):
    while round_.step is not step:
        round_.advance()
    return round_


def play_out(round_, *moves):
    """Play to the end with exactly these moves, and return every step that came due."""
    steps, moves = [], list(moves)
    while round_.step is not Step.OVER:
        steps.append(round_.step)
        if round_.step is Step.MOVE:
            round_.play(moves.pop(0))
        else:
            round_.advance()
    assert not moves
    return steps
