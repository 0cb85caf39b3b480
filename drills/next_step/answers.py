"""Asks what the dealer does next, and explains the step that the round has come to."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import groupby

from drills.common.conditions import offers_even_money
from drills.common.house_rules import (
    Statement,
    explanation,
    house_rule,
    insurance_offer,
    rules_behind,
    why_settled,
)
from drills.next_step.lessons import settling_order
from trainer.engine.cards import can_start_blackjack
from trainer.engine.house import House
from trainer.engine.lines import Due, Line
from trainer.engine.notation import Json, read_wager_ref
from trainer.engine.sentences import even_money_sentence
from trainer.engine.settlement import line_at, takes_insurance_after_peek
from trainer.engine.table import WagerRef
from trainer.houses.declarations import Topic
from trainer.houses.sections.blackjack import WHEN_EVEN_MONEY_IS_PAID
from trainer.i18n.formats import and_list
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import labelled
from trainer.questions.model import Answer, Call, Explanation, Framing, Situation


class Event(StrEnum):
    """What the trainee has just seen or heard."""

    BETS = "bets"
    DEALT = "dealt"
    OFFERED = "offered"
    PEEKED = "peeked"
    PEEKED_AND_TURNED = "peeked-and-turned"
    CARD = "hit"
    SECOND_CARD = "second-card"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    SETTLED = "settled"
    DEALER_DONE = "dealer-done"


_TOLD = {
    Event.BETS: Message("The bets are placed."),
    Event.DEALT: Message("The cards are dealt."),
    Event.OFFERED: Message("The players have answered your offer."),
    Event.PEEKED: Message("You peek and leave your hole card face down."),
    Event.PEEKED_AND_TURNED: Message("You peek and turn over your hole card."),
    Event.CARD: Message("Box {box} takes a card."),
    Event.SECOND_CARD: Message("A split hand on box {box} gets its second card."),
    Event.STAND: Message("Box {box} stands."),
    Event.DOUBLE: Message("Box {box} doubles."),
    Event.SPLIT: Message("Box {box} splits."),
    Event.SURRENDER: Message("Box {box} surrenders."),
    Event.SETTLED: Message("You have settled that bet."),
    Event.DEALER_DONE: Message("Your hand is finished."),
}
_OFFER_LABELS = {
    (True, False): Message("Offer insurance"),
    (False, True): Message("Offer even money"),
    (True, True): Message("Offer insurance or even money"),
}
"""By whether the house has insurance, and whether it has even money."""
_OFFER_BEFORE_PEEK = Message("Your up card is {card}, so make the offer before you peek.")
_OFFER_BEFORE_PLAY = Message("Your up card is {card}, so make the offer before any box plays.")


def peek_ended_round(ask: Json) -> bool:
    return any(event == Event.PEEKED_AND_TURNED for event, _ in ask["events"])


def calls_in(house: House) -> dict[Call, str]:
    """The calls that a round can need in this house, with the labels of their buttons."""
    framing = _framing(house)
    return {call: framing.label(call) for call in framing.calls}


def frame(situation: Situation) -> Framing:
    sentences = (*_told(situation.ask["events"]), tr("What do you do next?"))
    due = _due_place(situation)
    return _framing(situation.house)._replace(
        prompt=" ".join(sentences), marked_once_answered=(due,) if due else ()
    )


def _framing(house: House) -> Framing:
    """What is the same at every step of a round."""
    offer = _OFFER_LABELS.get((bool(house.insurance_against), offers_even_money(house)))
    labels = {Call.OFFER: offer} if offer else {}
    peek = (Call.PEEK,) if house.peeks_under else ()
    # Translators: Continue is a button.
    hint = tr(
        "To settle a box, type its number. If the next step is to deal or play, press Continue."
    )
    return Framing("", hint, (Call.SETTLE, *labels, *peek, Call.PLAY_ON), labels=labels)


def _told(events: Iterable[tuple[str, int]]) -> Iterator[str]:
    for event, run in groupby(events, lambda each: Event(each[0])):
        boxes = list(dict.fromkeys(box for _, box in run))
        if event is Event.STAND and len(boxes) > 1:
            yield tr("Boxes {boxes} stand.", boxes=and_list(boxes))
        else:
            yield _TOLD[event](box=boxes[-1])


def _due_place(situation: Situation) -> WagerRef | None:
    """The wager that the trainee is to find unaided."""
    return read_wager_ref(situation.ask["due"]) if "due" in situation.ask else None


def key(situation: Situation) -> Answer:
    if due := situation.ask.get("due"):
        return Answer(Call.SETTLE, number=due["box"])
    if situation.ask.get("peek"):
        return Answer(Call.PEEK)
    return Answer(Call.OFFER if situation.ask.get("offer") else Call.PLAY_ON)


def explain(situation: Situation) -> Explanation:
    table, ask, house = situation.table, situation.ask, situation.house
    if ask.get("peek"):
        step = tr("Your up card is {card}, so peek before any box plays.", card=table.up_card.face)
        return explanation(house, [Statement(step, "dealer.hole_card")], (), Topic.DEALER)
    if ask.get("offer"):
        offer = (
            _OFFER_BEFORE_PEEK if table.up_card.kind in house.peeks_under else _OFFER_BEFORE_PLAY
        )
        steps: list[str | Statement] = [offer(card=table.up_card.face), *_offer_rules(house)]
        return explanation(house, steps, (), Topic.INSURANCE)
    if (due := _due_place(situation)) and (line := line_at(table, due)):
        return _explain_settling(situation, line)
    parts: list[str | Statement] = [
        tr("There is nothing to settle or offer now, so the round continues.")
    ]
    is_insured = any(bet.insurance for box in table.boxes for bet in box.bets)
    if situation.has_peeked and is_insured and not takes_insurance_after_peek(house, table.up_card):
        parts.append(tr("Insurance is settled at the end of the round."))
    if _other_houses_offer_now(situation):
        parts += _offer_rules(house)
    return explanation(house, parts, (), Topic.HANDS)


def _explain_settling(situation: Situation, line: Line) -> Explanation:
    table, house = situation.table, situation.house
    if line.due is Due.AFTER_DEAL:
        rule = tr("Settle the side bets immediately after the deal, starting from your right.")
        return Explanation(rule, (), Topic.SIDE_BET)
    if side := house.side_bet(line.place.side):
        return Explanation(labelled(side.name, side.kind.rule()), (), Topic.SIDE_BET)
    if line.due is Due.AFTER_PEEK:
        return explanation(house, [house_rule(house, "insurance.lost")], (), Topic.INSURANCE)
    if line.due is Due.AT_END:
        ended = tr("Your blackjack ends the round before any box plays.")
        parts = ended if peek_ended_round(situation.ask) else "", settling_order(house)
        return explanation(house, parts, (), Topic.HANDS)
    if line.due is Due.ON_EVEN_MONEY:
        took = tr("Box {box} took even money.", box=line.place.box)
        return explanation(house, (took, WHEN_EVEN_MONEY_IS_PAID()), (), Topic.BLACKJACK)
    reason = why_settled(table, line, tr("Box {box}", box=line.place.box))
    when = tr("Settle this box now, before play continues.")
    bonus = rules_behind(table, line) if line.place.wager.is_bonus else []
    return explanation(house, (reason, when, *bonus), (), Topic.HANDS)


def _offer_rules(house: House) -> list[Statement]:
    rules = [insurance_offer(house)] if house.insurance_against else []
    if offers_even_money(house):
        rules.append(Statement(even_money_sentence(house), "blackjack.even_money_against"))
    return rules


def _other_houses_offer_now(situation: Situation) -> bool:
    table = situation.table
    is_just_dealt = any(event == Event.DEALT for event, _ in situation.ask["events"])
    return is_just_dealt and can_start_blackjack(table.up_card)
