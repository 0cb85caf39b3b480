"""What the buttons say for each request. A call that is not listed keeps its usual label."""

from drills.requests.asks import BETS, Request
from trainer.i18n.messages import Message
from trainer.questions.model import Call

# These three share their buttons, since telling them apart is the question.
_REMARKS = (Request.ADVICE, Request.RULES, Request.DISPUTE)

BUTTON_LABELS: dict[Request, dict[Call, Message]] = {
    **{request: {Call.ALLOW: Message("Accept the bet")} for request in BETS},
    Request.HIT: {Call.ALLOW: Message("Deal a card")},
    Request.STAND: {Call.ALLOW: Message("Let the hand stand")},
    Request.DOUBLE: {Call.ALLOW: Message("Allow the double")},
    Request.SPLIT: {Call.ALLOW: Message("Allow the split")},
    Request.SURRENDER: {Call.ALLOW: Message("Allow the surrender")},
    Request.SIT_OUT: {},
    Request.INSURANCE: {Call.ALLOW: Message("Accept the insurance")},
    Request.EVEN_MONEY: {Call.ALLOW: Message("Pay even money")},
    Request.CHANGE: {Call.ALLOW: Message("Change the money")},
    **{
        request: {
            Call.ALLOW: Message("Answer the player"),
            Call.REFUSE: Message("Refuse to answer"),
        }
        for request in _REMARKS
    },
}
