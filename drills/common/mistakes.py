"""Mistakes that several drills meet, each worked out by asking the engine a wrong question."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from types import ModuleType

from trainer.engine.cards import ACE_BONUS, Cards, hard_total, has_ace
from trainer.engine.table import HOLDER
from trainer.houses.catalogue import built_in_houses
from trainer.questions.model import Answer, Mistake, Situation, Slip

ACE_ONE_WAY = Mistake(
    "ace-one-way", "Counted the ace one way only", "You counted the ace one way only."
)
HOLDERS_BET = Mistake(
    "holders-bet", "Used the holder's bet", "You used the holder's bet, not this follower's own."
)
OTHER_HOUSE = Mistake(
    "other-house", "Used another house's rule", "That is right in another house, but not here."
)
INCLUDED_STAKE = Mistake(
    "included-stake", "Included the stake", "You included the stake. Pay the winnings alone."
)
FORGOT_DOUBLE = Mistake("forgot-double", "Forgot the double", "You forgot the double.")
DROPPED_HALF = Mistake("dropped-half", "Dropped the half", "You dropped the half.")
EVEN_MONEY_AS_BLACKJACK = Mistake(
    "even-money-as-blackjack",
    "Paid even money as a blackjack",
    "You paid it as a blackjack, and even money is 1:1.",
)


Key = Callable[[Situation], Answer | None]


def mistakes_in(module: ModuleType) -> tuple[Mistake, ...]:
    """Every mistake that a drill's module declares, followed by the shared ones above."""
    values = (*vars(module).values(), *globals().values())
    return tuple(value for value in values if isinstance(value, Mistake))


def by_other_houses(key: Key, situation: Situation) -> Iterator[Slip]:
    for other in built_in_houses().values():
        there = situation.in_house(replace(other, chips=situation.house.chips))
        words = f"That is right under the {other.name} rules, but not in this house."
        yield Slip(OTHER_HOUSE._replace(sentence=words), key(there))


def by_holders_bet(key: Key, situation: Situation) -> Slip:
    box = situation.box
    bets = tuple(bet._replace(amount=box.bet(HOLDER).amount) for bet in box.bets)
    return Slip(HOLDERS_BET, key(situation.with_box(box._replace(bets=bets))))


def one_way_totals(cards: Cards) -> tuple[int, ...]:
    """The totals of someone who always counts an ace 1, or always counts one ace 11."""
    return (hard_total(cards), hard_total(cards) + ACE_BONUS) if has_ace(cards) else ()
