"""How each question about a stack is put, answered and explained."""

from enum import StrEnum

from drills.common.working import fits
from trainer.engine.chips import as_chips
from trainer.engine.figures import briefly, grouped
from trainer.engine.money import Cents, parse_amount
from trainer.engine.table import Wager, WagerRef
from trainer.houses.rulebook import Topic
from trainer.questions.model import Answer, Call, Explanation, Framing, Situation, Working

_MOST_COLOURS_SPELT_OUT = 3


class Task(StrEnum):
    READ = "read"
    BREAK = "break"
    CHANGE = "change"


def task(situation: Situation) -> Task:
    return Task(situation.ask["task"])


def stack(situation: Situation) -> Cents:
    return situation.table.stake(_place(situation))


def named(situation: Situation) -> Cents:
    """The chip that the player wants, or what they pay with."""
    return parse_amount(situation.ask["with"])


def _place(situation: Situation) -> WagerRef:
    return WagerRef(situation.ask["box"], situation.ask["position"], Wager.HAND, 1)


def frame(situation: Situation) -> Framing:
    house, marked = situation.house, (_place(situation),)
    if task(situation) is Task.READ:
        return Framing("What is this stack worth?", "Type the amount.", (Call.VALUE,), marked)
    money = house.money(named(situation))
    when = "" if situation.table.dealer else "No cards are dealt yet. "
    if task(situation) is Task.BREAK:
        prompt = f"{when}The player wants this stack in {money} chips. How many?"
        return Framing(prompt, "Type the number of chips.", (Call.COUNT,), marked)
    is_chip = any(chip.value == named(situation) for chip in house.chips)
    paid = f"one {money} chip" if is_chip else f"{money} in cash"
    prompt = f"{when}The player pays for this bet with {paid}. How much change?"
    return Framing(prompt, "Type the amount of the change.", (Call.CHANGE,), marked)


def answer_for(situation: Situation, worth: Cents) -> Answer:
    """The answer of someone who reads the stack as `worth`."""
    if task(situation) is Task.READ:
        return Answer(Call.VALUE, worth)
    if task(situation) is Task.BREAK:
        return Answer(Call.COUNT, number=worth // named(situation))
    return Answer(Call.CHANGE, named(situation) - worth)


def key(situation: Situation) -> Answer:
    return answer_for(situation, stack(situation))


def explain(situation: Situation) -> Explanation:
    worth, right = grouped(stack(situation)), key(situation)
    working = [Working("The stack", f"{_by_colour(situation)} = {worth}")]
    rule = "Count each colour, from the largest down, and add them up."
    if task(situation) is Task.BREAK:
        rule = "The new chips are worth exactly what the stack was."
        working.append(Working("Chips", f"{worth} ÷ {grouped(named(situation))} = {right.number}"))
    elif task(situation) is Task.CHANGE:
        rule = "The change is what was handed over, less the bet."
        change = f"{grouped(named(situation))} − {worth} = {grouped(right.amount)}"
        working.append(Working("The change", change))
    if not fits(*working):
        working[0] = Working("The stack", worth)
    return Explanation(rule, tuple(working), Topic.TABLE)


def _by_colour(situation: Situation) -> str:
    cut = as_chips(situation.house, stack(situation))
    if len(cut) > _MOST_COLOURS_SPELT_OUT:
        return " + ".join(briefly(count * chip.value) for chip, count in cut)
    return " + ".join(f"{count} × {briefly(chip.value)}" for chip, count in cut)
