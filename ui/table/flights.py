"""The cards and stacks of a scene, and how they move to the next. It is pure geometry."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.engine.cards import Card
from trainer.engine.settlement import line_at
from trainer.engine.table import Table, WagerRef
from ui.table.geometry import Rect
from ui.table.hand_layout import CardSpot
from ui.table.layout import Layout, lay_out
from ui.table.pile_layout import Stack
from ui.table.plan import FeltPlan
from ui.table.scene import Scene
from ui.table.stake_layout import stacks_on

DEALER = 0
"""Stands for the dealer among the boxes' numbers."""
FLIGHT_SECONDS = 0.25
_LAST_START = 0.32
_BETWEEN_CARDS = 0.08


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
    stack: Stack


def laid_cards(scene: Scene, layout: Layout) -> list[LaidCard]:
    """List the cards as dealt: twice round the table with the dealer last, and then the draws."""
    dealer = scene.table.dealer
    cards = [
        LaidCard(DEALER, 1, at, dealer[at] if at < len(dealer) else None, spot)
        for at, spot in enumerate(layout.dealer)
    ]
    cards += _players_cards(scene, layout)
    return sorted(cards, key=lambda card: (min(card.order, 2), card.box == DEALER))


def laid_stacks(scene: Scene, layout: Layout) -> list[LaidStack]:
    """Settled ones too, since they fly from where they stood."""
    return [
        LaidStack(spot.place, at, stack)
        for lane in layout.boxes
        for spot in lane.stakes
        for at, stack in enumerate(stacks_on(scene, spot))
        if stack.chips
    ]


def _players_cards(scene: Scene, layout: Layout) -> Iterator[LaidCard]:
    for box in scene.table.boxes:
        for hand in layout.boxes[box.number - 1].hands:
            cards, dimmed = box.hand(hand.number).cards, scene.hand_is_settled(box, hand.number)
            for at, (card, spot) in enumerate(zip(cards, hand.cards, strict=False)):
                yield LaidCard(box.number, hand.number, at, card, spot, dimmed)


class Flight(NamedTuple):
    piece: LaidCard | LaidStack
    start: Rect
    end: Rect
    delay: float = 0
    leaves: bool = False

    def rect_at(self, seconds: float) -> Rect:
        """The piece keeps one size throughout, so that one cached picture serves."""
        part = min(max((seconds - self.delay) / FLIGHT_SECONDS, 0), 1)
        left = 1 - part**2 if self.leaves else (1 - part) ** 3
        return self.end.moved(
            (self.start.centre_x - self.end.centre_x) * left,
            (self.start.centre_y - self.end.centre_y) * left,
        )


def plan_flights(before: Scene, after: Scene, width: float, height: float) -> list[Flight]:
    """List the pieces that move between two scenes, in painting order."""
    old, new = lay_out(before, width, height), lay_out(after, width, height)
    stacks, cards = laid_stacks(after, new), (laid_cards(before, old), laid_cards(after, new))
    return [
        *_discards(new.plan, *cards),
        *_card_flights(new.plan, *cards),
        *_new_stakes(laid_stacks(before, old), stacks, after.settled),
        *_settled_stakes(new.plan, after.table, stacks, after.settled - before.settled),
    ]


def _card_flights(plan: FeltPlan, before: list[LaidCard], after: list[LaidCard]) -> list[Flight]:
    """A hand moves as a whole, or a card that stayed could end up beneath an earlier one."""
    starts = _earlier_rects(before, after)
    dealt = [card for card in after if card not in starts]
    gap = min(_BETWEEN_CARDS, _LAST_START / max(len(dealt) - 1, 1))
    moving = {(card.box, card.hand) for card in after if starts.get(card) != card.spot.rect}
    flights = []
    for card in after:
        rect = card.spot.rect
        if card not in starts:
            flights.append(
                Flight(card, _centred_on(plan.shoe, rect), rect, gap * dealt.index(card))
            )
        elif (card.box, card.hand) in moving:
            flights.append(Flight(card, starts[card], rect))
    return flights


def _earlier_rects(before: list[LaidCard], after: list[LaidCard]) -> dict[LaidCard, Rect]:
    unclaimed, rects = list(before), {}
    for card in after:
        if earlier := next((old for old in unclaimed if _is_same_card(old, card)), None):
            unclaimed.remove(earlier)
            rects[card] = earlier.spot.rect
    return rects


def _is_same_card(old: LaidCard, new: LaidCard) -> bool:
    """A split takes a card to another hand, and a hole card is turned where it lies."""
    if old.box != new.box:
        return False
    if new.box == DEALER:
        return old.order == new.order and old.card in (None, new.card)
    return old.card == new.card


def _new_stakes(
    before: list[LaidStack], after: list[LaidStack], settled: frozenset[WagerRef]
) -> Iterator[Flight]:
    standing = {(laid.place, laid.order, laid.stack.chips) for laid in before}
    for laid in after:
        if (laid.place, laid.order, laid.stack.chips) not in standing and laid.place not in settled:
            yield Flight(laid, _with_the_player(laid.stack.rect), laid.stack.rect)


def _settled_stakes(
    plan: FeltPlan, table: Table, stacks: list[LaidStack], settled: frozenset[WagerRef]
) -> Iterator[Flight]:
    for laid in stacks:
        rect = laid.stack.rect
        if laid.place in settled and _has_lost(table, laid.place):
            yield Flight(laid, rect, _centred_on(plan.tray, rect), leaves=True)
        elif laid.place in settled or _earned_a_bonus(laid, settled):
            yield Flight(laid, rect, _with_the_player(rect), leaves=True)


def _has_lost(table: Table, place: WagerRef) -> bool:
    line = line_at(table, place) if table.dealer else None
    return line is not None and line.net < 0


def _earned_a_bonus(laid: LaidStack, settled: frozenset[WagerRef]) -> bool:
    return laid.order == 0 and laid.place.has_bonus_in(settled)


def _discards(plan: FeltPlan, before: list[LaidCard], after: list[LaidCard]) -> Iterator[Flight]:
    staying = {(card.box, card.hand) for card in after}
    for card in before:
        if (card.box, card.hand) not in staying:
            yield Flight(
                card, card.spot.rect, _centred_on(plan.discards, card.spot.rect), leaves=True
            )


def _centred_on(target: Rect, rect: Rect) -> Rect:
    return rect.moved(target.centre_x - rect.centre_x, target.centre_y - rect.centre_y)


def _with_the_player(rect: Rect) -> Rect:
    return rect._replace(top=-rect.height - 4)
