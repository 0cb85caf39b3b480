"""Puts a request to the trainee, and gives the engine's answer and its reason."""

from drills.common.house_rules import (
    Statement,
    explanation,
    house_rule,
    insurance_offer,
    rules_allowing,
    why_refused,
)
from drills.requests.asks import (
    BETS,
    MOVES,
    Request,
    amount_of,
    bets_beside,
    request_of,
    speakers_place,
)
from drills.requests.wordings import players_words
from trainer.engine.bets import why_not_bet_now, why_not_even_money, why_not_insure
from trainer.engine.cards import faces
from trainer.engine.conduct import Remark, why_not_answer, why_not_give_change
from trainer.engine.figures import grouped
from trainer.engine.house import MaximumAppliesTo
from trainer.engine.moves import why_not_decide, why_not_double_for, why_not_move, why_not_sit_out
from trainer.engine.refusals import Refusal, Rule
from trainer.engine.sentences import total_words, which_hand
from trainer.engine.table import Bet, Move
from trainer.houses.rulebook import Topic
from trainer.questions.model import Answer, Call, Explanation, Framing, Situation, Working

_CALLS = (Call.ALLOW, Call.REFUSE, Call.INSPECTOR)
_HINT = "The marked player is speaking. Allow means that you do it, or answer."
_WHEN_A_ROUND_STARTS = " A round starts at its first card."
_UNSPOKEN_HINT = "It went down without a word. Allow means that you deal to it."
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
    Request.SURRENDER: "The hand has made no other move.",
    Request.INSURANCE: "{amount} is within the range for a bet of {bet}.",
    Request.CHANGE: "No card is out and the money is on the table, so change it.",
    Request.RULES: "That is a question on the rules, which a dealer explains gladly.",
}
_SHARING_A_BOX = ("boxes.positions", "boxes.maximum_applies_to")
_SETTINGS_ALLOWING = {
    Request.BET: ("boxes.maximum_applies_to",),
    Request.JOIN: _SHARING_A_BOX,
    Request.ANOTHER_BOX: _SHARING_A_BOX,
    Request.SIT_OUT: ("boxes.followers",),
    Request.INSURANCE: ("insurance.minimum", "insurance.maximum"),
    Request.EVEN_MONEY: ("blackjack.even_money_against",),
}


def frame(situation: Situation) -> Framing:
    if situation.ask.get("unspoken"):
        prompt = f"Check the marked bet.{_money_on_box(situation)}"
        return Framing(prompt, _UNSPOKEN_HINT, _CALLS, (speakers_place(situation),))
    prompt = players_words(situation) + _money_on_box(situation)
    if request_of(situation) in (*MOVES, Request.SIT_OUT):
        prompt = which_hand(situation.box, situation.ask["hand"]) + prompt
    if request_of(situation) is Request.SURRENDER and situation.has_peeked:
        prompt = f"You have peeked. {prompt}"
    hint = _HINT + _WHEN_A_ROUND_STARTS if request_of(situation) is Request.CHANGE else _HINT
    return Framing(prompt, hint, _CALLS, (speakers_place(situation),))


def _money_on_box(situation: Situation) -> str:
    """The close-up shows one bettor's chips, so the rest of the box is given in figures."""
    request = request_of(situation)
    if request not in (Request.BET, Request.JOIN) or not (bets := bets_beside(situation)):
        return ""
    total = situation.house.money(sum(bet.amount for bet in bets))
    return f" Others here have {total}." if request is Request.BET else f" The box holds {total}."


def refusal_of(situation: Situation) -> Refusal | None:
    table, request = situation.table, request_of(situation)
    house, box, position = table.house, situation.box, situation.ask["position"]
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
    table, ask, box = situation.table, situation.ask, situation.box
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
    house, working = situation.house, _box_total(situation)
    topic = _TOPICS.get(request_of(situation), Topic.CONDUCT)
    if refusal := refusal_of(situation):
        topic = _TOPICS_BY_RULE.get(refusal.rule, topic)
        return explanation(house, why_refused(house, refusal), working, topic)
    return explanation(house, (_why_allowed(situation), *_house_rules(situation)), working, topic)


def _why_allowed(situation: Situation) -> str:
    table, ask, box = situation.table, situation.ask, situation.box
    house, cards = table.house, box.hand(ask.get("hand", 1)).cards
    return _WHY_ALLOWED.get(request_of(situation), "").format(
        amount=house.money(amount_of(situation)),
        limits=" to ".join(map(house.money, table.limits)),
        bet=house.money(box.bet(ask["position"]).amount),
        cards=faces(cards),
        total=total_words(cards),
    )


def _house_rules(situation: Situation) -> list[Statement]:
    """The rules that allow the request here, and that could refuse it in another house."""
    house, request = situation.house, request_of(situation)
    if request in MOVES:
        return rules_allowing(house, situation.box, situation.ask["hand"], Move(request))
    if request in BETS and not bets_beside(situation):
        return []
    offer = [insurance_offer(house)] if request is Request.INSURANCE else []
    return offer + [house_rule(house, key) for key in _SETTINGS_ALLOWING.get(request, ())]


def _box_total(situation: Situation) -> tuple[Working, ...]:
    table = situation.table
    is_capped = table.house.boxes.maximum_applies_to is MaximumAppliesTo.BOX
    if table.dealer or not is_capped or request_of(situation) not in BETS:
        return ()
    placed, amount = sum(bet.amount for bet in bets_beside(situation)), amount_of(situation)
    total = f"{grouped(placed)} + {grouped(amount)} = {grouped(placed + amount)}"
    return (Working("On the box", total),) if placed else ()
