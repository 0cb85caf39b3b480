"""What the trainee is told about a marked answer."""

from typing import NamedTuple

from trainer.engine.house import House
from trainer.engine.money import Cents
from trainer.engine.settlement import table_lines
from trainer.marking import Mark
from trainer.prose import sentence
from trainer.questions import Answer, Call, Explanation, Situation

_VERBS = {Call.INSURE: "insure for", Call.INSPECTOR: "call the inspector"}


class Feedback(NamedTuple):
    headline: str
    mistake: str
    explanation: Explanation
    cost: str
    """Who lost how much."""


def feedback_on(mark: Mark) -> Feedback:
    question = mark.question
    return Feedback(
        headline=_headline(question.table.house, question.key, mark.entry),
        mistake=mark.mistake.sentence if mark.mistake else "",
        explanation=question.drill.explain(question.situation),
        cost="" if mark.is_right else _cost(mark),
    )


def answer_words(house: House, answer: Answer) -> str:
    """`pay €52.50` or `push`."""
    verb = _VERBS.get(answer.call, answer.call.value)
    return f"{verb} {house.money(answer.amount)}" if answer.call.has_amount else verb


def _headline(house: House, key: Answer, entry: Answer | None) -> str:
    if entry is None:
        return f"Not answered. The call is {answer_words(house, key)}."
    if entry == key:
        return f"Right: {answer_words(house, key)}."
    given = house.money(entry.amount) if entry.call is key.call else answer_words(house, entry)
    return sentence(f"{answer_words(house, key)}, not {given}")


def _cost(mark: Mark) -> str:
    table, key, entry = mark.question.table, mark.question.key, mark.entry
    money = table.house.money
    if entry is None:
        return ""
    if mark.money_error:
        loser = "house" if mark.money_error > 0 else "player"
        return f"The {loser} is {money(abs(mark.money_error))} short."
    if key.call is Call.REFUSE and entry.amount:
        return f"The rules do not allow that {money(entry.amount)}."
    if entry.call is Call.REFUSE and key.amount:
        return f"The player is denied a lawful {money(key.amount)}."
    if difference := entry.amount - key.amount:
        side = "much" if difference > 0 else "little"
        return f"The player would have {money(abs(difference))} too {side} at stake."
    if key.call in (Call.DRAW, Call.STAND):
        if riding := _unsettled_stakes(mark.question.situation):
            return f"Stakes of {money(riding)} would be settled against the wrong hand."
        return "No money moves, but the next round would be dealt the wrong cards."
    way = "too much" if key.call is Call.ALLOW else "too little"
    stake = mark.question.marked_stake
    return f"The player would have {money(stake)} {way} at stake." if stake else ""


def _unsettled_stakes(situation: Situation) -> Cents:
    lines = table_lines(situation.table)
    return sum(line.stake for line in lines if line.place not in situation.settled)
