"""Shows a finished table, and has the engine's audit say whether anything is wrong with it."""

from typing import NamedTuple

from drills.common import working
from drills.common.house_rules import explanation, why_settled
from trainer.engine import audit
from trainer.engine.illegal import Illegal
from trainer.engine.lines import Line
from trainer.engine.money import Cents, parse_amount
from trainer.engine.notation import read_wager_ref
from trainer.engine.table import HOLDER, Wager, WagerRef
from trainer.houses.declarations import Topic
from trainer.i18n.messages import Message, tr
from trainer.questions.model import Answer, Call, Explanation, Framing, Situation


class WrongPayout(NamedTuple):
    line: Line
    paid: Cents


def payouts(situation: Situation) -> tuple[tuple[WagerRef, Cents], ...]:
    return tuple(
        (read_wager_ref(each), parse_amount(each["amount"])) for each in situation.ask["payouts"]
    )


def fault_in(situation: Situation) -> Illegal | WrongPayout | None:
    try:
        lines = {line.place: line for line in audit.settle(situation.table)}
    except Illegal as fault:
        return fault
    paid = (WrongPayout(lines[place], amount) for place, amount in payouts(situation))
    return next((each for each in paid if each.paid != each.line.net), None)


def frame(situation: Situation) -> Framing:
    fault, place = fault_in(situation), None
    if isinstance(fault, WrongPayout):
        place = fault.line.place
    elif fault and fault.box:
        place = WagerRef(fault.box, fault.position or HOLDER, Wager.HAND, 1)
    return Framing(
        tr("Your colleague has played this round, and has started to pay. Is anything wrong?"),
        tr(
            "Check the cards, the bets and the payouts. "
            "To count a bet, click its box or type its number."
        ),
        (Call.ALLOW, Call.INSPECTOR),
        marked_once_answered=(place,) if place else (),
        marks_dealer_once_answered=bool(fault and not place),
        labels={Call.ALLOW: Message("Nothing is wrong")},
        beside=payouts(situation),
        may_look_closer=True,
    )


def key(situation: Situation) -> Answer:
    return Answer(Call.INSPECTOR if fault_in(situation) else Call.ALLOW)


def explain(situation: Situation) -> Explanation:
    table, house, fault = situation.table, situation.house, fault_in(situation)
    if fault is None:
        return Explanation(tr("Every bet, hand and payout follows the rules."), (), Topic.CONDUCT)
    if isinstance(fault, Illegal):
        return Explanation(str(fault), (), Topic.HANDS if fault.box else Topic.DEALER)
    line = fault.line
    paid = tr("Box {box} was paid {amount}.", box=line.place.box, amount=house.money(fault.paid))
    sums = [working.at_odds(house, line.stake, line.odds, line.net)] if line.odds else []
    due = (
        tr("The correct payout is {amount}.", amount=house.money(line.net)) if line.net > 0 else ""
    )
    return explanation(house, (paid, why_settled(table, line), due), sums, Topic.HANDS)
