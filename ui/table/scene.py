"""A table, and what a picture of it should draw attention to."""

from typing import NamedTuple

from trainer.engine.table import Box, Table, Wager, WagerRef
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
