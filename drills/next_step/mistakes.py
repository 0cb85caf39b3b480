"""The known ways to break the order of a round."""

from collections.abc import Iterator

from drills.next_step.answers import key, peek_ended_round
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

MISSED_STEP = Mistake("missed-step", "Left a wager unsettled", "You left a wager that was due.")
OUT_OF_ORDER = Mistake("out-of-order", "Settled out of order", "You settled out of order.")
TOO_EARLY = Mistake("too-early", "Settled too early", "You went to settle before anything was due.")
FORGOT_OFFER = Mistake("forgot-offer", "Forgot to offer insurance", "You forgot the offer.")
NO_OFFER_DUE = Mistake("no-offer-due", "Made an offer that was not due", "You made an offer.")
FORGOT_PEEK = Mistake("forgot-peek", "Forgot to peek", "You forgot to peek.")
NO_PEEK_DUE = Mistake("no-peek-due", "Peeked out of turn", "You peeked when no peek was due.")
PEEKED_EARLY = Mistake("peeked-early", "Peeked before the offer", "You peeked before the offer.")
PLAYED_PAST_BLACKJACK = Mistake(
    "played-past-blackjack", "Played on after a blackjack", "You played on after the peek."
)


def slips(situation: Situation) -> Iterator[Slip]:
    right = key(situation).call
    forgot = {Call.SETTLE: MISSED_STEP, Call.OFFER: FORGOT_OFFER, Call.PEEK: FORGOT_PEEK}.get(right)
    at_any_box = OUT_OF_ORDER if right is Call.SETTLE else forgot or TOO_EARLY
    for number in range(1, situation.house.boxes.count + 1):
        yield Slip(at_any_box, Answer(Call.SETTLE, number=number))
    if peek_ended_round(situation.ask):
        yield Slip(PLAYED_PAST_BLACKJACK, Answer(Call.PLAY_ON))
    elif forgot:
        yield Slip(forgot, Answer(Call.PLAY_ON))
    yield Slip(PEEKED_EARLY if right is Call.OFFER else NO_PEEK_DUE, Answer(Call.PEEK))
    yield Slip(MISSED_STEP if right is Call.SETTLE else NO_OFFER_DUE, Answer(Call.OFFER))
