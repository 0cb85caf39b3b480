"""Puts answers into words, and tells the trainee about a marked one."""

from typing import NamedTuple

from trainer.engine.cards import ACE_BONUS
from trainer.engine.house import House
from trainer.engine.money import Cents
from trainer.engine.settlement import table_lines
from trainer.i18n.messages import Message, tr, tr_context, tr_plural
from trainer.i18n.prose import labelled
from trainer.questions.marking import Mark
from trainer.questions.model import Answer, Call, Explanation, Question, Situation

_WITH_AMOUNT = {
    Call.PAY: Message("Pay {amount}"),
    # Translators: The dealer collects this amount from a losing bet.
    Call.TAKE: Message("Take {amount}"),
    Call.INSURE: Message("Insure for {amount}"),
    Call.ADD: Message("Add {amount}"),
    Call.CHANGE: Message("Give {amount} in change"),
}
_WRONGLY_REFUSED = {
    Call.PAY: Message("This player should be paid {amount}."),
    Call.INSURE: Message("This player may insure for {amount}."),
    Call.ADD: Message("This follower should add {amount}."),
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
        headline=_headline(question, question.key, mark.entry),
        mistake=mark.mistake.sentence if mark.mistake else "",
        explanation=question.explanation,
        cost="" if mark.is_right else _cost(mark),
    )


def _on_corrected_key(mark: Mark) -> Feedback:
    """The stored mark stands, but the feedback teaches the right answer."""
    question = mark.question
    correct = answer_text(question, question.current_key)
    headline = _headline(question, question.current_key, mark.entry)
    if mark.is_right:
        headline = tr("Marked as correct, but the correct answer is: {answer}.", answer=correct)
    elif mark.entry == question.current_key:
        headline = tr("Marked as wrong, but your answer is correct: {answer}.", answer=correct)
    note = tr(
        "An older version of this app expected a wrong answer: {answer}.",
        answer=key_words(question),
    )
    return Feedback(headline, note, question.explanation, "")


def answer_text(question: Question, answer: Answer) -> str:
    """`Pay €52.50` or `Accept the bet`, in the words of this question's buttons."""
    if answer.call.has_amount or answer.call.has_number:
        return answer_words(question.table.house, answer)
    return question.framing.label(answer.call)


def answer_words(house: House, answer: Answer) -> str:
    """`Pay €52.50` or `Push`, for an answer that stands apart from any question."""
    if answer.call.has_number:
        return _number_text(answer)
    if not answer.call.has_amount:
        return answer.call.label
    amount = house.money(answer.amount)
    return _WITH_AMOUNT[answer.call](amount=amount) if answer.call in _WITH_AMOUNT else amount


def _number_text(answer: Answer) -> str:
    number = answer.number
    if answer.call is Call.SETTLE:
        return tr("Settle box {box}", box=number)
    if answer.call is Call.SOFT:
        return tr("Soft total {low} or {high}", low=number - ACE_BONUS, high=number)
    if answer.call is Call.COUNT:
        return tr_plural("{count} chip", "{count} chips", number)
    return tr_context("value of a hand", "Total {total}", total=number)


def _headline(question: Question, key: Answer, entry: Answer | None) -> str:
    correct = answer_text(question, key)
    if entry is None:
        return tr("Correct answer: {correct}. You did not answer.", correct=correct)
    if entry == key:
        return tr("Correct: {answer}.", answer=correct)
    given = answer_text(question, entry)
    return tr("Correct answer: {correct}. Your answer: {given}.", correct=correct, given=given)


def _cost(mark: Mark) -> str:
    question, key, entry = mark.question, mark.question.key, mark.entry
    money = question.table.house.money
    if entry is None:
        return ""
    over = entry.amount - key.amount if key.call is Call.CHANGE else mark.money_error
    if over > 0:
        return tr("This mistake costs the house {amount}.", amount=money(over))
    if over < 0:
        return tr("This mistake costs the player {amount}.", amount=money(-over))
    if question.drill.is_first_week or Call.INSPECTOR in question.framing.calls:
        return ""
    if key.amount or entry.amount:
        return _wrong_amount(question.table.house, key, entry)
    if key.call in (Call.DRAW, Call.STAND):
        if riding := _unsettled_stakes(question.situation):
            return tr(
                "Bets of {amount} would be settled against the wrong hand.", amount=money(riding)
            )
        return tr("No money is lost, but the next round would get the wrong cards.")
    if not (bet := question.marked_stake):
        return ""
    if key.call is Call.ALLOW:
        return tr("This follower would bet {amount} too much.", amount=money(bet))
    return tr("This follower would bet {amount} too little.", amount=money(bet))


def _wrong_amount(house: House, key: Answer, entry: Answer) -> str:
    if key.call is Call.REFUSE:
        return tr("You allowed {amount} against the rules.", amount=house.money(entry.amount))
    if entry.call is Call.REFUSE:
        return _WRONGLY_REFUSED[key.call](amount=house.money(key.amount))
    difference = house.money(abs(entry.amount - key.amount))
    if entry.amount > key.amount:
        return tr("Your answer is {amount} too high.", amount=difference)
    return tr("Your answer is {amount} too low.", amount=difference)


def _unsettled_stakes(situation: Situation) -> Cents:
    lines = table_lines(situation.table)
    return sum(line.stake for line in lines if line.place not in situation.settled)


def call_words(call: Call) -> str:
    return call.label


def calls_on_offer(question: Question) -> str:
    """`Pay / Take / Push`, or nothing where there is no choice."""
    framing = question.framing
    return " / ".join(map(framing.label, framing.calls)) if len(framing.calls) > 1 else ""


def key_words(question: Question) -> str:
    return answer_text(question, question.key)


def working_lines(question: Question) -> list[str]:
    working = question.explanation.working
    return [labelled(*step) for step in working]
