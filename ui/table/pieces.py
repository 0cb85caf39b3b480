"""The cards and stacks of a scene, one by one."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.engine.cards import Card
from trainer.engine.money import Cents
from trainer.engine.table import WagerRef
from ui.table.hand_layout import CardSpot
from ui.table.layout import Layout
from ui.table.pile_layout import Stack, as_stack
from ui.table.scene import Scene

DEALER = 0
"""Stands for the dealer among the boxes' numbers."""


class LaidCard(NamedTuple):
    box: int
    hand: int
    order: int
    card: Card | None
    """None when it is face down."""
    spot: CardSpot
    dimmed: bool = False


class LaidStack(NamedTuple):
    place: WagerRef
    order: int
    """0 for the stake, and 1 for its double."""
    amount: Cents
    stack: Stack


def laid_cards(scene: Scene, layout: Layout) -> list[LaidCard]:
    """In dealing order: twice round the table with the dealer last, and then the draws."""
    dealer = scene.table.dealer
    cards = [
        LaidCard(DEALER, 1, at, dealer[at] if at < len(dealer) else None, spot)
        for at, spot in enumerate(layout.dealer)
    ]
    cards += _players_cards(scene, layout)
    return sorted(cards, key=lambda card: (min(card.order, 2), card.box == DEALER))


def laid_stacks(scene: Scene, layout: Layout) -> list[LaidStack]:
    table, stacks = scene.table, []
    for lane in layout.boxes:
        for spot in lane.stakes:
            if lane.box and spot.place.position <= len(lane.box.bets):
                amount = table.stake(spot.place) // len(spot.stacks)
                stacks += [
                    LaidStack(spot.place, at, amount, as_stack(table.house, amount, room))
                    for at, room in enumerate(spot.stacks)
                    if amount
                ]
    return stacks


def _players_cards(scene: Scene, layout: Layout) -> Iterator[LaidCard]:
    for box in scene.table.boxes:
        for hand in layout.boxes[box.number - 1].hands:
            cards, dimmed = box.hand(hand.number).cards, scene.hand_is_settled(box, hand.number)
            for at, (card, spot) in enumerate(zip(cards, hand.cards, strict=False)):
                yield LaidCard(box.number, hand.number, at, card, spot, dimmed)
