"""Bets that a dealer must notice: one outside the limits, or one that changed after the deal."""

from math import lcm
from random import Random

from trainer.engine.bets import why_not_bet
from trainer.engine.chips import as_chips
from trainer.engine.money import Cents
from trainer.engine.table import Bet, Table


def with_bet(table: Table, number: int, position: int, amount: Cents) -> Table:
    box = table.box(number)
    bets = tuple(
        bet._replace(amount=amount) if at == position else bet for at, bet in enumerate(box.bets, 1)
    )
    return table._replace(
        boxes=tuple(box._replace(bets=bets) if each is box else each for each in table.boxes)
    )


def over_the_maximum(table: Table) -> Cents:
    """In the largest colour that the maximum has, so that it can be seen from across the table."""
    chip = lcm(as_chips(table.house, table.limits.maximum)[0][0].value, table.house.bet_step)
    return (table.limits.maximum // chip + 1) * chip


def outside_the_limits(table: Table, chance: Random) -> Cents:
    low = [
        chip.value
        for chip in table.house.chips
        if not chip.value % table.house.bet_step and chip.value < table.limits.minimum
    ]
    return low[-1] if low and chance.randrange(2) else over_the_maximum(table)


def changed_amounts(table: Table, number: int, position: int) -> list[Cents]:
    """Lawful bets that look clearly larger or smaller than this one."""
    house, bets = table.house, table.box(number).bets
    bet, others = bets[position - 1].amount, (*bets[: position - 1], *bets[position:])
    amounts = (2 * bet, 3 * bet, bet // (2 * house.bet_step) * house.bet_step)
    return [each for each in amounts if not why_not_bet(house, table.limits, others, Bet(each))]
