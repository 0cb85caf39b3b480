"""Mistakes that several drills meet, each worked out by asking the engine a wrong question."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from types import ModuleType

from trainer.engine.cards import ACE_BONUS, Cards, hard_total, has_ace
from trainer.engine.table import HOLDER
from trainer.houses.catalogue import built_in_houses
from trainer.i18n.messages import Message, tr
from trainer.questions.model import Answer, Mistake, Situation, Slip

ACE_ONE_WAY = Mistake(
    "ace-one-way",
    Message("Used the wrong value for an ace"),
    Message("You used the wrong value for an ace."),
)
HOLDERS_BET = Mistake(
    "holders-bet",
    Message("Used the box holder's bet"),
    Message("You used the box holder's bet, not this follower's bet."),
)
OTHER_HOUSE = Mistake(
    "other-house",
    Message("Used another house's rule"),
    Message("Your answer follows the rules of another house."),
)
INCLUDED_STAKE = Mistake(
    "included-stake",
    Message("Included the bet in the amount"),
    Message("You included the bet. Pay only the winnings."),
)
FORGOT_DOUBLE = Mistake(
    "forgot-double", Message("Forgot the double"), Message("You forgot the double.")
)
DROPPED_HALF = Mistake(
    "dropped-half",
    Message("Left out the half"),
    Message("You left out the half at the end of the amount."),
)
EVEN_MONEY_AS_BLACKJACK = Mistake(
    "even-money-as-blackjack",
    Message("Paid even money as a blackjack"),
    Message("You paid the blackjack odds, but even money pays 1:1."),
)


Key = Callable[[Situation], Answer | None]


def mistakes_in(module: ModuleType) -> tuple[Mistake, ...]:
    """Every mistake that a drill's module declares, followed by the shared ones above."""
    values = (*vars(module).values(), *globals().values())
    return tuple(value for value in values if isinstance(value, Mistake))


def by_other_houses(key: Key, situation: Situation) -> Iterator[Slip]:
    for other in built_in_houses().values():
        there = situation.in_house(replace(other, chips=situation.house.chips))
        named = tr(
            "Your answer follows the {house} rules. The rule here is different.", house=other.name
        )
        # A site that has changed a built-in house may still use its name.
        is_namesake = other.name == situation.house.name
        yield Slip(
            OTHER_HOUSE if is_namesake else OTHER_HOUSE._replace(sentence_message=named), key(there)
        )


def by_holders_bet(key: Key, situation: Situation) -> Slip:
    box = situation.box
    bets = tuple(bet._replace(amount=box.bet(HOLDER).amount) for bet in box.bets)
    return Slip(HOLDERS_BET, key(situation.with_box(box._replace(bets=bets))))


def one_way_totals(cards: Cards) -> tuple[int, ...]:
    """The totals of someone who always counts an ace 1, or always counts one ace 11."""
    return (hard_total(cards), hard_total(cards) + ACE_BONUS) if has_ace(cards) else ()
