"""A table with what its picture draws attention to, and its stakes as named stacks."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.engine.house import Chip
from trainer.engine.money import Cents
from trainer.engine.side_bets.kind import Moment
from trainer.engine.table import HOLDER, Box, Hand, Move, Table, Wager, WagerRef
from trainer.i18n.messages import tr, tr_context, tr_plural
from trainer.questions.model import Call, Question
from ui.table.labels import bettor_name, hand_label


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
    asks_total: bool = False
    """Whether the question is about the marked hand's cards, and not about its chips."""
    has_rings: bool = True
    """Without them, only the marked box is lit."""
    signal: Move | None = None
    """What the holder of the marked box is signalling."""
    beside: tuple[tuple[WagerRef, Cents], ...] = ()
    """Chips that lie beside a bet: a payout, or what a player has pushed out."""
    as_stacked: tuple[Chip, ...] = ()
    shoe_used: float = 0.3
    said: str = ""
    """What the dealer has just said."""
    has_new_limits: bool = False

    @property
    def shows_chips(self) -> bool:
        """Whether the close-up holds the marked chips. If not, it holds cards."""
        return bool(self.marked) and not (self.dealer_marked or self.asks_total)

    @property
    def counted_hand(self) -> Hand | None:
        """The player's hand whose total is asked for."""
        if not (self.asks_total and self.marked):
            return None
        return self.table.box(self.marked[0].box).hand(self.marked[0].hand or 1)

    @property
    def marked_box(self) -> int | None:
        return self.marked[0].box if self.marked else None

    @property
    def speaking_follower(self) -> int | None:
        """The speaker's position, unless the speaker is the holder, who has the seat."""
        position = self.marked[0].position if self.speaker and self.marked else HOLDER
        return None if position == HOLDER else position

    def marks_hand(self, box: Box, hand: int) -> bool:
        return any((place.box, place.hand) == (box.number, hand) for place in self.marked)

    def is_cleared(self, place: WagerRef) -> bool:
        """Settled chips leave the felt, unless the question is about them."""
        return place in self.settled and place not in self.marked

    def hand_is_cleared(self, box: Box, hand: int) -> bool:
        """Its cards stay while they are asked about, or a side bet on the box may need them."""
        if not self.hand_is_settled(box, hand):
            return False
        sides = (
            WagerRef(box.number, position, Wager.SIDE, side=id_)
            for position, bet in enumerate(box.bets, 1)
            for id_, _ in bet.sides
            if (side := self.table.house.side_bet(id_))
            and side.kind.waits_for is not Moment.DEALER_HAND
        )
        return not self.marks_hand(box, hand) and all(map(self.is_cleared, sides))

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
        dealer_marked=(not marked and later is None)
        or (is_answered and framing.marks_dealer_once_answered),
        figures=figures,
        peeked=situation.has_peeked,
        asks_total=Call.TOTAL in framing.calls,
        signal=framing.signal,
        beside=framing.beside,
        as_stacked=framing.as_stacked,
    )


class NamedStack(NamedTuple):
    name: str
    amount: Cents


def stack_count(box: Box, position: int, hand: int) -> int:
    """Count a bettor's stacks: none for a follower who sat out a split, and two for a double."""
    stake = box.stake(position, hand)
    return bool(stake) + (stake > box.bet(position).amount)


def named_stacks(table: Table, place: WagerRef) -> list[NamedStack]:
    box, stake = table.box(place.box), table.stake(place)
    if place.hand is None:
        side = table.house.side_bet(place.side)
        return [NamedStack(side.name if side else tr("Insurance"), stake)]
    name = hand_label(place.hand) if box.is_split else tr_context("noun", "Bet")
    opening = box.bet(place.position).amount
    if stake <= opening:
        return [NamedStack(name, stake)]
    if box.is_split:
        double = tr("Double on hand {number}", number=place.hand)
    else:
        double = tr_context("the chips added to double", "Double")
    return [NamedStack(name, opening), NamedStack(double, stake - opening)]


def marked_stacks(scene: Scene) -> list[NamedStack]:
    """The marked stakes, led by the opening bet when the wager asked about is not yet placed."""
    table = scene.table
    stacks = [stack for place in scene.marked for stack in named_stacks(table, place)]
    stacks += [
        NamedStack(tr("Beside the bet"), amount)
        for place, amount in scene.beside
        if place in scene.marked
    ]
    if stacks and not any(stack.amount for stack in stacks):
        first = scene.marked[0]
        opening = table.box(first.box).bet(first.position).amount
        return [NamedStack(tr_context("noun", "Bet"), opening), *stacks]
    return stacks


def ways_to_show(scene: Scene) -> Iterator[list[NamedStack]]:
    """The marked stacks in full, and then ever shorter by showing equal stacks once."""
    stacks = marked_stacks(scene)
    yield stacks
    wagers = [named_stacks(scene.table, place) for place in scene.marked]
    if scene.beside:
        return
    if any(len(wager) > 1 for wager in wagers) and all(
        len({it.amount for it in each}) == 1 for each in wagers
    ):
        doubled = tr("doubled, 2 stacks like this")
        yield [
            NamedStack(f"{bet.name}: {doubled}", bet.amount) if double else bet
            for bet, *double in wagers
        ]
    amounts = [stack.amount for stack in stacks if stack.amount]
    if len(wagers) > 1 and len(amounts) > 1 and len(set(amounts)) == 1:
        name = tr_plural("{count} stack like this", "{count} stacks like this", len(amounts))
        yield [NamedStack(name, amounts[0])]


def close_up_title(scene: Scene) -> str:
    if not (scene.shows_chips or scene.counted_hand):
        return tr("The dealer's cards")
    place = scene.marked[0]
    box = tr("Box {number}", number=place.box)
    if scene.shows_chips:
        return f"{box} · {bettor_name(place.position)}"
    return f"{box} · {hand_label(place.hand or 1)}" if scene.table.box(place.box).is_split else box
