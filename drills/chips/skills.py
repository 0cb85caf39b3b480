"""A player's stack, and what they want done with it. Change is made only before the deal."""

from random import Random

from drills.chips.answers import Task
from drills.common.skills import BASICS, skill
from drills.staging import bets
from drills.staging.script import Script
from drills.staging.stage import Stage, StagedRound
from trainer.engine.chips import as_chips
from trainer.engine.house import House, Limits
from trainer.engine.money import Cents, write_amount
from trainer.i18n.messages import Message
from trainer.questions.model import Difficulty, Restage, Situation, in_family

_A_HANDFUL = 40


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
    skill("chips-change", Message("Giving change"), 7, _change),
)
