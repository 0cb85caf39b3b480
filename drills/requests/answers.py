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
from drills.requests.buttons import BUTTON_LABELS
from drills.requests.wordings import players_words
from trainer.engine.bets import why_not_bet_now, why_not_even_money, why_not_insure
from trainer.engine.cards import faces
from trainer.engine.conduct import Remark, why_not_answer, why_not_give_change
from trainer.engine.figures import grouped
from trainer.engine.house import MaximumAppliesTo
from trainer.engine.moves import why_not_decide, why_not_double_for, why_not_move, why_not_sit_out
from trainer.engine.refusals import Refusal, Rule
from trainer.engine.sentences import about_hand, total_sentence
from trainer.engine.table import Bet, Move
from trainer.houses.declarations import Topic
from trainer.i18n.messages import Message, tr
from trainer.questions.model import Answer, Call, Explanation, Framing, Situation, Working

_REMARKS = {
    Request.RULES: Remark.RULES_QUESTION,
    Request.ADVICE: Remark.ADVICE_SOUGHT,
    Request.DISPUTE: Remark.DISPUTE,
}
_TOPICS = {
    **dict.fromkeys(BETS, Topic.TABLE),
    Request.HIT: Topic.HANDS,
    Request.STAND: Topic.HANDS,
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
    Rule.BONUS_ENDS_HAND: Topic.BONUSES,
    Rule.DOUBLE_GETS_ONE_CARD: Topic.DOUBLE,
    Rule.SPLIT_ACE_GETS_ONE_CARD: Topic.SPLIT,
}
_WHY_ALLOWED = {
    Request.BET: Message(
        "No card is dealt yet, and {amount} is within the table limits of {minimum} to {maximum}."
    ),
    Request.JOIN: Message(
        "No card is dealt yet, the box has a free position, and {amount} is within the limits."
    ),
    Request.ANOTHER_BOX: Message(
        "One player may bet on any number of boxes, if each box has a free position."
    ),
    Request.HIT: Message("The box holder is asking, and this hand may take another card."),
    Request.STAND: Message("The box holder is asking, and this hand may stand."),
    # Translators: {cards} is a row of ranks, such as "6 5".
    Request.DOUBLE: Message("The box holder may double on {cards}. The original bet is {bet}."),
    Request.SPLIT: Message(
        "The box holder may split {cards}. The new bet equals the original bet of {bet}."
    ),
    Request.SURRENDER: Message("This is the first move on the hand."),
    Request.INSURANCE: Message("Insurance of {amount} is allowed for a bet of {bet}."),
    Request.CHANGE: Message(
        "No card is dealt yet, and the money is on the table. You may change the money."
    ),
    Request.RULES: Message(
        "The player is asking about a rule. A dealer always explains the rules."
    ),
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
    request, hint = request_of(situation), tr("The marked player is speaking. What do you do?")
    if situation.ask.get("unspoken"):
        prompt = tr("The player has placed this bet. Is it allowed?")
        hint = tr("Count the marked chips, and check the table limits.")
    else:
        prompt = players_words(situation)
    if request in (*MOVES, Request.SIT_OUT, Request.DISPUTE) and "hand" in situation.ask:
        prompt = about_hand(situation.box, situation.ask["hand"], prompt)
    if request is Request.SURRENDER and situation.has_peeked:
        prompt = tr("You have already peeked.") + " " + prompt
    if request is Request.CHANGE:
        hint += " " + tr("A round starts when the first card is dealt.")
    return Framing(
        f"{prompt} {_money_on_box(situation)}".strip(),
        hint,
        (Call.ALLOW, Call.REFUSE, Call.INSPECTOR),
        (speakers_place(situation),),
        labels=BUTTON_LABELS[request],
    )


def _money_on_box(situation: Situation) -> str:
    """The close-up shows one bettor's chips, so the rest of the box is given in figures."""
    request = request_of(situation)
    if request not in (Request.BET, Request.JOIN) or not (bets := bets_beside(situation)):
        return ""
    total = situation.house.money(sum(bet.amount for bet in bets))
    if request is Request.BET:
        return tr("Other bets on this box: {amount}.", amount=total)
    return tr("Already on this box: {amount}.", amount=total)


def refusal_of(situation: Situation) -> Refusal | None:
    table, request = situation.table, request_of(situation)
    house, box, position = table.house, situation.box, situation.ask["position"]
    amount = amount_of(situation)
    match request:
        case Request.BET | Request.JOIN | Request.ANOTHER_BOX:
            return why_not_bet_now(table, bets_beside(situation), Bet(amount))
        case Request.HIT | Request.STAND | Request.DOUBLE | Request.SPLIT | Request.SURRENDER:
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
        return why_not_double_for(table.house, box.bet(ask["position"]), amount)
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
    table, ask, box, request = situation.table, situation.ask, situation.box, request_of(situation)
    if request not in _WHY_ALLOWED:
        return ""
    money, cards = table.house.money, box.hand(ask.get("hand", 1)).cards
    reason = _WHY_ALLOWED[request](
        amount=money(amount_of(situation)),
        minimum=money(table.limits.minimum),
        maximum=money(table.limits.maximum),
        bet=money(box.bet(ask["position"]).amount),
        cards=faces(cards),
    )
    return (
        f"{reason} {total_sentence(cards)}" if request in (Request.HIT, Request.STAND) else reason
    )


def _house_rules(situation: Situation) -> list[Statement]:
    """The rules that allow the request here, and that could refuse it in another house."""
    house, request = situation.house, request_of(situation)
    if request in MOVES:
        amount = [house_rule(house, "double.for_less")] if amount_of(situation) else []
        return amount + rules_allowing(house, situation.box, situation.ask["hand"], Move(request))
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
    return (Working(tr("Total on the box"), total),) if placed else ()
