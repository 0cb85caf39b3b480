"""A player's stack, and what they want done with it. Change is made only before the deal."""

from random import Random

from drills.chips.answers import Task
from drills.common.skills import BASICS
from drills.staging import bets
from drills.staging.script import Script
from drills.staging.stage import Rehearsal, Stage, staged
from trainer.engine.chips import as_chips
from trainer.engine.house import House, Limits
from trainer.engine.money import Cents, write_amount
from trainer.questions.model import Difficulty, Miss, Situation, Skill, in_family

_A_HANDFUL = 40


def _before_deal(stage: Stage, script: Script | None = None) -> tuple[Rehearsal, Cents]:
    rehearsal = stage.run(script or Script())
    return rehearsal, rehearsal.box.bet(rehearsal.position).amount


def _asking(rehearsal: Rehearsal, task: Task, named: Cents = 0) -> Situation:
    ask = {"box": rehearsal.number, "position": rehearsal.position, "task": task.value}
    return rehearsal.situation(ask | ({"with": write_amount(named)} if named else {}))


def _read(stage: Stage) -> Situation:
    return _asking(stage.run(Script()).until_dealt(), Task.READ)


def _break(stage: Stage) -> Situation:
    usual = stage.pick(*bets.SHAPES[stage.difficulty])

    def breakable(house: House, limits: Limits, chance: Random) -> Cents:
        """Some houses' usual bets are all in the smallest chip, or too many of any smaller one."""
        bet = bets.place_bet(usual, house, limits, chance)
        return bet if _handy(house, bet) else min(_breakable_bets(house, limits), default=bet)

    rehearsal, bet = _before_deal(stage, Script(bet=breakable, fits_table=_breaks_at))
    if not (values := _handy(stage.house, bet) or _breaks_into(stage.house, bet)[-1:]):
        raise Miss
    return _asking(rehearsal, Task.BREAK, stage.pick(*values))


def _breaks_into(house: House, bet: Cents) -> list[Cents]:
    largest = max((chip.value for chip, _ in as_chips(house, bet)), default=0)
    return [chip.value for chip in house.chips if chip.value < largest and not bet % chip.value]


def _handy(house: House, bet: Cents) -> list[Cents]:
    return [value for value in _breaks_into(house, bet) if bet // value <= _A_HANDFUL]


def _change(stage: Stage) -> Situation:
    rehearsal, bet = _before_deal(stage)
    larger = [chip.value for chip in stage.house.chips if chip.value > bet]
    reach = 1 if stage.difficulty is Difficulty.ROUND_BETS else 2
    paid = stage.pick(*larger[:reach]) if larger else _cash_for(stage.house, bet)
    return _asking(rehearsal, Task.CHANGE, paid)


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
    Skill("chips-read", "Reading a stack", 4, staged(_read), weight=2),
    Skill("chips-break", "Changing a stack down", 7, staged(_break), _can_break),
    Skill("chips-change", "Change from a large chip", 7, staged(_change)),
)
