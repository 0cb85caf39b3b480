"""The known ways to get a limit on insurance wrong."""

from collections.abc import Iterator

from drills.common import mistakes as shared
from drills.insurance.answers import LEAST, MOST, key
from trainer.engine.money import UNIT
from trainer.i18n.messages import Message
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

OTHER_LIMIT = Mistake(
    "other-limit",
    Message("Confused the minimum and the maximum"),
    Message("You confused the minimum and the maximum."),
)


def slips(situation: Situation) -> Iterator[Slip]:
    is_most = situation.ask["limit"] == MOST
    mixed_up = Slip(OTHER_LIMIT, key(situation.with_ask(limit=LEAST if is_most else MOST)))
    elsewhere = shared.by_other_houses(key, situation)
    # Half the bet is the most in nearly every casino, so as a most it points to another house.
    yield from (*elsewhere, mixed_up) if is_most else (mixed_up, *elsewhere)
    yield shared.by_holders_bet(key, situation)
    amount = key(situation).amount
    yield Slip(shared.DROPPED_HALF, Answer(Call.INSURE, amount - amount % UNIT))
