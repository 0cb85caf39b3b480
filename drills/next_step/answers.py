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
    why_refused,
    why_settled,
)
from drills.next_step.lessons import settling_order
from trainer.engine.audit import check_opening_bets
from trainer.engine.cards import can_start_blackjack
from trainer.engine.house import House
from trainer.engine.illegal import Illegal
from trainer.engine.lines import Due, Line
from trainer.engine.money import parse_amount
from trainer.engine.moves import why_not_hit
from trainer.engine.notation import Json, read_wager_ref
from trainer.engine.refusals import Refusal, Rule
from trainer.engine.sentences import about_hand, even_money_sentence
from trainer.engine.settlement import line_at, takes_insurance_after_peek
from trainer.engine.table import HOLDER, Move, Wager, WagerRef
from trainer.houses.declarations import Topic
from trainer.houses.sections.blackjack import WHEN_EVEN_MONEY_IS_PAID
from trainer.i18n.formats import and_list
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import labelled, sentences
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
    CORRECTED = "corrected"


class Phase(StrEnum):
    """Each has its own few buttons. The first release stored no phase, and had only the second."""

    BETS = "bets"
    DEALT = "dealt"
    PLAY = "play"
    END = "end"


_SIGNALLED = {
    Move.HIT: Message("A tap on the table asks for a card."),
    Move.STAND: Message("A wave of the hand means that the player stands. Give no card."),
    Move.DOUBLE: Message("Chips beside the bet, with one finger, mean a double. Give one card."),
    Move.SPLIT: Message(
        "Chips beside the bet, with two fingers, mean a split. "
        "Separate the cards, and give the first hand a card."
    ),
}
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
    Event.CORRECTED: Message("The inspector has corrected the bet."),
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


def phase_of(ask: Json) -> Phase:
    return Phase(ask.get("phase", Phase.DEALT))


def signal_of(ask: Json) -> Move | None:
    return Move(ask["signal"]) if "signal" in ask else None


def frame(situation: Situation) -> Framing:
    ask, signal = situation.ask, signal_of(situation.ask)
    framing = _framing(situation.house, phase_of(ask))
    told, turn = list(_told(ask["events"])), _turn(situation)
    if turn:
        told.append(
            about_hand(situation.box, ask["hand"], tr("Box {box} is playing.", box=turn.box))
        )
    if signal is Move.SPLIT:
        framing = framing._replace(labels={Call.CARD: Message("Split and give a card")})
    answer = _due_place(situation) or _faulty_place(situation)
    return framing._replace(
        prompt=" ".join([*told, tr("What do you do next?")]),
        marked=(turn,) if turn else (),
        marked_once_answered=(answer,) if answer else (),
        signal=signal,
        beside=((turn, parse_amount(ask["adds"])),) if turn and "adds" in ask else (),
    )


def _framing(house: House, phase: Phase) -> Framing:
    """What is the same at every step of a phase, so that the buttons give nothing away."""
    if phase is Phase.BETS:
        hint = tr(
            "Check every bet against the limits. To count a bet, click its box or type its number."
        )
        labels = {Call.PLAY_ON: Message("Deal the cards")}
        return Framing(
            "", hint, (Call.INSPECTOR, Call.PLAY_ON), labels=labels, may_look_closer=True
        )
    hint = tr("To settle a box, click it or type its number.")
    if phase is Phase.PLAY:
        hint = sentences(tr("Watch the player and the bet."), hint)
        return Framing("", hint, (Call.INSPECTOR, Call.SETTLE, Call.CARD, Call.NEXT_HAND))
    if phase is Phase.END:
        return Framing(
            "",
            hint,
            (Call.SETTLE, Call.PLAY_ON),
            labels={Call.PLAY_ON: Message("Collect the cards")},
        )
    offer = _OFFER_LABELS.get((bool(house.insurance_against), offers_even_money(house)))
    labels = {Call.OFFER: offer} if offer else {}
    peek = (Call.PEEK,) if house.peeks_under else ()
    calls = (Call.SETTLE, *labels, *peek, Call.PLAY_ON)
    return Framing("", hint, calls, labels=labels | {Call.PLAY_ON: Message("Let the players play")})


def _turn(situation: Situation) -> WagerRef | None:
    ask = situation.ask
    return WagerRef(ask["box"], HOLDER, Wager.HAND, ask["hand"]) if "box" in ask else None


def _bet_fault(situation: Situation) -> Illegal | None:
    table = situation.table
    try:
        check_opening_bets(table.house, table.limits, table.boxes)
    except Illegal as fault:
        return fault
    return None


def _faulty_place(situation: Situation) -> WagerRef | None:
    """The bet for which the inspector must come."""
    if "bet_was" in situation.ask:
        return _turn(situation)
    fault = _bet_fault(situation) if phase_of(situation.ask) is Phase.BETS else None
    return WagerRef(fault.box or 1, fault.position or HOLDER, Wager.HAND, 1) if fault else None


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
    ask = situation.ask
    if _faulty_place(situation):
        return Answer(Call.INSPECTOR)
    if due := ask.get("due"):
        return Answer(Call.SETTLE, number=due["box"])
    if phase_of(ask) is Phase.PLAY:
        is_owed = len(situation.box.hand(ask["hand"]).cards) == 1
        wants = signal_of(ask) not in (None, Move.STAND)
        return Answer(Call.CARD if is_owed or wants else Call.NEXT_HAND)
    if ask.get("peek"):
        return Answer(Call.PEEK)
    return Answer(Call.OFFER if ask.get("offer") else Call.PLAY_ON)


def _explain_fault(situation: Situation) -> Explanation:
    house = situation.house
    if fault := _bet_fault(situation):
        return explanation(
            house, [str(fault), tr("Call the inspector before you deal.")], (), Topic.TABLE
        )
    changed = tr(
        "This bet was {before} at the deal, and now it is {now}. "
        "Nobody may change a bet after the first card.",
        before=house.money(parse_amount(situation.ask["bet_was"])),
        now=house.money(situation.box.bet(HOLDER).amount),
    )
    return Explanation(changed, (), Topic.TABLE)


def _explain_play(situation: Situation) -> Explanation:
    house, box, ask = situation.house, situation.box, situation.ask
    hand = box.hand(ask["hand"])
    if signal := signal_of(ask):
        return Explanation(_SIGNALLED[signal](), (), Topic.HANDS)
    refusal = (
        why_not_hit(house, hand, len(box.hands))
        if hand.cards[1:]
        else Refusal(Rule.HAND_NEEDS_SECOND_CARD)
    )
    return explanation(house, why_refused(house, refusal) if refusal else (), (), Topic.HANDS)


def explain(situation: Situation) -> Explanation:
    table, ask, house = situation.table, situation.ask, situation.house
    if _faulty_place(situation):
        return _explain_fault(situation)
    if phase_of(ask) is Phase.BETS:
        return Explanation(
            tr("Every bet is within the limits, so deal the cards."), (), Topic.TABLE
        )
    if phase_of(ask) is Phase.PLAY and "due" not in ask:
        return _explain_play(situation)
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
