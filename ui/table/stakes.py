"""A bettor's stakes as the separate stacks that stand on the felt, and what to call them."""

from typing import NamedTuple

from trainer.engine.money import Cents
from trainer.engine.table import HOLDER, Box, Place, Table, Wager
from ui.table.scene import Scene


class NamedStack(NamedTuple):
    name: str
    amount: Cents


def stack_count(box: Box, position: int, hand: int) -> int:
    """No stack for a follower who sat out a split, and two for a double."""
    return box.stake(position, hand) // box.bet(position).amount


def named_stacks(table: Table, place: Place) -> list[NamedStack]:
    box, stake = table.box(place.box), table.stake(place)
    if place.hand is None:
        return [NamedStack("Insurance" if place.wager is Wager.INSURANCE else "Side bet", stake)]
    name = f"Hand {place.hand}" if box.is_split else "Bet"
    opening = box.bet(place.position).amount
    if stake <= opening:
        return [NamedStack(name, stake)]
    double = f"{name} double" if box.is_split else "Double"
    return [NamedStack(name, opening), NamedStack(double, stake - opening)]


def marked_stacks(scene: Scene) -> list[NamedStack]:
    """The marked stakes, led by the opening bet when the wager asked about is not yet placed."""
    table = scene.table
    stacks = [stack for place in scene.marked for stack in named_stacks(table, place)]
    if stacks and not any(stack.amount for stack in stacks):
        first = scene.marked[0]
        return [NamedStack("Bet", table.box(first.box).bet(first.position).amount), *stacks]
    return stacks


def bettor_name(position: int) -> str:
    return "holder" if position == HOLDER else f"follower, position {position}"
