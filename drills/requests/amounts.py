"""The amounts that players name, close to the line that decides them."""

from random import Random

from trainer.engine.house import House, Limits
from trainer.engine.money import Cents
from trainer.engine.table import Table


def around(edge: Cents, step: Cents, chance: Random) -> Cents:
    """On an edge, or a little to either side of it."""
    return max(step, edge + step * chance.choice((-5, -2, -1, 0, 0, 1, 2, 5)))


def small_bet(table: Table, chance: Random) -> Cents:
    least, most = table.limits
    return min(least * chance.randint(1, 5), most)


def outside(limits: Limits, step: Cents, chance: Random) -> Cents:
    gap = step * chance.choice((1, 2, 5))
    is_low = limits.minimum > gap and chance.randrange(2)
    return limits.minimum - gap if is_low else limits.maximum + gap * chance.choice((1, 5, 10))


def other_than(bet: Cents, house: House, chance: Random) -> Cents:
    step = house.bet_step
    near = (bet // (2 * step) * step, 2 * bet, bet + 5 * step, bet - 5 * step, bet + step)
    return chance.choice([amount for amount in near if amount > 0])


def to_change(house: House, chance: Random) -> Cents:
    larger = house.chips[len(house.chips) // 2 :][:2]
    return chance.choice(larger).value * chance.choice((2, 4, 8))
