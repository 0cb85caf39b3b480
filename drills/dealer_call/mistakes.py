"""The known ways to draw or stand wrongly."""

from collections.abc import Iterator

from drills.common import mistakes as shared
from drills.dealer_call.answers import (
    ONE_CARD,
    draw_or_stand,
    due_call,
    is_17_with_an_ace,
    is_only_for_a_side_bet,
    key,
)
from trainer.engine.cards import STANDS_ON
from trainer.engine.dealer import DealerCall, call_on_total
from trainer.i18n.messages import Message
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

DREW_FOR_NOTHING = Mistake(
    "drew-for-nothing",
    Message("Drew with no hand left to beat"),
    Message("You drew a card, but no bet depends on it."),
)
MISSED_ONE_CARD = Mistake(
    "missed-one-card",
    Message("Did not take the second card"),
    Message("You stood, but a bet still depends on your second card."),
)
STOOD_ON_SOFT_17 = Mistake(
    "stood-on-soft-17", Message("Stood on soft 17"), Message("You stood on soft 17.")
)
DREW_TO_HARD_17 = Mistake(
    "drew-to-hard-17",
    Message("Drew on hard 17"),
    Message("You drew a card, but this 17 is hard, not soft."),
)
MISSED_SIDE_BET = Mistake(
    "missed-side-bet",
    Message("Did not draw for a side bet"),
    Message("You stood, but a side bet still depends on your hand."),
)


def slips(situation: Situation) -> Iterator[Slip]:
    table, call = situation.table, due_call(situation)
    if call in ONE_CARD:
        yield Slip(MISSED_ONE_CARD, Answer(Call.STAND))
    elif call is DealerCall.STAND_NOTHING_LEFT:
        yield Slip(DREW_FOR_NOTHING, draw_or_stand(call_on_total(table.house, table.dealer).draws))
    else:
        if is_only_for_a_side_bet(table):
            yield Slip(MISSED_SIDE_BET, Answer(Call.STAND))
        if call is DealerCall.DRAW_SOFT_17:
            yield Slip(STOOD_ON_SOFT_17, Answer(Call.STAND))
        elif table.house.dealer.draws_soft_17 and is_17_with_an_ace(table.dealer):
            yield Slip(DREW_TO_HARD_17, Answer(Call.DRAW))
        yield from shared.by_other_houses(key, situation)
        for total in shared.one_way_totals(table.dealer):
            yield Slip(shared.ACE_ONE_WAY, draw_or_stand(total < STANDS_ON))
