"""How each decision on a shared box is asked, what the engine answers, and why."""

from enum import StrEnum

from drills.common import working
from drills.common.house_rules import (
    Statement,
    explanation,
    house_rule,
    rules_allowing,
    rules_behind,
    three_sevens_rules,
    why_refused,
    why_settled,
)
from trainer.engine.bets import why_not_even_money
from trainer.engine.figures import grouped
from trainer.engine.lines import Line
from trainer.engine.money import Cents
from trainer.engine.moves import why_not_move, why_not_sit_out
from trainer.engine.refusals import Refusal
from trainer.engine.sentences import which_hand
from trainer.engine.settlement import bettor_lines
from trainer.engine.table import Move, Wager, WagerRef
from trainer.houses.rulebook import Topic
from trainer.questions.model import (
    SETTLING_CALLS,
    Answer,
    Call,
    Explanation,
    Framing,
    Situation,
    Working,
)


class Decision(StrEnum):
    DOUBLE = "double"
    SPLIT = "split"
    SIT_OUT = "sit-out"
    EVEN_MONEY = "even-money"
    OUTCOME = "outcome"


_TOPICS = {
    Decision.DOUBLE: Topic.DOUBLE,
    Decision.SPLIT: Topic.SPLIT,
    Decision.EVEN_MONEY: Topic.BLACKJACK,
}


def decision_of(situation: Situation) -> Decision:
    return Decision(situation.ask["decision"])


def followers_lines(situation: Situation) -> list[Line]:
    """What the follower wins and loses, with even money taken if that is the question."""
    table, box = situation.table, situation.box
    if decision_of(situation) is Decision.EVEN_MONEY:
        box = box._replace(even_money=True)
    return list(bettor_lines(table.house, table.dealer, box, situation.ask["position"]))


def frame(situation: Situation) -> Framing:
    ask, decision = situation.ask, decision_of(situation)
    marked = (WagerRef(ask["box"], ask["position"], Wager.HAND, ask["hand"]),)
    which = which_hand(situation.box, ask["hand"])
    hint = "Type the amount, or refuse if the rules deny the holder."
    match decision:
        case Decision.DOUBLE | Decision.SPLIT:
            prompt = (
                f"{which}The holder asks to {decision}. What does this follower add to join in?"
            )
            return Framing(prompt, hint, (Call.ADD, Call.REFUSE), marked)
        case Decision.EVEN_MONEY:
            prompt = "The holder asks for even money. What is this follower paid?"
            return Framing(prompt, hint, (Call.PAY, Call.REFUSE), marked)
        case Decision.SIT_OUT:
            prompt = f"{which}The holder {ask['move']}s. This follower asks to sit it out."
            return Framing(prompt, "Is that allowed here?", (Call.ALLOW, Call.REFUSE), marked)
        case Decision.OUTCOME:
            return Framing(
                "What does this follower win or lose over the whole round?",
                "Count every hand and any bonus, and type the net amount for Pay or Take.",
                SETTLING_CALLS,
                tuple(line.place for line in followers_lines(situation) if line.clears_hand),
                take_needs_amount=True,
            )


def _refusal(situation: Situation) -> Refusal | None:
    table, ask, decision = situation.table, situation.ask, decision_of(situation)
    box = situation.box
    match decision:
        case Decision.DOUBLE | Decision.SPLIT:
            return why_not_move(table.house, table.up_card, box, ask["hand"], Move(decision))
        case Decision.EVEN_MONEY:
            return why_not_even_money(table.house, table.up_card, box)
        case Decision.SIT_OUT:
            return why_not_sit_out(table.house, ask["position"])
        case Decision.OUTCOME:
            return None


def key(situation: Situation) -> Answer:
    if _refusal(situation):
        return Answer(Call.REFUSE)
    match decision_of(situation):
        case Decision.DOUBLE | Decision.SPLIT:
            return Answer(Call.ADD, situation.box.bet(situation.ask["position"]).amount)
        case Decision.SIT_OUT:
            return Answer(Call.ALLOW)
        case Decision.EVEN_MONEY | Decision.OUTCOME:
            return Answer.settling(sum(line.net for line in followers_lines(situation)))


def explain(situation: Situation) -> Explanation:
    house, decision = situation.house, decision_of(situation)
    topic = _TOPICS.get(decision, Topic.FOLLOWERS)
    if refusal := _refusal(situation):
        return explanation(house, why_refused(house, refusal), (), topic)
    own_bet = (Working("This follower's bet", grouped(key(situation).amount)),)
    match decision:
        case Decision.DOUBLE | Decision.SPLIT:
            rule = f"The hand may {decision}, and each follower adds their own opening bet."
            here = rules_allowing(house, situation.box, situation.ask["hand"], Move(decision))
            return explanation(house, (rule, *here), own_bet, topic)
        case Decision.EVEN_MONEY:
            offer = house_rule(house, "blackjack.even_money_against")
            return explanation(house, [offer], own_bet, topic)
        case Decision.SIT_OUT:
            return explanation(house, [house_rule(house, "boxes.followers")], (), topic)
        case Decision.OUTCOME:
            return _explain_outcome(situation)


def _explain_outcome(situation: Situation) -> Explanation:
    table, box, lines = situation.table, situation.box, followers_lines(situation)
    declines = box.bet(situation.ask["position"]).declines
    rules: list[str | Statement] = [
        f"This follower sat out the {move}." for move in sorted(declines)
    ]
    bet, doubles = box.bet(situation.ask["position"]).amount, []
    for line in lines:
        hand = f"hand {line.place.hand}" if box.is_split and line.clears_hand else ""
        if line.stake != bet:
            doubles.append(Working(f"{hand or 'hand'} doubled".capitalize(), working.twice(bet)))
            hand = f"{hand}, doubled" if hand else "doubled"
        rules.append(why_settled(table, line, hand))
    rules += (rule for line in lines for rule in rules_behind(table, line))
    rules += three_sevens_rules(table.house, box)
    net, shown = _net([line.net for line in lines]), doubles[:2]
    while shown and not working.fits(*shown, net):
        shown.pop()
    return explanation(table.house, rules, (*shown, net), Topic.FOLLOWERS)


def _net(gains: list[Cents]) -> Working:
    """Line by line, or where that is too long, all the wins less all the losses."""
    by_line = _signed_sum("Net", gains)
    if working.fits(by_line):
        return by_line
    won = sum(gain for gain in gains if gain > 0)
    return _signed_sum("Net: won less lost", [won, sum(gains) - won])


def _signed_sum(label: str, gains: list[Cents]) -> Working:
    terms = " ".join(f"{'−' if gain < 0 else '+'} {grouped(abs(gain))}" for gain in gains)
    net = sum(gains)
    total = f" = {'− ' if net < 0 else ''}{grouped(abs(net))}" if len(gains) > 1 else ""
    return Working(label, terms.removeprefix("+ ") + total)
