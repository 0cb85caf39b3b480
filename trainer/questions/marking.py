"""Reads what the trainee typed and pressed, and marks it."""

import re
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.engine.cards import ACE_BONUS
from trainer.engine.money import Cents, parse_amount
from trainer.i18n.prose import quoted
from trainer.questions.model import Answer, Call, Mistake, Question

_WHOLE = re.compile(r"[0-9]{1,12}")
_BOTH_WAYS = re.compile(r"([0-9]{1,2})/([0-9]{1,2})")
_HIGHEST_LOW_FIGURE = 11


class Mark(NamedTuple):
    question: Question
    entry: Answer | None
    """None for an exam question that was left unanswered."""
    mistake: Mistake | None
    """Set when the entry is what a known slip would give."""

    @property
    def is_right(self) -> bool:
        return self.entry == self.question.key

    @property
    def money_error(self) -> Cents:
        """What the player was overpaid, or below zero, underpaid."""
        given, due = self.entry.net if self.entry else None, self.question.key.net
        return 0 if given is None or due is None else given - due

    @property
    def money_settled(self) -> Cents:
        return 0 if self.question.key.net is None else self.question.marked_stake


def read_entry(question: Question, call: Call, typed: str) -> Answer:
    """Raises `Malformed`, with a hint, for an entry that cannot be scored."""
    name, typed = call.label, typed.strip()
    if call.has_number:
        entry = _read_number(question, call, typed)
        # An exam begun in an older version may hold a wrong key. The right call must still score.
        return question.key if entry == question.current_key else entry
    if not call.has_amount:
        if typed:
            what = "number" if any(each.has_number for each in question.framing.calls) else "amount"
            raise Malformed(f"{name} has no {what}. Choose it again without one.")
        return Answer(call)
    if not typed:
        if call is Call.TAKE and not question.framing.take_needs_amount:
            return Answer(call, question.marked_stake)
        raise Malformed(f"Type the amount first, then choose {name}.")
    amount = parse_amount(typed)
    if not amount:
        raise Malformed(f"{name} needs an amount above 0.")
    return Answer(call, amount)


def _read_number(question: Question, call: Call, typed: str) -> Answer:
    if not typed:
        raise Malformed(f"Type the number first, then choose {call.label}.")
    # A total given both ways is a soft call, whichever key follows it.
    if call is Call.SOFT or (call is Call.TOTAL and "/" in typed):
        return Answer(Call.SOFT, number=_parse_soft_total(typed))
    number, boxes = _parse_number(typed), question.table.house.boxes.count
    if call is Call.SETTLE and not 1 <= number <= boxes:
        raise Malformed(f"Type a box's number first, from 1 to {boxes}. The amount comes next.")
    return Answer(call, number=number)


def mark(question: Question, entry: Answer | None) -> Mark:
    slips = () if entry in (None, question.key) else question.drill.slips(question.situation)
    return Mark(
        question, entry, next((slip.mistake for slip in slips if slip.answer == entry), None)
    )


def _parse_number(text: str) -> int:
    if not _WHOLE.fullmatch(text) or not int(text):
        raise Malformed(f"{quoted(text)} is not a whole number such as 17")
    return int(text)


def _parse_soft_total(text: str) -> int:
    """The high figure, from `7`, `17` or `7/17`."""
    if both := _BOTH_WAYS.fullmatch(text):
        low, high = sorted(map(int, both.groups()))
        if high - low != ACE_BONUS:
            raise Malformed("The two figures of a soft total are ten apart, as in 7/17")
        return high
    number = _parse_number(text)
    return number + ACE_BONUS if number <= _HIGHEST_LOW_FIGURE else number
