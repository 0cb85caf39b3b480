"""What the dealer does next. It is asked only in a shoe, where the round itself gives the key."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import groupby
from random import Random

from trainer.engine.house import House
from trainer.engine.lines import Due
from trainer.engine.notation import Json, read_place, write_place
from trainer.engine.round import Round, Step
from trainer.engine.sentences import line_clause, up_cards_words
from trainer.engine.settlement import line_at
from trainer.engine.table import Place, Wager
from trainer.prose import listed, sentence
from trainer.questions import (
    Answer,
    Call,
    Difficulty,
    Drill,
    Explanation,
    Framing,
    Miss,
    Mistake,
    Situation,
    Skill,
    Slip,
    in_family,
)
from trainer.rulebook import Topic

MISSED_STEP = Mistake("missed-step", "Left a wager unsettled", "You left a wager that was due.")
OUT_OF_ORDER = Mistake("out-of-order", "Settled out of order", "You settled out of order.")
TOO_EARLY = Mistake("too-early", "Settled too early", "You went to settle before anything was due.")
FORGOT_OFFER = Mistake("forgot-offer", "Forgot to offer insurance", "You forgot the offer.")
NO_OFFER_DUE = Mistake("no-offer-due", "Made an offer that was not due", "You made an offer.")

_PLAY_ON, _OFFER, _AT_ONCE, _IN_ORDER = (
    "step-play-on",
    "step-offer",
    "step-at-once",
    "step-in-order",
)


class Event(StrEnum):
    """What the trainee has just seen or heard."""

    BETS = "bets"
    DEALT = "dealt"
    OFFERED = "offered"
    PEEKED = "peeked"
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
    Event.PEEKED: "You have peeked.",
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
        return _IN_ORDER if line.due is Due.AT_END else _AT_ONCE, {
            **ask,
            "due": write_place(line.place),
        }
    if round_.step in (Step.EVEN_MONEY, Step.INSURANCE):
        return _OFFER, {**ask, "offer": True}
    return _PLAY_ON, ask


def frame(situation: Situation) -> Framing:
    told = " ".join(_told(situation.ask["events"]))
    hint = "Type a box's number to settle there, offer insurance, or play on."
    return Framing(f"{told} What next?", hint, (Call.SETTLE, Call.OFFER, Call.PLAY_ON))


def _told(events: Iterable[tuple[str, int]]) -> Iterator[str]:
    for event, run in groupby(events, lambda each: Event(each[0])):
        boxes = list(dict.fromkeys(box for _, box in run))
        if event is Event.STAND and len(boxes) > 1:
            yield f"Boxes {listed(boxes)} stand."
        else:
            yield _TOLD[event].format(boxes[-1])


def due_place(situation: Situation) -> Place | None:
    """The wager that the trainee is to find unaided."""
    return read_place(situation.ask["due"]) if "due" in situation.ask else None


def key(situation: Situation) -> Answer:
    if due := situation.ask.get("due"):
        return Answer(Call.SETTLE, number=due["box"])
    return Answer(Call.OFFER if situation.ask.get("offer") else Call.PLAY_ON)


def explain(situation: Situation) -> Explanation:
    table, ask = situation.table, situation.ask
    if ask.get("offer"):
        rule = (
            f"The up card is {up_cards_words([table.up_card.kind])}, so make the offer before play."
        )
        return Explanation(rule, (), Topic.INSURANCE)
    line = line_at(table, due) if (due := due_place(situation)) else None
    if line is None:
        return Explanation("No wager and no offer is due, so the round goes on.", (), Topic.HANDS)
    if line.place.wager is Wager.SIDE:
        return Explanation(
            "Side bets are settled straight after the deal, from your right.", (), Topic.SIDE_BET
        )
    if line.due is Due.AT_END:
        rule = "Settle all insurance and then the hands, each from your right."
        return Explanation(rule, (), Topic.HANDS)
    reason = sentence(f"box {line.place.box}: {line_clause(table, line)}")
    return Explanation(f"{reason} That is settled as soon as play reaches it.", (), Topic.HANDS)


def slips(situation: Situation) -> Iterator[Slip]:
    right = key(situation).call
    at_any_box = {Call.SETTLE: OUT_OF_ORDER, Call.OFFER: FORGOT_OFFER, Call.PLAY_ON: TOO_EARLY}[
        right
    ]
    for number in range(1, situation.table.house.boxes.count + 1):
        yield Slip(at_any_box, Answer(Call.SETTLE, number=number))
    yield Slip(FORGOT_OFFER if right is Call.OFFER else MISSED_STEP, Answer(Call.PLAY_ON))
    yield Slip(MISSED_STEP if right is Call.SETTLE else NO_OFFER_DUE, Answer(Call.OFFER))


def _only_in_a_shoe(house: House, difficulty: Difficulty, chance: Random) -> Situation:
    raise Miss


DRILL = Drill(
    "next-step",
    "The next step",
    "The order of a round",
    "AS",
    in_family(
        "Order",
        Skill(_PLAY_ON, "Keeping the round moving", 2, _only_in_a_shoe),
        Skill(_OFFER, "Remembering the offer", 2, _only_in_a_shoe),
        Skill(_AT_ONCE, "Settling what is due at once", 3, _only_in_a_shoe),
        Skill(_IN_ORDER, "Settling from the right", 2, _only_in_a_shoe),
    ),
    frame,
    key,
    explain,
    slips,
    (MISSED_STEP, OUT_OF_ORDER, TOO_EARLY, FORGOT_OFFER, NO_OFFER_DUE),
    exam_questions=0,
    is_offered=lambda house: False,
)
