"""Opening bets as players make them, from a single chip to an awkward stack."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from trainer.engine.house import House, InsuranceMaximum, Limits, MaximumAppliesTo
from trainer.engine.money import Cents
from trainer.questions.model import Difficulty

BetShape: TypeAlias = Callable[[House, Limits, Random], Cents]
"""Proposes an amount. `place_bet` makes it lawful."""

_TRIES = 12


def one_colour(house: House, limits: Limits, chance: Random) -> Cents:
    return _playing_chip(house, limits, chance) * chance.choice((1, 1, 2, 2, 3, 4, 4, 5))


def two_colours(house: House, limits: Limits, chance: Random) -> Cents:
    top = _playing_chip(house, limits, chance)
    lower = [value for value in _betting_chips(house) if value < top][-1:] or [0]
    return top * chance.randint(1, 3) + lower[0] * chance.randint(1, 3)


def round_bet(house: House, limits: Limits, chance: Random) -> Cents:
    return _playing_chip(house, limits, chance) * chance.choice((2, 2, 4, 4, 6, 8))


def odd_bet(house: House, limits: Limits, chance: Random) -> Cents:
    """An odd count of the bet step, so that half of it is awkward."""
    step = house.bet_step * chance.choice((1, 5))
    lowest = limits.minimum // step
    return (chance.randint(lowest, lowest + 30) | 1) * step


def mixed_stack(house: House, limits: Limits, chance: Random) -> Cents:
    top = _playing_chip(house, limits, chance)
    values = [value for value in _betting_chips(house) if value <= top]
    return sum(value * chance.randint(1, 4) for value in values[-chance.randint(2, 3) :])


def large_stack(house: House, limits: Limits, chance: Random) -> Cents:
    steps = limits.maximum // house.bet_step
    return chance.randint(steps // 4, steps) * house.bet_step


def awkward_bet(house: House, limits: Limits, chance: Random) -> Cents:
    """A usual bet, moved on a step if chips could pay its blackjack exactly."""
    amount = chance.choice((odd_bet, mixed_stack))(house, limits, chance)
    return amount if needs_rounding(house, amount) else amount + house.bet_step


def table_minimum(house: House, limits: Limits, chance: Random) -> Cents:
    return limits.minimum


SHAPES: dict[Difficulty, tuple[BetShape, ...]] = {
    Difficulty.ROUND_BETS: (one_colour,),
    Difficulty.ODD_BETS: (one_colour, two_colours, two_colours),
    Difficulty.MIXED_STACKS: (two_colours, odd_bet, mixed_stack, mixed_stack),
    Difficulty.FULL_TABLE: (one_colour, one_colour, odd_bet, mixed_stack, mixed_stack, large_stack),
}


EVERYDAY_SHAPES = (one_colour, one_colour, one_colour, two_colours, two_colours)
"""How the other players bet, whatever the difficulty of the bet in question."""


def place_bet(shape: BetShape, house: House, limits: Limits, chance: Random) -> Cents:
    """A bet of this shape if the limits leave room for one, and otherwise any bet within them."""
    for _ in range(_TRIES):
        amount = shape(house, limits, chance)
        if limits.minimum <= amount <= limits.maximum and not amount % house.bet_step:
            return amount
    return chance.randrange(limits.minimum, limits.maximum + 1, house.bet_step)


def most_bettors(house: House, limits: Limits) -> int:
    if house.boxes.maximum_applies_to is MaximumAppliesTo.BOX:
        return min(house.boxes.positions, limits.maximum // limits.minimum)
    return house.boxes.positions


def insures_at(house: House, limits: Limits) -> bool:
    """Whether insurance is offered, and some bet at this table is large enough for it."""
    if house.insurance is None or not house.insurance_against:
        return False
    is_halved = house.insurance.maximum is InsuranceMaximum.HALF_BET
    return not is_halved or limits.maximum >= 2 * house.smallest_chip


def needs_rounding(house: House, bet: Cents) -> bool:
    odds = house.blackjack.pays
    return house.payout(bet, odds) != bet * odds


def rounds_at(house: House, limits: Limits) -> bool:
    """If two neighbouring bets are paid exactly, so is every other."""
    neighbours = limits.minimum, min(limits.minimum + house.bet_step, limits.maximum)
    return any(needs_rounding(house, bet) for bet in neighbours)


def box_bets(shapes: list[BetShape], house: House, limits: Limits, chance: Random) -> list[Cents]:
    """A bet of each shape. Under a cap on the box, the earlier shapes get the room first."""
    shares_cap = house.boxes.maximum_applies_to is MaximumAppliesTo.BOX
    amounts: list[Cents] = []
    for shape in shapes:
        kept_back = sum(amounts) + limits.minimum * (len(shapes) - len(amounts) - 1)
        room = Limits(limits.minimum, limits.maximum - kept_back) if shares_cap else limits
        amounts.append(place_bet(shape, house, room, chance))
    return amounts


def side_bets(house: House, chance: Random, one_in: int) -> tuple[tuple[str, Cents], ...]:
    """Each of the house's side bets, for one player in so many."""
    return tuple(
        (each.id, min(each.limits.minimum * chance.choice((1, 2, 5, 10)), each.limits.maximum))
        for each in house.side_bets
        if not chance.randrange(one_in)
    )


def _betting_chips(house: House) -> list[Cents]:
    values = [chip.value for chip in house.chips if not chip.value % house.bet_step]
    return values or [house.bet_step]


def _playing_chip(house: House, limits: Limits, chance: Random) -> Cents:
    """A chip that someone at this table would bet with: near the minimum, or a colour or two up."""
    values = _betting_chips(house)
    near = [value for value in values if limits.minimum <= 2 * value <= 40 * limits.minimum]
    return chance.choice(near or values)
