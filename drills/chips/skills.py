"""A player's stack on a freshly dealt table, and what they want done with it."""

from drills.chips.answers import Task
from drills.staging.script import Script
from drills.staging.stage import Rehearsal, Stage, staged
from trainer.engine.chips import as_chips
from trainer.engine.house import House
from trainer.engine.money import Cents, write_amount
from trainer.questions import Difficulty, Miss, Situation, Skill, in_family

_A_HANDFUL = 40


def _dealt(stage: Stage, script: Script | None = None) -> tuple[Rehearsal, Cents]:
    rehearsal = stage.run(script or Script()).until_dealt()
    return rehearsal, rehearsal.box.bet(rehearsal.position).amount


def _asking(rehearsal: Rehearsal, task: Task, named: Cents = 0) -> Situation:
    ask = {"box": rehearsal.number, "position": rehearsal.position, "task": task.value}
    return rehearsal.situation(ask | ({"with": write_amount(named)} if named else {}))


def _read(stage: Stage) -> Situation:
    return _asking(_dealt(stage)[0], Task.READ)


def _break(stage: Stage) -> Situation:
    house = stage.house
    # Some houses' usual bets are all in the smallest chip, which cannot be broken.
    highest = Script(bet=lambda _, limits, chance: limits.maximum)
    rehearsal, bet = _dealt(stage, highest if stage.one_in(10) else None)
    largest = as_chips(house, bet)[0][0].value
    fitting = [each.value for each in house.chips if each.value < largest and not bet % each.value]
    handy = [value for value in fitting if bet // value <= _A_HANDFUL]
    if not handy and not (fitting and bet == rehearsal.round.limits.maximum):
        raise Miss
    return _asking(rehearsal, Task.BREAK, stage.pick(*handy or fitting[-1:]))


def _change(stage: Stage) -> Situation:
    rehearsal, bet = _dealt(stage)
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


def _can_break(house: House) -> bool:
    smallest = house.chips[0]
    return any(as_chips(house, limits.maximum)[0][0] != smallest for limits in house.limits)


SKILLS = in_family(
    "Basics",
    Skill("chips-read", "Reading a stack", 4, staged(_read), weight=2),
    Skill("chips-break", "Changing a stack down", 7, staged(_break), _can_break),
    Skill("chips-change", "Change from a large chip", 7, staged(_change)),
)
