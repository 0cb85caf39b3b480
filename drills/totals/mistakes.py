"""The known ways to call a total wrongly."""

from collections.abc import Iterator

from drills.totals.answers import asked_hand, key, open_hand_call
from trainer.engine.cards import ACE_BONUS, hard_total, has_ace, is_soft
from trainer.i18n.messages import Message
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

ONE_WAY = Mistake(
    "soft-one-way", Message("Gave one total for a soft hand"), Message("You gave only one total.")
)
BOTH_WAYS = Mistake(
    "finished-both-ways",
    Message("Gave two totals for a finished hand"),
    Message("You gave two totals."),
)
STILL_SOFT = Mistake(
    "still-soft",
    Message("Called a hard hand soft"),
    Message("You gave a soft total, but no ace can count as 11 here."),
)
ACE_STAYED_ELEVEN = Mistake(
    "ace-stayed-eleven",
    Message("Counted the ace as 11 instead of 1"),
    Message("You counted the ace as 11, but here it must count as 1."),
)
MISSED_BUST = Mistake(
    "missed-too-many",
    Message("Did not notice a bust"),
    Message("You gave a total, but the hand is bust."),
)
MISSED_CARD = Mistake(
    "missed-card", Message("Left out the new card"), Message("You did not add the new card.")
)
OUT_BY_ONE = Mistake(
    "out-by-one", Message("Total was off by one"), Message("Your total is off by one.")
)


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
