"""The known ways to mishandle a request."""

from collections.abc import Iterator

from drills.common import mistakes as shared
from drills.requests.answers import key, refusal_of
from drills.requests.asks import Request, request_of
from trainer.engine.refusals import Rule
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

MISSED_LIMIT = Mistake(
    "missed-limit", "Let a stake break its limits", "You let a stake break its limits."
)
MISSED_BOX_TOTAL = Mistake(
    "missed-box-total", "Missed the box's total", "You judged the bet alone, not the box's total."
)
OVERFILLED_BOX = Mistake("overfilled-box", "Overfilled a box", "You missed that the box is full.")
LATE_BET = Mistake("late-bet", "Took a late bet", "You took a bet after the first card.")
UNEQUAL_DOUBLE = Mistake(
    "unequal-double", "Took an unequal double", "You did not match the double against the bet."
)
EXTRA_CARD = Mistake(
    "extra-card", "Dealt to a finished hand", "You treated a finished hand as still in play."
)
FOLLOWER_DECIDED = Mistake(
    "follower-decided", "Let a follower decide", "You took a follower's word for the holder's."
)
CHANGE_IN_ROUND = Mistake(
    "change-in-round", "Gave change during a round", "You gave change with cards on the table."
)
GAVE_ADVICE = Mistake("gave-advice", "Advised on betting", "You advised a player on betting.")
LATE_SURRENDER = Mistake(
    "late-surrender",
    "Allowed a surrender too late",
    "You let a hand surrender after its first move.",
)
TOO_MANY_HANDS = Mistake(
    "too-many-hands", "Split past the limit", "You split a box into more hands than it may have."
)
ALLOWED_DENIED = Mistake(
    "allowed-denied", "Allowed what the house denies", "You allowed what this house denies."
)
REFUSED_LAWFUL = Mistake(
    "refused-lawful", "Refused a lawful request", "You refused what this house allows."
)
WITHHELD_RULES = Mistake(
    "withheld-rules", "Would not explain a rule", "You took a question on the rules for advice."
)
JUDGED_DISPUTE = Mistake(
    "judged-dispute", "Decided a dispute alone", "You decided a dispute yourself."
)
NEEDLESS_INSPECTOR = Mistake(
    "needless-inspector",
    "Called the inspector needlessly",
    "Nothing is in dispute, so this call is yours.",
)

_BY_RULE_MISSED = {
    Rule.BET_UNDER_MINIMUM: MISSED_LIMIT,
    Rule.BET_OVER_MAXIMUM: MISSED_LIMIT,
    Rule.INSURANCE_UNDER_LEAST: MISSED_LIMIT,
    Rule.INSURANCE_OVER_MOST: MISSED_LIMIT,
    Rule.BOX_OVER_MAXIMUM: MISSED_BOX_TOTAL,
    Rule.BOX_FULL: OVERFILLED_BOX,
    Rule.BETS_CLOSED: LATE_BET,
    Rule.DOUBLE_EQUALS_BET: UNEQUAL_DOUBLE,
    Rule.NO_CARD_ON_21: EXTRA_CARD,
    Rule.DOUBLE_GETS_ONE_CARD: EXTRA_CARD,
    Rule.SPLIT_ACE_GETS_ONE_CARD: EXTRA_CARD,
    Rule.SURRENDER_COMES_FIRST: LATE_SURRENDER,
    Rule.HOLDER_DECIDES: FOLLOWER_DECIDED,
    Rule.CHANGE_ONLY_IN_BREAK: CHANGE_IN_ROUND,
    Rule.NO_ADVICE: GAVE_ADVICE,
}


def slips(situation: Situation) -> Iterator[Slip]:
    refusal, request = refusal_of(situation), request_of(situation)
    if request is Request.DISPUTE:
        yield from (Slip(JUDGED_DISPUTE, Answer(call)) for call in (Call.ALLOW, Call.REFUSE))
        return
    yield Slip(NEEDLESS_INSPECTOR, Answer(Call.INSPECTOR))
    if refusal and refusal.rule in _BY_RULE_MISSED:
        yield Slip(_BY_RULE_MISSED[refusal.rule], Answer(Call.ALLOW))
    yield from shared.by_other_houses(key, situation)
    if refusal and refusal.rule is Rule.TOO_MANY_HANDS and situation.box.is_split:
        yield Slip(TOO_MANY_HANDS, Answer(Call.ALLOW))
    if refusal:
        yield Slip(ALLOWED_DENIED, Answer(Call.ALLOW))
    else:
        mistake = WITHHELD_RULES if request is Request.RULES else REFUSED_LAWFUL
        yield Slip(mistake, Answer(Call.REFUSE))
