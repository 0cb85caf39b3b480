"""The known ways to call a total wrongly."""

from collections.abc import Iterator

from drills.totals.answers import asked_hand, key, open_hand_call
from trainer.engine.cards import ACE_BONUS, hard_total, has_ace, is_soft
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

ONE_WAY = Mistake("soft-one-way", "Called a soft total one way", "You called only one total.")
BOTH_WAYS = Mistake(
    "finished-both-ways", "Called a finished hand both ways", "You called two totals."
)
STILL_SOFT = Mistake(
    "still-soft", "Kept a hard hand soft", "You kept the hand soft, but its ace can only be 1."
)
ACE_STAYED_ELEVEN = Mistake(
    "ace-stayed-eleven", "Left the ace at 11", "You left the ace at 11 when it had to be 1."
)
MISSED_BUST = Mistake("missed-too-many", "Missed too many", "Over 21, the call is too many.")
MISSED_CARD = Mistake("missed-card", "Left out the new card", "You left out the new card.")
OUT_BY_ONE = Mistake("out-by-one", "Added up one out", "You were out by one.")


def slips(situation: Situation) -> Iterator[Slip]:
    cards = asked_hand(situation).cards
    low, right = hard_total(cards), key(situation)
    if right.call is Call.TOO_MANY:
        yield Slip(MISSED_BUST, Answer(Call.TOTAL, number=low))
    elif right.call is Call.SOFT:
        yield from (Slip(ONE_WAY, Answer(Call.TOTAL, number=n)) for n in (right.number, low))
    elif is_soft(cards):
        yield Slip(BOTH_WAYS, open_hand_call(cards))
    elif has_ace(cards):
        yield Slip(ACE_STAYED_ELEVEN, Answer(Call.TOO_MANY))
        yield Slip(ACE_STAYED_ELEVEN, Answer(Call.TOTAL, number=low + ACE_BONUS))
        yield Slip(STILL_SOFT, Answer(Call.SOFT, number=low))
    if len(cards) > 2:
        yield Slip(MISSED_CARD, open_hand_call(cards[:-1]))
    if right.number:
        yield from (Slip(OUT_BY_ONE, right._replace(number=right.number + by)) for by in (-1, 1))
