"""What a kind of side bet declares. Settling, edges, drills and rule texts all follow from it."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from trainer.engine.cards import Cards
from trainer.engine.side_bets.deals import Deal, Deals, with_other_suits
from trainer.i18n.messages import Message
from trainer.i18n.prose import sentences


class Moment(Enum):
    """What a side bet must see before it can be settled."""

    DEAL = auto()
    BOX_MOVE = auto()
    DEALER_BLACKJACK = auto()
    DEALER_HAND = auto()


class Case(NamedTuple):
    """One skill of a kind. A deal belongs to the first case that fits it."""

    name: str
    """Stored with answers, so it never changes."""
    title: Message
    holds: Callable[[Deal], object] = lambda deal: True
    wins: bool | None = None
    """If it is set, the case fits only a bet that wins, or only one that loses."""
    point: Message | None = None
    """What feedback and the lesson say about it."""
    seconds: int = 6
    weight: int = 1
    needs: str = ""
    """If it is set, the case exists only where the pay table lists this outcome."""

    def is_in(self, listed: Collection[str]) -> bool:
        return not self.needs or self.needs in listed


class Note(NamedTuple):
    """A part of a kind's rule that matters only where the pay table lists one of the outcomes."""

    text: Message
    outcomes: tuple[str, ...]


class Misreading(NamedTuple):
    """A known way to read the cards wrongly."""

    code: str
    title: Message
    sentence: Message
    sees: Callable[[Deal], Collection[str] | None]
    """The outcomes that such a dealer sees, or None if these cards would not mislead them."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class SideBetKind:
    name: str
    title: Message
    description: Message
    """Which cards count, what wins, and when the bet is settled."""
    notes: tuple[Note, ...] = ()
    outcomes: Mapping[str, Message]
    """A bet is paid on the first of these that its cards match and its pay table lists."""
    usual_pays: Mapping[str, str]
    cards: Callable[[Deal], Cards]
    """The cards that count."""
    matches: Callable[[Deal], Collection[str]]
    deals: Deals
    cases: tuple[Case, ...]
    misreadings: tuple[Misreading, ...] = ()
    parts: Callable[[Deal], Iterable[Deal]] = lambda deal: (deal,)
    """For a bet that can win more than once. The odds of its parts add up."""
    waits_for: Moment = Moment.DEAL
    waits_if: Callable[[Cards, Collection[str]], bool] = lambda cards, listed: True
    """Takes the box's two cards and the outcomes in the pay table."""
    exclusive: tuple[str, ...] = ()
    """Outcomes of which a pay table may list only one."""
    is_ranked: bool = False
    """Whether each outcome should pay at least as much as the next."""
    vary: Callable[[Deal, Random], Deal] = with_other_suits
    """Makes a similar deal, for a question. One with another result is thrown away."""
    has_suits: bool = True

    def __repr__(self) -> str:
        return self.name

    def rule(self, listed: Collection[str] | None = None) -> str:
        """The rule for a pay table with these outcomes, or else for one with every outcome."""
        outcomes = set(listed or self.outcomes)
        notes = (each.text() for each in self.notes if outcomes.intersection(each.outcomes))
        return sentences(self.description(), *notes)

    def paid_on(self, deal: Deal, listed: Collection[str]) -> tuple[str, ...]:
        """The lines of a pay table that these cards win. It is empty for a bet that loses."""
        return self.first_listed(map(self.matches, self.parts(deal)), listed)

    def first_listed(
        self, matched: Iterable[Collection[str]], listed: Collection[str]
    ) -> tuple[str, ...]:
        """For each part of a bet, the first outcome that it matches and that is listed, if any."""
        lines = [outcome for outcome in self.outcomes if outcome in listed]
        firsts = (next((line for line in lines if line in part), None) for part in matched)
        return tuple(filter(None, firsts))

    def case_of(self, deal: Deal, listed: Collection[str]) -> Case:
        wins = bool(self.paid_on(deal, listed))
        cases = (each for each in self.cases if each.is_in(listed) and each.wins in (None, wins))
        return next(each for each in cases if each.holds(deal))


def winning_and_losing(kind: str, wins: Message, loses: Message) -> tuple[Case, Case]:
    """The two skills that are enough for most kinds."""
    return (
        Case(f"side-{kind}-wins", wins, wins=True, seconds=7, weight=2),
        Case(f"side-{kind}-loses", loses, wins=False, seconds=4),
    )


def those_true(tests: Mapping[str, object]) -> tuple[str, ...]:
    return tuple(outcome for outcome, holds in tests.items() if holds)
