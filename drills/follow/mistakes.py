"""The known ways to get a follower's money wrong."""

from collections.abc import Iterator

from drills.common import mistakes as shared
from drills.follow.answers import Decision, decision_of, followers_lines, key
from trainer.engine.table import Move
from trainer.i18n.messages import Message
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

FORGOT_BONUS = Mistake(
    "forgot-bonus", Message("Forgot the bonus"), Message("You forgot the bonus.")
)
ONE_HAND_ONLY = Mistake(
    "one-hand-only",
    Message("Counted only one split hand"),
    Message("You counted only one of the split hands."),
)
MISSED_SIT_OUT = Mistake(
    "missed-sit-out",
    Message("Did not notice that a follower sat out"),
    Message("This follower sat out, but you counted an extra bet."),
)
_INCLUDED_FIRST_BET = Message("You included the bet that is already on the table.")


def slips(situation: Situation) -> Iterator[Slip]:
    decision, right = decision_of(situation), key(situation)
    if decision is Decision.OUTCOME:
        yield from _outcome_slips(situation)
    if decision is Decision.EVEN_MONEY and right.call is Call.PAY:
        house = situation.house
        in_full = house.payout(right.amount, house.blackjack.pays)
        yield Slip(shared.EVEN_MONEY_AS_BLACKJACK, Answer(Call.PAY, in_full))
    yield shared.by_holders_bet(key, situation)
    yield from shared.by_other_houses(key, situation)
    if decision is not Decision.OUTCOME and right.amount:
        mistake = shared.INCLUDED_STAKE
        if right.call is Call.ADD:
            mistake = mistake._replace(sentence_message=_INCLUDED_FIRST_BET)
        yield Slip(mistake, Answer(right.call, 2 * right.amount))


def _outcome_slips(situation: Situation) -> Iterator[Slip]:
    box, lines = situation.box, followers_lines(situation)
    hands = [line for line in lines if line.clears_hand]
    yield Slip(FORGOT_BONUS, Answer.settling(sum(line.net for line in hands)))
    for mistake, declines in (
        (shared.FORGOT_DOUBLE, box.bet(situation.ask["position"]).declines | {Move.DOUBLE}),
        (MISSED_SIT_OUT, frozenset[Move]()),
    ):
        misread = box._replace(bets=tuple(bet._replace(declines=declines) for bet in box.bets))
        yield Slip(mistake, key(situation.with_box(misread)))
    if len(hands) > 1:
        yield from (Slip(ONE_HAND_ONLY, Answer.settling(line.net)) for line in hands)
