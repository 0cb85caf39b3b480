"""What the dealer does next. It is asked only in a shoe, where the round itself gives the key."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import groupby
from random import Random

from drills.common.house_rules import (
    Statement,
    explanation,
    insurance_offer,
    rules_behind,
    why_settled,
)
from drills.common.lessons import has_hole_card, offered_against
from trainer.engine.cards import can_start_blackjack
from trainer.engine.house import House
from trainer.engine.lines import Due
from trainer.engine.notation import Json, read_place, write_place
from trainer.engine.round import Round, Step
from trainer.engine.sentences import up_cards_words
from trainer.engine.settlement import line_at
from trainer.engine.table import Wager, WagerRef
from trainer.houses.rulebook import WHEN_EVEN_MONEY_IS_PAID, Topic
from trainer.i18n.prose import listed
from trainer.questions.model import (
    Answer,
    Call,
    Difficulty,
    Drill,
    Explanation,
    Family,
    Framing,
    Miss,
    Mistake,
    Situation,
    Skill,
    Slip,
    in_family,
)

MISSED_STEP = Mistake("missed-step", "Left a wager unsettled", "You left a wager that was due.")
OUT_OF_ORDER = Mistake("out-of-order", "Settled out of order", "You settled out of order.")
TOO_EARLY = Mistake("too-early", "Settled too early", "You went to settle before anything was due.")
FORGOT_OFFER = Mistake("forgot-offer", "Forgot to offer insurance", "You forgot the offer.")
NO_OFFER_DUE = Mistake("no-offer-due", "Made an offer that was not due", "You made an offer.")
FORGOT_PEEK = Mistake("forgot-peek", "Forgot to peek", "You forgot to peek.")
NO_PEEK_DUE = Mistake("no-peek-due", "Peeked out of turn", "You peeked when no peek was due.")
PEEKED_EARLY = Mistake("peeked-early", "Peeked before the offer", "You peeked before the offer.")
PLAYED_PAST_BLACKJACK = Mistake(
    "played-past-blackjack", "Played on after a blackjack", "You played on after the peek."
)

_PLAY_ON, _OFFER, _PEEK, _AT_ONCE, _IN_ORDER = (
    "step-play-on",
    "step-offer",
    "step-peek",
    "step-at-once",
    "step-in-order",
)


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


def ask_about(round_: Round, events: Sequence[tuple[Event, int]]) -> tuple[str, Json]:
    """The skill and the ask for the step that a round has come to."""
    ask: Json = {"events": [[event.value, box] for event, box in events]}
    if line := round_.due:
        skill = _IN_ORDER if line.due is Due.AT_END else _AT_ONCE
        return _PEEK if _peek_ended_round(ask) else skill, {**ask, "due": write_place(line.place)}
    if round_.step is Step.PEEK:
        return _PEEK, {**ask, "peek": True}
    if round_.step in (Step.EVEN_MONEY, Step.INSURANCE):
        return _OFFER, {**ask, "offer": True}
    return _PLAY_ON, ask


def _peek_ended_round(ask: Json) -> bool:
    return any(event == Event.PEEKED_AND_TURNED for event, _ in ask["events"])


def offers_words(house: House) -> str:
    offers = {
        "insurance": house.insurance_against,
        "even money": house.blackjack.even_money_against,
    }
    return listed(name for name, against in offers.items() if against)


def settling_order(house: House) -> str:
    if house.insurance_against:
        return "Settle all insurance and then the hands, each from your right."
    return "Settle the hands, from your right."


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
    calls = calls_in(situation.table.house)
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
    return read_place(situation.ask["due"]) if "due" in situation.ask else None


def key(situation: Situation) -> Answer:
    if due := situation.ask.get("due"):
        return Answer(Call.SETTLE, number=due["box"])
    if situation.ask.get("peek"):
        return Answer(Call.PEEK)
    return Answer(Call.OFFER if situation.ask.get("offer") else Call.PLAY_ON)


def explain(situation: Situation) -> Explanation:
    table, ask, house = situation.table, situation.ask, situation.table.house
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
        waits = " Insurance is settled at the end." * (is_insured and situation.has_peeked)
        offers = _offer_rules(house) if _other_houses_offer_now(situation) else []
        step = f"Nothing is due, so the round goes on.{waits}"
        return explanation(house, (step, *offers), (), Topic.HANDS)
    if line.place.wager is Wager.SIDE:
        return Explanation(
            "Side bets are settled straight after the deal, from your right.", (), Topic.SIDE_BET
        )
    if line.due is Due.AT_END:
        ended = "Your blackjack ends the round before any move. " * _peek_ended_round(ask)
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


def slips(situation: Situation) -> Iterator[Slip]:
    right = key(situation).call
    forgot = {Call.SETTLE: MISSED_STEP, Call.OFFER: FORGOT_OFFER, Call.PEEK: FORGOT_PEEK}.get(right)
    at_any_box = OUT_OF_ORDER if right is Call.SETTLE else forgot or TOO_EARLY
    for number in range(1, situation.table.house.boxes.count + 1):
        yield Slip(at_any_box, Answer(Call.SETTLE, number=number))
    if _peek_ended_round(situation.ask):
        yield Slip(PLAYED_PAST_BLACKJACK, Answer(Call.PLAY_ON))
    elif forgot:
        yield Slip(forgot, Answer(Call.PLAY_ON))
    yield Slip(PEEKED_EARLY if right is Call.OFFER else NO_PEEK_DUE, Answer(Call.PEEK))
    yield Slip(MISSED_STEP if right is Call.SETTLE else NO_OFFER_DUE, Answer(Call.OFFER))


def _has_an_offer(house: House) -> bool:
    return bool(offered_against(house))


def _only_in_a_shoe(house: House, difficulty: Difficulty, chance: Random) -> Situation:
    raise Miss


DRILL = Drill(
    "next-step",
    "The next step",
    "The order of a round",
    "AS",
    in_family(
        Family("order", "Order"),
        Skill(_PLAY_ON, "Keeping the round moving", 2, _only_in_a_shoe),
        Skill(_OFFER, "Remembering the offer", 2, _only_in_a_shoe, _has_an_offer),
        Skill(_PEEK, "The peek", 2, _only_in_a_shoe, has_hole_card),
        Skill(_AT_ONCE, "Settling what is due at once", 3, _only_in_a_shoe),
        Skill(_IN_ORDER, "Settling from the right", 2, _only_in_a_shoe),
    ),
    frame,
    key,
    explain,
    slips,
    (
        *(MISSED_STEP, OUT_OF_ORDER, TOO_EARLY, FORGOT_OFFER, NO_OFFER_DUE),
        *(FORGOT_PEEK, NO_PEEK_DUE, PEEKED_EARLY, PLAYED_PAST_BLACKJACK),
    ),
    exam_questions=0,
    is_only_in_a_shoe=True,
)
