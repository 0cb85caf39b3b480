"""A question and its answer in words, for a room or a page where nobody types."""

from trainer.i18n.prose import listed
from trainer.questions.feedback import answer_words
from trainer.questions.model import Call, Question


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
