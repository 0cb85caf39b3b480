"""Asks what the dealer does next, and explains the step that the round has come to."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import groupby

from drills.common.conditions import offered_against
from drills.common.house_rules import (
    Statement,
    explanation,
    insurance_offer,
    rules_behind,
    why_settled,
)
from drills.next_step.lessons import offers_words, settling_order
from trainer.engine.cards import can_start_blackjack
from trainer.engine.house import House
from trainer.engine.lines import Due
from trainer.engine.notation import Json, read_wager_ref
from trainer.engine.sentences import up_cards_words
from trainer.engine.settlement import line_at
from trainer.engine.table import Wager, WagerRef
from trainer.houses.rulebook import WHEN_EVEN_MONEY_IS_PAID, Topic
from trainer.i18n.prose import listed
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
    Event.BETS: "The bets are down.",
    Event.DEALT: "The cards are dealt.",
    Event.OFFERED: "The players have answered your offer.",
    Event.PEEKED: "You peek, and leave your card down.",
    Event.PEEKED_AND_TURNED: "You peek, and turn your card.",
    Event.CARD: "Box {} takes a card.",
    Event.SECOND_CARD: "A split hand on box {} gets its second card.",
    Event.STAND: "Box {} stands.",
    Event.DOUBLE: "Box {} doubles.",
    Event.SPLIT: "Box {} splits.",
    Event.SURRENDER: "Box {} surrenders.",
    Event.SETTLED: "That is settled.",
    Event.DEALER_DONE: "Your own hand is finished.",
}


def peek_ended_round(ask: Json) -> bool:
    return any(event == Event.PEEKED_AND_TURNED for event, _ in ask["events"])


def calls_in(house: House) -> dict[Call, str]:
    """The calls that a round can need in this house, and what each does."""
    calls = {Call.SETTLE: "settle there"}
    if offered_against(house):
        calls[Call.OFFER] = f"offer {offers_words(house)}"
    if house.dealer.hole_card:
        calls[Call.PEEK] = "peek"
    return calls | {Call.PLAY_ON: "play on"}


def frame(situation: Situation) -> Framing:
    told, due = " ".join(_told(situation.ask["events"])), _due_place(situation)
    calls = calls_in(situation.house)
    *others, last = calls.values()
    hint = f"Type a box's number to {', '.join(others)}, or {last}."
    return Framing(
        f"{told} What next?", hint, tuple(calls), marked_once_answered=(due,) if due else ()
    )


def _told(events: Iterable[tuple[str, int]]) -> Iterator[str]:
    for event, run in groupby(events, lambda each: Event(each[0])):
        boxes = list(dict.fromkeys(box for _, box in run))
        if event is Event.STAND and len(boxes) > 1:
            yield f"Boxes {listed(boxes)} stand."
        else:
            yield _TOLD[event].format(boxes[-1])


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
    up_card = f"The up card is {up_cards_words([table.up_card.kind])}" if table.dealer else ""
    if ask.get("peek"):
        rule = Statement(f"{up_card}, so peek before play.", "dealer.hole_card")
        return explanation(house, [rule], (), Topic.DEALER)
    if ask.get("offer"):
        before = "the peek" if table.hole_card_is_down else "play"
        step = f"{up_card}, so make the offer before {before}."
        return explanation(house, (step, *_offer_rules(house)), (), Topic.INSURANCE)
    line = line_at(table, due) if (due := _due_place(situation)) else None
    if line is None:
        is_insured = any(bet.insurance for box in table.boxes for bet in box.bets)
        waits = " Insurance is settled at the end." if is_insured and situation.has_peeked else ""
        offers = _offer_rules(house) if _other_houses_offer_now(situation) else []
        step = f"Nothing is due, so the round goes on.{waits}"
        return explanation(house, (step, *offers), (), Topic.HANDS)
    if line.place.wager is Wager.SIDE:
        return Explanation(
            "Side bets are settled straight after the deal, from your right.", (), Topic.SIDE_BET
        )
    if line.due is Due.AT_END:
        ended = "Your blackjack ends the round before any move. " if peek_ended_round(ask) else ""
        return Explanation(ended + settling_order(house), (), Topic.HANDS)
    if line.due is Due.ON_EVEN_MONEY:
        rule_on_timing = f"Box {line.place.box} took even money. {WHEN_EVEN_MONEY_IS_PAID}"
        return Explanation(rule_on_timing, (), Topic.BLACKJACK)
    reason = why_settled(table, line, f"box {line.place.box}")
    when = "That is settled as soon as play reaches it."
    bonus = rules_behind(table, line) if line.place.wager is Wager.THREE_SEVENS else []
    return explanation(house, (reason, when, *bonus), (), Topic.HANDS)


def _offer_rules(house: House) -> list[Statement]:
    rules = [insurance_offer(house)] if house.insurance_against else []
    if against := house.blackjack.even_money_against:
        words = f"Even money is offered against {up_cards_words(against)}."
        rules.append(Statement(words, "blackjack.even_money_against"))
    return rules


def _other_houses_offer_now(situation: Situation) -> bool:
    table = situation.table
    is_just_dealt = any(event == Event.DEALT for event, _ in situation.ask["events"])
    return is_just_dealt and can_start_blackjack(table.up_card)
