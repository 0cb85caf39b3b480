"""How each question about a stack is put, answered and explained."""

from enum import StrEnum

from drills.common.working import fits
from trainer.engine.chips import Cut, as_chips
from trainer.engine.figures import briefly, grouped
from trainer.engine.house import Chip
from trainer.engine.money import Cents, parse_amount
from trainer.engine.table import Wager, WagerRef
from trainer.houses.declarations import Topic
from trainer.i18n.messages import tr, tr_context
from trainer.questions.chip_payouts import gathered
from trainer.questions.model import Answer, Call, Explanation, Framing, Situation, Working

_MOST_COLOURS_SPELT_OUT = 3


class Task(StrEnum):
    READ = "read"
    BREAK = "break"
    CHANGE = "change"
    BUY_IN = "buy-in"
    COLOUR_UP = "colour-up"

    @property
    def asks_for_a_number(self) -> bool:
        return self not in (Task.READ, Task.CHANGE)


def task(situation: Situation) -> Task:
    return Task(situation.ask["task"])


def stack(situation: Situation) -> Cents:
    return situation.table.stake(_place(situation))


def named(situation: Situation) -> Cents:
    """The chip that the player wants, or what they pay with."""
    return parse_amount(situation.ask["with"])


def stacked(situation: Situation) -> tuple[Chip, ...]:
    """From the lowest chip. It is empty if the stack is as a dealer would cut it."""
    by_value = {chip.value: chip for chip in situation.house.chips}
    return tuple(by_value[parse_amount(each)] for each in situation.ask.get("chips", ()))


def cut_of(situation: Situation) -> Cut:
    chips = stacked(situation)
    return (
        gathered((chip, 1) for chip in chips)
        if chips
        else as_chips(situation.house, stack(situation))
    )


def cash(situation: Situation) -> Cents:
    return parse_amount(situation.ask["cash"])


def _place(situation: Situation) -> WagerRef:
    return WagerRef(situation.ask["box"], situation.ask["position"], Wager.HAND, 1)


def frame(situation: Situation) -> Framing:
    marked = (_place(situation),)
    if task(situation) is Task.READ:
        return Framing(
            tr("What is the value of the marked stack?"),
            tr("Type the amount."),
            (Call.VALUE,),
            marked,
            chips_hint=tr("Click chips for the same amount."),
            as_stacked=stacked(situation),
        )
    prompt = _request(situation)
    if not situation.table.dealer:
        prompt = tr("No cards are dealt yet.") + " " + prompt
    if task(situation).asks_for_a_number:
        return Framing(
            prompt,
            tr("Type the number of chips."),
            (Call.COUNT,),
            marked,
            chips_hint=tr("Click those chips."),
            as_stacked=stacked(situation),
            counted_chip=named(situation),
        )
    return Framing(
        prompt,
        tr("Type the amount of the change."),
        (Call.CHANGE,),
        marked,
        chips_hint=tr("Click chips for the change."),
    )


def _request(situation: Situation) -> str:
    house = situation.house
    bet, value = house.money(stack(situation)), house.money(named(situation))
    if task(situation) is Task.BREAK:
        return tr("The player wants this stack in {value} chips. How many chips?", value=value)
    if task(situation) is Task.COLOUR_UP:
        return tr(
            "The player wants to change this stack to {value} chips. "
            "How many full chips does it make?",
            value=value,
        )
    if task(situation) is Task.BUY_IN:
        return tr(
            "The player puts down {cash} in cash. "
            "You give the marked stack first, and the rest in {value} chips. How many of those?",
            cash=house.money(cash(situation)),
            value=value,
        )
    if any(chip.value == named(situation) for chip in house.chips):
        return tr(
            "The player bets {bet} with one {value} chip. How much change?", bet=bet, value=value
        )
    return tr("The player bets {bet} with {cash} in cash. How much change?", bet=bet, cash=value)


def answer_for(situation: Situation, worth: Cents) -> Answer:
    """The answer of someone who reads the stack as `worth`."""
    if task(situation) is Task.READ:
        return Answer(Call.VALUE, worth)
    if task(situation) is Task.BUY_IN:
        return Answer(Call.COUNT, number=(cash(situation) - worth) // named(situation))
    if task(situation).asks_for_a_number:
        return Answer(Call.COUNT, number=worth // named(situation))
    return Answer(Call.CHANGE, named(situation) - worth)


def key(situation: Situation) -> Answer:
    return answer_for(situation, stack(situation))


def explain(situation: Situation) -> Explanation:
    worth, right = grouped(stack(situation)), key(situation)
    if task(situation) is Task.CHANGE:
        rule = tr("The change is the amount that the player gave you, minus the bet.")
        change = f"{grouped(named(situation))} − {worth} = {grouped(right.amount)}"
        return Explanation(
            rule, (Working(tr_context("money given back", "Change"), change),), Topic.TABLE
        )
    working = [Working(tr("Stack value"), f"{_by_colour(situation)} = {worth}")]
    rule = tr("Count each colour, starting with the highest value. Then add the amounts.")
    if task(situation) is Task.BREAK:
        rule = tr("The new chips must have exactly the same value as the stack.")
        chips = f"{worth} ÷ {grouped(named(situation))} = {right.number}"
        working.append(Working(tr("Number of chips"), chips))
    elif task(situation) is Task.COLOUR_UP:
        rule = tr(
            "Give as many of the larger chips as the stack makes. "
            "The player keeps any small chips that are left."
        )
        working.append(
            Working(
                tr("Number of chips"), f"{worth} ÷ {grouped(named(situation))} → {right.number}"
            )
        )
    elif task(situation) is Task.BUY_IN:
        rule = tr("All the chips together must have exactly the same value as the cash.")
        rest = (
            f"({grouped(cash(situation))} − {worth}) ÷ {grouped(named(situation))} = {right.number}"
        )
        working.append(Working(tr("Number of chips"), rest))
    if not fits(*working):
        working[0] = working[0]._replace(sum=worth)
    return Explanation(rule, tuple(working), Topic.TABLE)


def _by_colour(situation: Situation) -> str:
    cut = cut_of(situation)
    if len(cut) > _MOST_COLOURS_SPELT_OUT:
        return " + ".join(briefly(count * chip.value) for chip, count in cut)
    return " + ".join(f"{count} × {briefly(chip.value)}" for chip, count in cut)
