"""What a trainee who gets a question wrong would enter."""

from random import Random

from trainer.questions.model import Answer, Question

_NAMED_SHARE = 0.88
_MISCOUNT_CENTS = 500


class WrongEntries:
    def __init__(self, question: Question) -> None:
        slips = (slip.answer for slip in question.drill.slips(question.situation))
        self._named = [each for each in slips if each and _can_be_wrongly_entered(question, each)]
        self._fumble = _fumble(question)

    def pick(self, chance: Random) -> Answer:
        if not self._named or chance.random() > _NAMED_SHARE:
            return self._fumble
        # Squaring favours the front of the list, where a drill puts its likeliest slips.
        return self._named[int(len(self._named) * chance.random() ** 2)]


def _can_be_wrongly_entered(question: Question, entry: Answer) -> bool:
    is_complete = entry.call.has_amount == (entry.amount > 0)
    return entry != question.key and entry.call in question.framing.calls and is_complete


def _fumble(question: Question) -> Answer:
    key = question.key
    if key.call.has_amount:
        is_short = key.amount > _MISCOUNT_CENTS and question.difficulty % 2
        return key._replace(amount=key.amount + (-1 if is_short else 1) * _MISCOUNT_CENTS)
    call = next(call for call in question.framing.calls if call is not key.call)
    return Answer(call, (question.marked_stake or _MISCOUNT_CENTS) if call.has_amount else 0)
