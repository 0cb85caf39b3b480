"""A table with what its picture draws attention to, and its stakes as named stacks."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.engine.money import Cents
from trainer.engine.table import HOLDER, Box, Table, Wager, WagerRef
from trainer.questions.model import Question


class Scene(NamedTuple):
    table: Table
    marked: tuple[WagerRef, ...] = ()
    """The stakes asked about, all of one bettor."""
    settled: frozenset[WagerRef] = frozenset()
    """The wagers already paid or taken."""
    dealer_marked: bool = False
    figures: bool = False
    """Whether totals and amounts are written out, as an aid to beginners."""
    speaker: int | None = None
    """The box at which a player is asking for something."""
    peeked: bool = False
    """Whether the dealer has looked at the face-down card."""

    @property
    def marked_box(self) -> int | None:
        return self.marked[0].box if self.marked else None

    def marks_hand(self, box: Box, hand: int) -> bool:
        return any((place.box, place.hand) == (box.number, hand) for place in self.marked)

    def hand_is_settled(self, box: Box, hand: int) -> bool:
        return all(
            WagerRef(box.number, position, Wager.HAND, hand) in self.settled
            for position in range(1, len(box.bets) + 1)
            if box.stake(position, hand)
        )


def scene_of(question: Question, figures: bool = False, *, is_answered: bool = False) -> Scene:
    framing, situation = question.framing, question.situation
    marked, later = framing.marked, framing.marked_once_answered
    return Scene(
        question.table,
        later if later and is_answered else marked,
        situation.settled,
        dealer_marked=not marked and later is None,
        figures=figures,
        peeked=situation.has_peeked,
    )


class NamedStack(NamedTuple):
    name: str
    amount: Cents


def stack_count(box: Box, position: int, hand: int) -> int:
    """Count a bettor's stacks: none for a follower who sat out a split, and two for a double."""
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
