"""How each decision on a shared box is asked, what the engine answers, and why."""

from enum import StrEnum

from drills.common import working
from drills.common.house_rules import (
    Statement,
    explanation,
    house_rule,
    rules_allowing,
    rules_behind,
    why_refused,
    why_settled,
)
from trainer.engine.bets import why_not_even_money
from trainer.engine.figures import grouped
from trainer.engine.lines import Line
from trainer.engine.money import Cents
from trainer.engine.moves import why_not_move, why_not_sit_out
from trainer.engine.refusals import Refusal
from trainer.engine.sentences import about_hand, hand_label
from trainer.engine.settlement import bettor_lines
from trainer.engine.table import Move, Wager, WagerRef
from trainer.houses.declarations import Topic
from trainer.i18n.messages import Message, tr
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
_HOLDER_ASKS = {
    Decision.DOUBLE: Message(
        "The box holder asks to double. How much does this follower add to join?"
    ),
    Decision.SPLIT: Message(
        "The box holder asks to split. How much does this follower add to join?"
    ),
    Decision.EVEN_MONEY: Message(
        "The box holder asks for even money. How much do you pay this follower?"
    ),
}
_MOST_FOR_A_DOUBLE = Message(
    "The box holder asks to double. What is the maximum that this follower may add?"
)
_REFUSE_LABELS = {
    Decision.DOUBLE: Message("Refuse the double"),
    Decision.SPLIT: Message("Refuse the split"),
    Decision.EVEN_MONEY: Message("Refuse even money"),
}
_SITTING_OUT = {
    Move.DOUBLE: Message("The box holder doubles. The marked player does not want to add a bet."),
    Move.SPLIT: Message("The box holder splits. The marked player does not want to add a bet."),
}
_MAY_JOIN = {
    Decision.DOUBLE: Message(
        "This hand may double. Each follower adds the amount of their own original bet."
    ),
    Decision.SPLIT: Message(
        "This hand may split. Each follower adds the amount of their own original bet."
    ),
}
_SAT_OUT = {
    Move.DOUBLE: Message("This follower sat out the double."),
    Move.SPLIT: Message("This follower sat out the split."),
}


def decision_of(situation: Situation) -> Decision:
    return Decision(situation.ask["decision"])


def _is_for_less(situation: Situation) -> bool:
    return decision_of(situation) is Decision.DOUBLE and situation.house.double.for_less


def followers_lines(situation: Situation) -> list[Line]:
    """What the follower wins and loses, with even money taken if that is the question."""
    table, box = situation.table, situation.box
    if decision_of(situation) is Decision.EVEN_MONEY:
        box = box._replace(even_money=True)
    return list(bettor_lines(table.house, table.dealer, box, situation.ask["position"]))


def frame(situation: Situation) -> Framing:
    ask, decision = situation.ask, decision_of(situation)
    marked = (WagerRef(ask["box"], ask["position"], Wager.HAND, ask["hand"]),)
    if decision is Decision.OUTCOME:
        return Framing(
            tr("How much does this follower win or lose in total in this round?"),
            # Translators: Pay and Take are buttons.
            tr("Count every hand and any bonus. Type the total, then press Pay or Take."),
            SETTLING_CALLS,
            tuple(line.place for line in followers_lines(situation) if line.clears_hand),
            take_needs_amount=True,
            chips_hint=tr(
                "Count every hand and any bonus. Click chips for the total, then press Pay or Take."
            ),
        )
    if decision is Decision.SIT_OUT:
        prompt = about_hand(situation.box, ask["hand"], _SITTING_OUT[Move(ask["move"])]())
        return Framing(
            prompt, tr("Do the house rules allow this?"), (Call.ALLOW, Call.REFUSE), marked
        )
    return Framing(
        about_hand(
            situation.box,
            ask["hand"],
            _MOST_FOR_A_DOUBLE() if _is_for_less(situation) else _HOLDER_ASKS[decision](),
        ),
        tr("Type the amount. If the box holder's request is not allowed, refuse."),
        (Call.PAY if decision is Decision.EVEN_MONEY else Call.ADD, Call.REFUSE),
        marked,
        chips_hint=tr(
            "Click chips for the amount. If the box holder's request is not allowed, refuse."
        ),
        labels={Call.REFUSE: _REFUSE_LABELS[decision]},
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
    own_bet = (Working(tr("This follower's bet"), grouped(key(situation).amount)),)
    match decision:
        case Decision.DOUBLE | Decision.SPLIT:
            rule = (
                tr("This hand may double. A follower may add up to their own original bet.")
                if _is_for_less(situation)
                else _MAY_JOIN[decision]()
            )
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
    rules: list[str | Statement] = [_SAT_OUT[move]() for move in sorted(declines)]
    bet, doubles = box.bet(situation.ask["position"]).amount, []
    for line in lines:
        number = line.place.hand if box.is_split and line.clears_hand else None
        hand = hand_label(number) if number else ""
        if line.stake != bet:
            # Translators: {hand} is a label, such as "Second hand".
            hand = tr("{hand} (doubled)", hand=hand) if hand else tr("Doubled hand")
            doubles.append(Working(hand, working.with_double(bet, line.stake)))
        rules.append(why_settled(table, line, hand))
    rules += (rule for line in lines for rule in rules_behind(table, line))
    net, shown = _net([line.net for line in lines]), doubles[:2]
    while shown and not working.fits(*shown, net):
        shown.pop()
    return explanation(table.house, rules, (*shown, net), Topic.FOLLOWERS)


def _net(gains: list[Cents]) -> Working:
    """Line by line, or where that is too long, all the wins less all the losses."""
    by_line = _signed_sum(tr("Total result"), gains)
    if working.fits(by_line):
        return by_line
    won = sum(gain for gain in gains if gain > 0)
    return _signed_sum(tr("Wins minus losses"), [won, sum(gains) - won])


def _signed_sum(label: str, gains: list[Cents]) -> Working:
    terms = " ".join(f"{'−' if gain < 0 else '+'} {grouped(abs(gain))}" for gain in gains)
    net = sum(gains)
    total = f" = {'− ' if net < 0 else ''}{grouped(abs(net))}" if len(gains) > 1 else ""
    return Working(label, terms.removeprefix("+ ") + total)
