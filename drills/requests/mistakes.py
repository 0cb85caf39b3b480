"""The known ways to mishandle a request."""

from collections.abc import Iterator

from drills.common import mistakes as shared
from drills.requests.answers import key, refusal_of
from drills.requests.asks import Request, request_of
from trainer.engine.refusals import Rule
from trainer.i18n.messages import Message
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

MISSED_LIMIT = Mistake(
    "missed-limit",
    Message("Accepted a bet outside the limits"),
    Message("You accepted an amount outside the limits."),
)
MISSED_BOX_TOTAL = Mistake(
    "missed-box-total",
    Message("Did not check the total on the box"),
    Message("You did not check the total of all bets on the box."),
)
OVERFILLED_BOX = Mistake(
    "overfilled-box",
    Message("Accepted a bet on a full box"),
    Message("You did not notice that the box is full."),
)
LATE_BET = Mistake(
    "late-bet",
    Message("Accepted a late bet"),
    Message("You accepted a bet after the first card was dealt."),
)
UNEQUAL_DOUBLE = Mistake(
    "unequal-double",
    Message("Accepted a double for the wrong amount"),
    Message("You accepted a double for an amount that is not allowed."),
)
EXTRA_CARD = Mistake(
    "extra-card",
    Message("Dealt to a finished hand"),
    Message("This hand is finished, but you let it play."),
)
FOLLOWER_DECIDED = Mistake(
    "follower-decided",
    Message("Let a follower decide"),
    Message("You let a follower decide for the box."),
)
CHANGE_IN_ROUND = Mistake(
    "change-in-round",
    Message("Changed money during a round"),
    Message("You changed money while cards were on the table."),
)
GAVE_ADVICE = Mistake(
    "gave-advice",
    Message("Gave advice on betting"),
    Message("You gave a player advice on betting."),
)
LATE_SURRENDER = Mistake(
    "late-surrender",
    Message("Allowed a surrender too late"),
    Message("You allowed a surrender after the hand's first move."),
)
TOO_MANY_HANDS = Mistake(
    "too-many-hands",
    Message("Allowed too many splits"),
    Message("You allowed more hands than a box may have."),
)
ALLOWED_DENIED = Mistake(
    "allowed-denied",
    Message("Allowed a request against the rules"),
    Message("You allowed a request that the house rules do not allow."),
)
REFUSED_LAWFUL = Mistake(
    "refused-lawful",
    Message("Refused a valid request"),
    Message("You refused a request that the house rules allow."),
)
WITHHELD_RULES = Mistake(
    "withheld-rules",
    Message("Refused to explain a rule"),
    Message("The player asked about a rule, not for advice."),
)
JUDGED_DISPUTE = Mistake(
    "judged-dispute",
    Message("Decided a dispute without the inspector"),
    Message("You decided a dispute without the inspector."),
)
NEEDLESS_INSPECTOR = Mistake(
    "needless-inspector",
    Message("Called the inspector without a dispute"),
    Message("There is no dispute, so you decide without the inspector."),
)
LET_STAND = Mistake(
    "let-stand",
    Message("Let a hand stand on 11 or less"),
    Message("You let this hand stand, but it must take a card."),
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
    Rule.DOUBLE_OVER_BET: UNEQUAL_DOUBLE,
    Rule.DOUBLE_OFF_STEP: UNEQUAL_DOUBLE,
    Rule.BONUS_ENDS_HAND: EXTRA_CARD,
    Rule.PLAYER_MUST_DRAW: LET_STAND,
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
