"""The usual ways to misread a stack or give the wrong change."""

from collections.abc import Iterator

from drills.chips.answers import Task, answer_for, cut_of, stack, task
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


FORGOT_FIRST_CHIPS = Mistake(
    "buy-in-twice",
    Message("Gave too many chips for cash"),
    Message("You did not subtract the chips that you had already given."),
)


def slips(situation: Situation) -> Iterator[Slip]:
    worth = stack(situation)
    if task(situation) is Task.CHANGE:
        yield Slip(GAVE_THE_BET, Answer(Call.CHANGE, worth))
    if task(situation) in (Task.BREAK, Task.COLOUR_UP) and not worth % UNIT:
        yield Slip(GAVE_THE_VALUE, Answer(Call.COUNT, number=worth // UNIT))
    if task(situation) is Task.BUY_IN:
        yield Slip(FORGOT_FIRST_CHIPS, answer_for(situation, 0))
    cut = cut_of(situation)
    misread = [(MISCOUNTED, worth + by * chip.value) for chip, _ in cut for by in (-1, 1)]
    # A question about change states the bet, so there is no stack to misread.
    if task(situation) is not Task.CHANGE:
        misread[:0] = [(MISSED_COLOUR, worth - count * chip.value) for chip, count in reversed(cut)]
        misread.append((ONE_COLOUR, cut[0][0].value * sum(count for _, count in cut)))
    for mistake, amount in misread:
        if amount and amount != worth:
            yield Slip(mistake, answer_for(situation, amount))
