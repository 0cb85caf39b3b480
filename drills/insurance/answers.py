"""Asks for a limit on insurance, and gives the engine's answer and its reason."""

from drills.common import working
from drills.common.house_rules import explanation, house_rule, insurance_offer, why_refused
from trainer.engine.bets import insurance_range
from trainer.engine.figures import grouped
from trainer.engine.house import InsuranceMaximum, InsuranceMinimum, Limits
from trainer.engine.refusals import Refusal
from trainer.engine.table import HOLDER, Wager, WagerRef
from trainer.houses.rulebook import Topic
from trainer.questions.model import Answer, Call, Explanation, Framing, Situation, Working

MOST, LEAST = "most", "least"


def frame(situation: Situation) -> Framing:
    ask = situation.ask
    who = "the holder" if ask["position"] == HOLDER else "this follower"
    return Framing(
        f"What is the {ask['limit']} that {who} may insure for?",
        "Type the amount, or refuse if the rules allow no insurance here.",
        (Call.INSURE, Call.REFUSE),
        (WagerRef(ask["box"], ask["position"], Wager.HAND, 1),),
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
        return Working("The whole bet", grouped(amount))
    if ask["limit"] == LEAST and rules.minimum is InsuranceMinimum.SMALLEST_CHIP:
        return Working("The smallest chip", grouped(amount))
    label, whole = "Half the bet", bet
    if ask["limit"] == LEAST and rules.minimum is InsuranceMinimum.HALF_TABLE_MINIMUM:
        label, whole = "Half the table minimum", table.limits.minimum
    if ask["limit"] == LEAST and 2 * amount < whole:
        return Working("The least is never above the most", grouped(amount))
    return working.halved(label, whole, amount)
