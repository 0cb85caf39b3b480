"""A table, and what a picture of it should draw attention to."""

from typing import NamedTuple

from trainer.engine.table import Box, Place, Table, Wager


class Scene(NamedTuple):
    table: Table
    marked: tuple[Place, ...] = ()
    """The stakes asked about, all of one bettor."""
    settled: frozenset[Place] = frozenset()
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
            Place(box.number, position, Wager.HAND, hand) in self.settled
            for position in range(1, len(box.bets) + 1)
            if box.stake(position, hand)
        )
