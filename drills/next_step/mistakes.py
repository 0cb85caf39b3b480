"""The known ways to break the order of a round."""

from collections.abc import Iterator

from drills.next_step.answers import key, peek_ended_round, signal_of
from trainer.engine.table import Move
from trainer.i18n.messages import Message
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

MISSED_STEP = Mistake(
    "missed-step",
    Message("Did not settle a bet in time"),
    Message("You did not settle a bet that must be settled now."),
)
OUT_OF_ORDER = Mistake(
    "out-of-order",
    Message("Settled in the wrong order"),
    Message("You settled the boxes in the wrong order."),
)
TOO_EARLY = Mistake(
    "too-early", Message("Settled too early"), Message("You tried to settle a box too early.")
)
FORGOT_OFFER = Mistake(
    "forgot-offer",
    Message("Forgot to offer insurance or even money"),
    Message("You forgot to make the offer."),
)
NO_OFFER_DUE = Mistake(
    "no-offer-due",
    Message("Made an offer at the wrong time"),
    Message("There is nothing to offer now."),
)
FORGOT_PEEK = Mistake(
    "forgot-peek", Message("Forgot to peek"), Message("You forgot to peek at your hole card.")
)
NO_PEEK_DUE = Mistake(
    "no-peek-due", Message("Peeked at the wrong time"), Message("This is not the time to peek.")
)
PEEKED_EARLY = Mistake(
    "peeked-early",
    Message("Peeked before the offer"),
    Message("You peeked before you made the offer."),
)
PLAYED_PAST_BLACKJACK = Mistake(
    "played-past-blackjack",
    Message("Continued after a dealer blackjack"),
    Message("You continued the round, but you have a blackjack."),
)


CARD_AFTER_STAND = Mistake(
    "card-after-stand",
    Message("Gave a card to a player who stood"),
    Message("You gave a card, but the player stood."),
)
UNASKED_CARD = Mistake(
    "unasked-card",
    Message("Gave a card to a finished hand"),
    Message("You gave a card, but this hand is finished."),
)
SKIPPED_PLAYER = Mistake(
    "skipped-player",
    Message("Moved on before a hand had its card"),
    Message("You moved on, but this hand must get a card."),
)
MISSED_BAD_BET = Mistake(
    "dealt-to-bad-bet",
    Message("Dealt to a bet outside the limits"),
    Message("You did not notice a bet outside the limits."),
)
MISSED_CHANGED_BET = Mistake(
    "missed-changed-bet",
    Message("Did not notice a changed bet"),
    Message("You did not notice that this bet changed after the deal."),
)
FALSE_ALARM = Mistake(
    "false-alarm",
    Message("Called the inspector when nothing was wrong"),
    Message("You called the inspector, but nothing is wrong."),
)


def slips(situation: Situation) -> Iterator[Slip]:
    right = key(situation).call
    if right is Call.INSPECTOR:
        missed = MISSED_CHANGED_BET if "bet_was" in situation.ask else MISSED_BAD_BET
        yield from (
            Slip(missed, Answer(call)) for call in (Call.PLAY_ON, Call.CARD, Call.NEXT_HAND)
        )
        return
    yield Slip(FALSE_ALARM, Answer(Call.INSPECTOR))
    has_stood = signal_of(situation.ask) is Move.STAND
    yield Slip(CARD_AFTER_STAND if has_stood else UNASKED_CARD, Answer(Call.CARD))
    yield Slip(MISSED_STEP if right is Call.SETTLE else SKIPPED_PLAYER, Answer(Call.NEXT_HAND))
    yield from _order_slips(situation)


def _order_slips(situation: Situation) -> Iterator[Slip]:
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
