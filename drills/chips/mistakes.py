"""The usual ways to misread a stack or give the wrong change."""

from collections.abc import Iterator

from drills.chips.answers import Task, answer_for, stack, task
from trainer.engine.chips import as_chips
from trainer.engine.money import UNIT
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

MISCOUNTED = Mistake("miscounted-chip", "Miscounted by a chip", "You were out by one chip.")
MISSED_COLOUR = Mistake("missed-colour", "Left out a colour", "You left out one colour.")
ONE_COLOUR = Mistake(
    "one-colour", "Read a stack as one colour", "You read every chip as the largest one."
)
GAVE_THE_BET = Mistake("gave-the-bet", "Gave the bet as change", "You gave back the bet itself.")
GAVE_THE_VALUE = Mistake(
    "gave-the-value", "Gave the value, not the count", "That is its value, not the number of chips."
)


def slips(situation: Situation) -> Iterator[Slip]:
    worth = stack(situation)
    if task(situation) is Task.CHANGE:
        yield Slip(GAVE_THE_BET, Answer(Call.CHANGE, worth))
    if task(situation) is Task.BREAK and not worth % UNIT:
        yield Slip(GAVE_THE_VALUE, Answer(Call.COUNT, number=worth // UNIT))
    cut = as_chips(situation.house, worth)
    misread = [(MISSED_COLOUR, worth - count * chip.value) for chip, count in reversed(cut)]
    misread += [(MISCOUNTED, worth + by * chip.value) for chip, _ in cut for by in (-1, 1)]
    misread.append((ONE_COLOUR, cut[0][0].value * sum(count for _, count in cut)))
    for mistake, amount in misread:
        if amount and amount != worth:
            yield Slip(mistake, answer_for(situation, amount))
