"""Asks for a limit on insurance, and gives the engine's answer and its reason."""

from drills.common import working
from drills.common.house_rules import explanation, house_rule, insurance_offer, why_refused
from trainer.engine.bets import insurance_range
from trainer.engine.figures import grouped
from trainer.engine.house import InsuranceMaximum, InsuranceMinimum, Limits
from trainer.engine.refusals import Refusal
from trainer.engine.table import HOLDER, Wager, WagerRef
from trainer.houses.declarations import Topic
from trainer.i18n.messages import Message, tr
from trainer.questions.model import Answer, Call, Explanation, Framing, Situation, Working

MOST, LEAST = "most", "least"

_FOR_THE_HOLDER = {
    MOST: Message("What is the maximum insurance for the box holder?"),
    LEAST: Message("What is the minimum insurance for the box holder?"),
}
_FOR_A_FOLLOWER = {
    MOST: Message("What is the maximum insurance for this follower?"),
    LEAST: Message("What is the minimum insurance for this follower?"),
}
_LABELS = {Call.REFUSE: Message("Refuse insurance")}


def frame(situation: Situation) -> Framing:
    ask = situation.ask
    prompts = _FOR_THE_HOLDER if ask["position"] == HOLDER else _FOR_A_FOLLOWER
    return Framing(
        prompts[ask["limit"]](),
        tr("Type the amount. If this player may not insure, refuse."),
        (Call.INSURE, Call.REFUSE),
        (WagerRef(ask["box"], ask["position"], Wager.HAND, 1),),
        chips_hint=tr("Click chips for the amount. If this player may not insure, refuse."),
        labels=_LABELS,
    )


def _range(situation: Situation) -> Limits | Refusal:
    table, ask = situation.table, situation.ask
    box = situation.box
    return insurance_range(table.house, table.limits, table.up_card, box, ask["position"])


def key(situation: Situation) -> Answer:
    allowed = _range(situation)
    if isinstance(allowed, Refusal):
        return Answer(Call.REFUSE)
    is_most = situation.ask["limit"] == MOST
    return Answer(Call.INSURE, allowed.maximum if is_most else allowed.minimum)


def explain(situation: Situation) -> Explanation:
    house, allowed = situation.house, _range(situation)
    if isinstance(allowed, Refusal):
        return explanation(house, why_refused(house, allowed), (), Topic.INSURANCE)
    setting = "insurance.maximum" if situation.ask["limit"] == MOST else "insurance.minimum"
    rules = insurance_offer(house), house_rule(house, setting)
    return explanation(house, rules, (_sum(situation),), Topic.INSURANCE)


def _sum(situation: Situation) -> Working:
    table, ask, amount = situation.table, situation.ask, key(situation).amount
    rules, bet = table.house.insurance, situation.box.bet(ask["position"]).amount
    assert rules
    if ask["limit"] == MOST and rules.maximum is InsuranceMaximum.BET:
        return Working(tr("The whole bet"), grouped(amount))
    if ask["limit"] == LEAST and rules.minimum is InsuranceMinimum.SMALLEST_CHIP:
        return Working(tr("The smallest chip"), grouped(amount))
    label, whole = tr("Half the bet"), bet
    if ask["limit"] == LEAST and rules.minimum is InsuranceMinimum.HALF_TABLE_MINIMUM:
        label, whole = tr("Half the table minimum"), table.limits.minimum
    if ask["limit"] == LEAST and 2 * amount < whole:
        return Working(tr("The minimum cannot be more than the maximum"), grouped(amount))
    return working.halved(label, whole, amount)
