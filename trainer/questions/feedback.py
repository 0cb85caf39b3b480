"""Puts answers into words, and tells the trainee about a marked one."""

from typing import NamedTuple

from trainer.engine.cards import ACE_BONUS
from trainer.engine.house import House
from trainer.engine.money import Cents
from trainer.engine.settlement import table_lines
from trainer.i18n.prose import counted, listed, sentence
from trainer.questions.marking import Mark
from trainer.questions.model import Answer, Call, Explanation, Question, Situation

_VERBS = {
    Call.INSURE: "insure for",
    Call.INSPECTOR: "call the inspector",
    Call.TOO_MANY: "too many",
    Call.OFFER: "make the offer",
    Call.PLAY_ON: "play on",
    Call.VALUE: "worth",
    Call.CHANGE: "give back",
}


class Feedback(NamedTuple):
    headline: str
    mistake: str
    explanation: Explanation
    cost: str
    """Who lost how much."""


def feedback_on(mark: Mark) -> Feedback:
    question = mark.question
    if question.key != question.current_key:
        return _on_corrected_key(mark)
    return Feedback(
        headline=_headline(question.table.house, question.key, mark.entry),
        mistake=mark.mistake.sentence if mark.mistake else "",
        explanation=question.explanation,
        cost="" if mark.is_right else _cost(mark),
    )


def _on_corrected_key(mark: Mark) -> Feedback:
    """The stored mark stands, but the feedback teaches the right answer."""
    question, house = mark.question, mark.question.table.house
    headline = _headline(house, question.current_key, mark.entry)
    if mark.is_right:
        headline = f"Marked as right. The call is {answer_words(house, question.current_key)}."
    elif mark.entry == question.current_key:
        headline = f"Marked as wrong, but {answer_words(house, question.current_key)} is right."
    note = f"An older version of this app wrongly expected {answer_words(house, question.key)}."
    return Feedback(headline, note, question.explanation, "")


def answer_words(house: House, answer: Answer) -> str:
    """`pay €52.50` or `push`."""
    if answer.call.has_number:
        return _number_words(answer)
    verb = _VERBS.get(answer.call, answer.call.value)
    return f"{verb} {house.money(answer.amount)}" if answer.call.has_amount else verb


def _number_words(answer: Answer) -> str:
    if answer.call is Call.SETTLE:
        return f"settle at box {answer.number}"
    if answer.call is Call.SOFT:
        return f"soft {answer.number - ACE_BONUS} or {answer.number}"
    return counted(answer.number, "chip") if answer.call is Call.COUNT else f"total {answer.number}"


def _headline(house: House, key: Answer, entry: Answer | None) -> str:
    if entry is None:
        return f"Not answered. The call is {answer_words(house, key)}."
    if entry == key:
        return f"Right: {answer_words(house, key)}."
    only_amount = entry.call is key.call and key.call.has_amount
    given = house.money(entry.amount) if only_amount else answer_words(house, entry)
    return sentence(f"{answer_words(house, key)}, not {given}")


def _cost(mark: Mark) -> str:
    table, key, entry = mark.question.table, mark.question.key, mark.entry
    money = table.house.money
    if entry is None:
        return ""
    if over := entry.amount - key.amount if key.call is Call.CHANGE else mark.money_error:
        return f"The {'house' if over > 0 else 'player'} is {money(abs(over))} short."
    if mark.question.drill.is_first_week or Call.INSPECTOR in mark.question.framing.calls:
        return ""
    if key.call is Call.REFUSE and entry.amount:
        return f"That {money(entry.amount)} is not allowed."
    if entry.call is Call.REFUSE and key.amount:
        return f"That denies a lawful {money(key.amount)}."
    if difference := entry.amount - key.amount:
        side = "much" if difference > 0 else "little"
        return f"That is {money(abs(difference))} too {side}."
    if key.call in (Call.DRAW, Call.STAND):
        if riding := _unsettled_stakes(mark.question.situation):
            return f"Stakes of {money(riding)} would be settled against the wrong hand."
        return "No money moves, but the next round would be dealt the wrong cards."
    way = "too much" if key.call is Call.ALLOW else "too little"
    stake = mark.question.marked_stake
    return f"That stakes {money(stake)} {way}." if stake else ""


def _unsettled_stakes(situation: Situation) -> Cents:
    lines = table_lines(situation.table)
    return sum(line.stake for line in lines if line.place not in situation.settled)


def call_words(call: Call) -> str:
    return "Call the inspector" if call is Call.INSPECTOR else call.label


def calls_on_offer(question: Question) -> str:
    """`Pay, take or push?`, or nothing where there is no choice."""
    calls = [call_words(call).lower() for call in question.framing.calls]
    return f"{listed(calls, 'or').capitalize()}?" if len(calls) > 1 else ""


def key_words(question: Question) -> str:
    words = answer_words(question.table.house, question.key)
    return words[:1].upper() + words[1:]


def working_lines(question: Question) -> list[str]:
    working = question.explanation.working
    return [f"{step.label}: {step.sum}" for step in working]
