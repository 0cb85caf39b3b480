"""A player's stack, and what they want done with it. Change is made only before the deal."""

from collections.abc import Iterable
from random import Random

from drills.chips.answers import Task, named, stack
from drills.common.skills import BASICS, skill
from drills.staging import bets
from drills.staging.script import Script
from drills.staging.stage import Stage, StagedRound
from trainer.engine.chips import as_chips
from trainer.engine.house import House, Limits
from trainer.engine.money import UNIT, Cents, write_amount
from trainer.i18n.messages import Message
from trainer.questions.model import Difficulty, Restage, Situation, in_family

_A_HANDFUL = 40
_TALLEST = 12


def _before_deal(stage: Stage, script: Script | None = None) -> tuple[StagedRound, Cents]:
    staged = stage.run(script)
    return staged, staged.box.bet(staged.position).amount


def _asking(staged: StagedRound, task: Task, named: Cents = 0) -> Situation:
    ask = {"box": staged.number, "position": staged.position, "task": task.value}
    return staged.situation(ask | ({"with": write_amount(named)} if named else {}))


def _read(stage: Stage) -> Situation:
    return _asking(stage.run().until_dealt(), Task.READ)


def _break(stage: Stage) -> Situation:
    usual = stage.pick(*bets.SHAPES[stage.difficulty])

    def breakable(house: House, limits: Limits, chance: Random) -> Cents:
        """Some houses' usual bets are all in the smallest chip, or too many of any smaller one."""
        bet = bets.place_bet(usual, house, limits, chance)
        return bet if _handy(house, bet) else min(_breakable_bets(house, limits), default=bet)

    staged, bet = _before_deal(stage, Script(bet=breakable, fits_table=_breaks_at))
    if not (values := _handy(stage.house, bet) or _breaks_into(stage.house, bet)[-1:]):
        raise Restage
    return _asking(staged, Task.BREAK, stage.pick(*values))


def _breaks_into(house: House, bet: Cents) -> list[Cents]:
    largest = max((chip.value for chip, _ in as_chips(house, bet)), default=0)
    return [chip.value for chip in house.chips if chip.value < largest and not bet % chip.value]


def _handy(house: House, bet: Cents) -> list[Cents]:
    return [value for value in _breaks_into(house, bet) if bet // value <= _A_HANDFUL]


def _change(stage: Stage) -> Situation:
    staged, bet = _before_deal(stage)
    larger = [chip.value for chip in stage.house.chips if chip.value > bet]
    reach = 1 if stage.difficulty is Difficulty.ROUND_BETS else 2
    paid = stage.pick(*larger[:reach]) if larger else _cash_for(stage.house, bet)
    return _asking(staged, Task.CHANGE, paid)


def _stacked(situation: Situation, values: Iterable[Cents]) -> Situation:
    return situation.with_ask(chips=[write_amount(each) for each in values])


def _mixed(stage: Stage) -> Situation:
    """A stack in no order, as a player leaves it."""
    staged = stage.run(Script(bet=bets.mixed_stack)).until_dealt()
    cut = as_chips(stage.house, staged.box.bet(staged.position).amount)
    values = [chip.value for chip, times in cut for _ in range(min(times, _TALLEST + 1))]
    if len(values) > _TALLEST:
        raise Restage
    return _stacked(_asking(staged, Task.READ), stage.chance.sample(values, len(values)))


def _can_mix(house: House) -> bool:
    usual = (_TALLEST * house.chips[-1].value >= 2 * limits.minimum for limits in house.limits)
    return any(usual) and _can_break(house)


def _colour_up(stage: Stage) -> Situation:
    situation = _break(stage)
    small, worth = named(situation), stack(situation)
    larger = [chip.value for chip in stage.house.chips if small < chip.value <= worth]
    if worth // small > _A_HANDFUL:
        raise Restage
    asked = {"task": Task.COLOUR_UP.value, "with": write_amount(stage.pick(*larger))}
    return _stacked(situation.with_ask(**asked), [small] * (worth // small))


def _can_colour_up(house: House) -> bool:
    return any(
        _handy(house, bet) for limits in house.limits for bet in _breakable_bets(house, limits)
    )


def _buy_in(stage: Stage) -> Situation:
    staged, given = _before_deal(stage, Script(bet=bets.one_colour))
    cash = _round_cash(given)
    values = [chip.value for chip in stage.house.chips if not (cash - given) % chip.value]
    if not values:
        cash, values = 2 * given, [stage.house.smallest_chip]
    handy = [value for value in values if (cash - given) // value <= _A_HANDFUL]
    return _asking(staged, Task.BUY_IN, stage.pick(*handy or values[-1:])).with_ask(
        cash=write_amount(cash)
    )


def _round_cash(above: Cents) -> Cents:
    """The next sum that banknotes usually make: 20, 50, 100, 200 and so on."""
    unit = 10 * UNIT
    while 10 * unit <= above:
        unit *= 10
    return next(times * unit for times in (2, 5, 10) if times * unit > above)


def _cash_for(house: House, bet: Cents) -> Cents:
    """The next round sum above a bet that no one chip covers."""
    unit = house.chips[-1].value
    while 10 * unit <= bet:
        unit *= 10
    return next(times * unit for times in (2, 4, 10) if times * unit > bet)


def _breakable_bets(house: House, limits: Limits) -> list[Cents]:
    """Of the minimum, the maximum and the least bet that reaches each chip."""
    reaching = (-(-chip.value // house.bet_step) * house.bet_step for chip in house.chips)
    lawful = (bet for bet in (*limits, *reaching) if limits.minimum <= bet <= limits.maximum)
    return [bet for bet in lawful if _breaks_into(house, bet)]


def _breaks_at(house: House, limits: Limits) -> bool:
    return bool(_breakable_bets(house, limits))


def _can_break(house: House) -> bool:
    return any(_breaks_at(house, limits) for limits in house.limits)


SKILLS = in_family(
    BASICS,
    skill("chips-read", Message("Counting a stack"), 4, _read, weight=2),
    skill("chips-break", Message("Changing to smaller chips"), 7, _break, _can_break),
    skill("chips-mixed", Message("Counting a mixed stack"), 8, _mixed, _can_mix),
    skill("chips-colour-up", Message("Changing to larger chips"), 8, _colour_up, _can_colour_up),
    skill("chips-buy-in", Message("Changing cash to chips"), 9, _buy_in),
    skill("chips-change", Message("Giving change"), 7, _change),
)
