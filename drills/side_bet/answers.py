"""How a side bet is asked, what the engine answers, and why."""

from drills.common import working
from drills.common.house_rules import Statement, explanation, rules_behind, why_settled
from drills.common.settling import settling
from trainer.engine.figures import grouped
from trainer.engine.house import SideBet
from trainer.engine.lines import Line
from trainer.engine.notation import Json
from trainer.engine.settlement import side_line
from trainer.engine.side_bets.deals import Deal
from trainer.engine.side_bets.kind import Case, Moment
from trainer.engine.table import FIRST_SIDE_BET, Wager, WagerRef
from trainer.houses.declarations import Topic
from trainer.i18n.messages import tr
from trainer.i18n.prose import sentences
from trainer.questions.model import (
    SETTLING_CALLS,
    Answer,
    Call,
    Explanation,
    Framing,
    Situation,
    Working,
)


def ask_about(place: WagerRef) -> Json:
    return {"box": place.box, "position": place.position, "side": place.side}


def asked_place(situation: Situation) -> WagerRef:
    ask = situation.ask
    return WagerRef(ask["box"], ask["position"], Wager.SIDE, side=ask.get("side", FIRST_SIDE_BET))


def asked_bet(situation: Situation) -> SideBet:
    bet = situation.house.side_bet(asked_place(situation).side)
    assert bet
    return bet


def asked_deal(situation: Situation) -> Deal:
    return situation.box.deal(situation.table.dealer)


def asked_line(situation: Situation) -> Line | None:
    table, place = situation.table, asked_place(situation)
    return side_line(table.house, table.dealer, situation.box, place.position, place.side)


def case_of(situation: Situation) -> Case:
    """What any side bet counts under, staged or dealt by chance."""
    bet = asked_bet(situation)
    return bet.kind.case_of(asked_deal(situation), bet.pays)


def frame(situation: Situation) -> Framing:
    house, bet = situation.house, asked_bet(situation)
    # Short odds on a small stake can round down to no chip, which leaves a push.
    may_push = not house.payout(bet.limits.minimum, min(bet.pays.values()))
    prompt = tr("Settle the marked side bet: {name}.", name=bet.name)
    if situation.has_peeked and bet.kind.waits_for is Moment.DEALER_BLACKJACK:
        prompt = sentences(tr("You peeked and left your hole card face down."), prompt)
    return settling(
        prompt, SETTLING_CALLS if may_push else (Call.PAY, Call.TAKE), asked_place(situation)
    )


def key(situation: Situation) -> Answer | None:
    line = asked_line(situation)
    return Answer.settling(line.net) if line else None


def explain(situation: Situation) -> Explanation:
    table, line, point = situation.table, asked_line(situation), case_of(situation).point
    assert line
    bet, reason = asked_bet(situation), point() if point else ""
    # The rule is long, so it is repeated only where no shorter point explains a loss.
    if not (reason or line.odds):
        reason = bet.kind.rule(bet.pays)
    rules: list[str | Statement] = [why_settled(table, line), reason, *rules_behind(table, line)]
    money = Working(tr("Side bet"), grouped(line.stake))
    if line.odds:
        money = working.at_odds(table.house, line.stake, line.odds, line.net)
    return explanation(table.house, rules, [money], Topic.SIDE_BET)
