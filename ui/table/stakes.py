"""A bettor's stakes as the separate stacks that stand on the felt, and what to call them."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.engine.money import Cents
from trainer.engine.table import HOLDER, Box, Table, Wager, WagerRef
from ui.table.scene import Scene


class NamedStack(NamedTuple):
    name: str
    amount: Cents


def stack_count(box: Box, position: int, hand: int) -> int:
    """No stack for a follower who sat out a split, and two for a double."""
    return box.stake(position, hand) // box.bet(position).amount


def named_stacks(table: Table, place: WagerRef) -> list[NamedStack]:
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


def ways_to_show(scene: Scene) -> Iterator[list[NamedStack]]:
    """The marked stacks in full, and then ever shorter by showing equal stacks once."""
    stacks = marked_stacks(scene)
    yield stacks
    wagers = [named_stacks(scene.table, place) for place in scene.marked]
    if any(len(wager) > 1 for wager in wagers):
        yield [
            NamedStack(f"{bet.name} doubled: 2 stacks like this", bet.amount) if double else bet
            for bet, *double in wagers
        ]
    amounts = [stack.amount for stack in stacks if stack.amount]
    if len(wagers) > 1 and len(amounts) > 1 and len(set(amounts)) == 1:
        yield [NamedStack(f"{len(amounts)} stacks like this", amounts[0])]


def bettor_name(position: int) -> str:
    return "holder" if position == HOLDER else f"follower, position {position}"
