"""What is overlooked at a colleague's table."""

from collections.abc import Iterator

from drills.inspect.answers import WrongPayout, fault_in
from drills.next_step.mistakes import FALSE_ALARM
from trainer.i18n.messages import Message
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

MISSED_PAYOUT = Mistake(
    "overlooked-payout",
    Message("Did not notice a wrong payout"),
    Message("You did not notice a wrong payout."),
)
MISSED_BET = Mistake(
    "overlooked-bet",
    Message("Did not notice a bet over the limit"),
    Message("You did not notice a bet over the limit."),
)
MISSED_HAND = Mistake(
    "overlooked-hand",
    Message("Did not notice a fault in a player's hand"),
    Message("You did not notice a fault in a player's hand."),
)
MISSED_DEALER = Mistake(
    "overlooked-dealer",
    Message("Did not notice a fault in the dealer's hand"),
    Message("You did not notice a fault in the dealer's hand."),
)


def slips(situation: Situation) -> Iterator[Slip]:
    fault = fault_in(situation)
    if fault is None:
        yield Slip(FALSE_ALARM, Answer(Call.INSPECTOR))
    elif isinstance(fault, WrongPayout):
        yield Slip(MISSED_PAYOUT, Answer(Call.ALLOW))
    else:
        missed = MISSED_BET if fault.position else MISSED_HAND if fault.box else MISSED_DEALER
        yield Slip(missed, Answer(Call.ALLOW))
