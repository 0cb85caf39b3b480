"""Reads what the trainee typed and pressed, and marks it."""

import re
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.engine.cards import ACE_BONUS
from trainer.engine.money import Cents, parse_amount
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import quoted
from trainer.questions.model import Answer, Call, Mistake, Question

_WHOLE = re.compile(r"[0-9]{1,12}")
_BOTH_WAYS = re.compile(r"([0-9]{1,2})/([0-9]{1,2})")
_HIGHEST_LOW_FIGURE = 11

_TYPE_AMOUNT_FIRST = Message("Type the amount first, then press “{button}”.")
_CLICK_CHIPS_FIRST = Message("Click chips for the amount first, then press “{button}”.")
_TYPE_NUMBER_FIRST = Message("Type the number first, then press “{button}”.")
_NEEDS_NO_AMOUNT = Message("“{button}” needs no amount. Press it again without an amount.")
_NEEDS_NO_NUMBER = Message("“{button}” needs no number. Press it again without a number.")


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


def read_entry(question: Question, call: Call, typed: str, *, in_chips: bool = False) -> Answer:
    """Raises `Malformed`, with a hint, for an entry that cannot be scored.

    With `in_chips`, the hint speaks of clicking chips, since no amount can be typed.
    """
    typed = typed.strip()
    if call.has_number:
        entry = _read_number(question, call, typed)
        # An exam begun in an older version may hold a wrong key. The right call must still score.
        return question.key if entry == question.current_key else entry
    if call.has_amount:
        return _read_amount(question, call, typed, in_chips)
    if typed:
        framing = question.framing
        takes_number = any(each.has_number for each in framing.calls)
        raise Malformed(
            (_NEEDS_NO_NUMBER if takes_number else _NEEDS_NO_AMOUNT)(button=framing.label(call))
        )
    return Answer(call)


def _read_amount(question: Question, call: Call, typed: str, in_chips: bool) -> Answer:
    if not typed:
        if call is Call.TAKE and not question.framing.take_needs_amount:
            return Answer(call, question.marked_stake)
        hint = _CLICK_CHIPS_FIRST if in_chips else _TYPE_AMOUNT_FIRST
        raise Malformed(hint(button=question.framing.label(call)))
    if not (amount := parse_amount(typed)):
        raise Malformed(tr("The amount must be more than 0."))
    return Answer(call, amount)


def _read_number(question: Question, call: Call, typed: str) -> Answer:
    if not typed:
        raise Malformed(_TYPE_NUMBER_FIRST(button=question.framing.label(call)))
    # A total given both ways is a soft call, whichever key follows it.
    if call is Call.SOFT or (call is Call.TOTAL and "/" in typed):
        return Answer(Call.SOFT, number=_parse_soft_total(typed))
    number, boxes = _parse_number(typed), question.table.house.boxes.count
    if call is Call.SETTLE and not 1 <= number <= boxes:
        raise Malformed(
            tr(
                "Type a box number from 1 to {last}. You give the amount in the next step.",
                last=boxes,
            )
        )
    return Answer(call, number=number)


def mark(question: Question, entry: Answer | None) -> Mark:
    slips = () if entry in (None, question.key) else question.drill.slips(question.situation)
    return Mark(
        question, entry, next((slip.mistake for slip in slips if slip.answer == entry), None)
    )


def _parse_number(text: str) -> int:
    if not _WHOLE.fullmatch(text) or not int(text):
        raise Malformed(
            tr("{text} is not a whole number above 0. Type a number such as 7.", text=quoted(text))
        )
    return int(text)


def _parse_soft_total(text: str) -> int:
    """The high figure, from `7`, `17` or `7/17`."""
    if both := _BOTH_WAYS.fullmatch(text):
        low, high = sorted(map(int, both.groups()))
        if high - low != ACE_BONUS:
            raise Malformed(
                tr("The two numbers of a soft total differ by 10. For example, type 7/17.")
            )
        return high
    number = _parse_number(text)
    return number + ACE_BONUS if number <= _HIGHEST_LOW_FIGURE else number
