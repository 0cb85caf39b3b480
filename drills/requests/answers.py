"""What the engine says to each request, and why."""

from drills.requests.asks import BETS, Request, amount_of, bets_beside, request_of, speakers_box
from trainer.engine.bets import why_not_bet_now, why_not_even_money, why_not_insure
from trainer.engine.cards import faces
from trainer.engine.conduct import Remark, why_not_answer, why_not_give_change
from trainer.engine.house import MaximumAppliesTo
from trainer.engine.moves import why_not_decide, why_not_double_for, why_not_move, why_not_sit_out
from trainer.engine.refusals import Refusal, Rule
from trainer.engine.sentences import refusal_clause, total_words
from trainer.engine.table import Bet, Move
from trainer.figures import grouped
from trainer.houses.settings import BY_KEY
from trainer.prose import sentence
from trainer.questions import Answer, Call, Explanation, Situation, Working
from trainer.rulebook import Topic

_REMARKS = {
    Request.RULES: Remark.RULES_QUESTION,
    Request.ADVICE: Remark.ADVICE_SOUGHT,
    Request.DISPUTE: Remark.DISPUTE,
}
_TOPICS = {
    **dict.fromkeys(BETS, Topic.TABLE),
    Request.HIT: Topic.HANDS,
    Request.DOUBLE: Topic.DOUBLE,
    Request.SPLIT: Topic.SPLIT,
    Request.SURRENDER: Topic.SURRENDER,
    Request.SIT_OUT: Topic.FOLLOWERS,
    Request.INSURANCE: Topic.INSURANCE,
    Request.EVEN_MONEY: Topic.BLACKJACK,
}
_TOPICS_BY_RULE = {
    Rule.HOLDER_DECIDES: Topic.FOLLOWERS,
    Rule.BOX_FULL: Topic.FOLLOWERS,
    Rule.DOUBLE_GETS_ONE_CARD: Topic.DOUBLE,
    Rule.SPLIT_ACE_GETS_ONE_CARD: Topic.SPLIT,
}
_WHY_ALLOWED = {
    Request.BET: "No card is out, and {amount} is within the limits of {limits}.",
    Request.JOIN: "No card is out, the box has room, and {amount} is within the limits.",
    Request.ANOTHER_BOX: "One player may bet on any number of boxes that have a free position.",
    Request.HIT: "The holder asks, and {cards} is {total}, which may take a card.",
    Request.DOUBLE: "The holder may double {cards}, by adding the opening bet of {bet}.",
    Request.SPLIT: "The holder may split {cards}, by adding the opening bet of {bet}.",
    Request.SURRENDER: "The hand has not moved, and surrender is offered against this card.",
    Request.INSURANCE: "Insurance is open, and {amount} is within the range for a bet of {bet}.",
    Request.EVEN_MONEY: "The holder has a blackjack, and even money is offered against this card.",
    Request.CHANGE: "No card is out and the money is on the table, so change it.",
    Request.RULES: "That is a question on the rules, which a dealer explains gladly.",
}


def refusal_of(situation: Situation) -> Refusal | None:
    table, request = situation.table, request_of(situation)
    house, box, position = table.house, speakers_box(situation), situation.ask["position"]
    amount = amount_of(situation)
    match request:
        case Request.BET | Request.JOIN | Request.ANOTHER_BOX:
            return why_not_bet_now(table, bets_beside(situation), Bet(amount))
        case Request.HIT | Request.DOUBLE | Request.SPLIT | Request.SURRENDER:
            return why_not_decide(position) or _why_not_move(situation, Move(request))
        case Request.SIT_OUT:
            return why_not_sit_out(house, position)
        case Request.INSURANCE:
            return why_not_insure(house, table.limits, table.up_card, box, position, amount)
        case Request.EVEN_MONEY:
            return why_not_decide(position) or why_not_even_money(house, table.up_card, box)
        case Request.CHANGE:
            return why_not_give_change(table)
        case Request.RULES | Request.ADVICE | Request.DISPUTE:
            return why_not_answer(_REMARKS[request])


def _why_not_move(situation: Situation, move: Move) -> Refusal | None:
    table, ask, box = situation.table, situation.ask, speakers_box(situation)
    refusal = why_not_move(table.house, table.up_card, box, ask["hand"], move)
    if refusal is None and (amount := amount_of(situation)):
        return why_not_double_for(box.bet(ask["position"]), amount)
    return refusal


def key(situation: Situation) -> Answer:
    refusal = refusal_of(situation)
    if refusal is None:
        return Answer(Call.ALLOW)
    return Answer(Call.INSPECTOR if refusal.rule is Rule.INSPECTOR_DECIDES else Call.REFUSE)


def explain(situation: Situation) -> Explanation:
    topic, working = _TOPICS.get(request_of(situation), Topic.CONDUCT), _box_total(situation)
    if refusal := refusal_of(situation):
        rule = sentence(refusal_clause(situation.table.house, refusal))
        return Explanation(rule, working, _TOPICS_BY_RULE.get(refusal.rule, topic))
    return Explanation(_why_allowed(situation), working, topic)


def _why_allowed(situation: Situation) -> str:
    table, ask, box = situation.table, situation.ask, speakers_box(situation)
    house, request, cards = table.house, request_of(situation), box.hand(ask.get("hand", 1)).cards
    if request is Request.SIT_OUT:
        return BY_KEY["boxes.followers"].sentence(house)
    rule = _WHY_ALLOWED[request].format(
        amount=house.money(amount_of(situation)),
        limits=" to ".join(map(house.money, table.limits)),
        bet=house.money(box.bet(ask["position"]).amount),
        cards=faces(cards),
        total=total_words(cards),
    )
    if request in (Request.BET, Request.JOIN) and bets_beside(situation):
        return f"{rule} {BY_KEY['boxes.maximum_applies_to'].sentence(house)}"
    return rule


def _box_total(situation: Situation) -> tuple[Working, ...]:
    table = situation.table
    is_capped = table.house.boxes.maximum_applies_to is MaximumAppliesTo.BOX
    if table.dealer or not is_capped or request_of(situation) not in BETS:
        return ()
    placed, amount = sum(bet.amount for bet in bets_beside(situation)), amount_of(situation)
    total = f"{grouped(placed)} + {grouped(amount)} = {grouped(placed + amount)}"
    return (Working("On the box", total),) if placed else ()
