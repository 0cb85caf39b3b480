"""The usual ways to misread a stack or give the wrong change."""

from collections.abc import Iterator

from drills.chips.answers import Task, answer_for, stack, task
from trainer.engine.chips import as_chips
from trainer.engine.money import UNIT
from trainer.i18n.messages import Message
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

MISCOUNTED = Mistake(
    "miscounted-chip", Message("Miscounted by one chip"), Message("Your answer is off by one chip.")
)
MISSED_COLOUR = Mistake(
    "missed-colour",
    Message("Left out a colour"),
    Message("You did not count the chips of one colour."),
)
ONE_COLOUR = Mistake(
    "one-colour",
    Message("Counted a stack as one colour"),
    Message("You counted every chip at the highest value in the stack."),
)
GAVE_THE_BET = Mistake(
    "gave-the-bet",
    Message("Gave the bet as change"),
    Message("You gave the amount of the bet, not the change."),
)
GAVE_THE_VALUE = Mistake(
    "gave-the-value",
    Message("Gave the value, not the number of chips"),
    Message("You gave the value of the stack, not the number of chips."),
)


def slips(situation: Situation) -> Iterator[Slip]:
    worth = stack(situation)
    if task(situation) is Task.CHANGE:
        yield Slip(GAVE_THE_BET, Answer(Call.CHANGE, worth))
    if task(situation) is Task.BREAK and not worth % UNIT:
        yield Slip(GAVE_THE_VALUE, Answer(Call.COUNT, number=worth // UNIT))
    cut = as_chips(situation.house, worth)
    misread = [(MISCOUNTED, worth + by * chip.value) for chip, _ in cut for by in (-1, 1)]
    # A question about change states the bet, so there is no stack to misread.
    if task(situation) is not Task.CHANGE:
        misread[:0] = [(MISSED_COLOUR, worth - count * chip.value) for chip, count in reversed(cut)]
        misread.append((ONE_COLOUR, cut[0][0].value * sum(count for _, count in cut)))
    for mistake, amount in misread:
        if amount and amount != worth:
            yield Slip(mistake, answer_for(situation, amount))
