"""Asks for a hand's total, and gives the right call and its reason."""

from collections.abc import Iterator

from drills.common.house_rules import Statement, explanation, house_rule
from trainer.engine.cards import (
    ACE_BONUS,
    TWENTY_ONE,
    Cards,
    best_total,
    hard_total,
    has_ace,
    is_soft,
)
from trainer.engine.dealer import STANDS_ON, dealer_call
from trainer.engine.moves import why_not_hit
from trainer.engine.sentences import hand_name
from trainer.engine.table import HOLDER, Box, Hand, Wager, WagerRef
from trainer.houses.rulebook import Topic
from trainer.questions.model import Answer, Call, Explanation, Framing, Situation, Working


def players_box(situation: Situation) -> Box | None:
    """None when the question is about the dealer's hand."""
    return situation.box if "box" in situation.ask else None


def asked_hand(situation: Situation) -> Hand:
    box = players_box(situation)
    return box.hand(situation.ask["hand"]) if box else Hand(situation.table.dealer)


def frame(situation: Situation) -> Framing:
    box, hand = players_box(situation), asked_hand(situation)
    whose = "the dealer's total"
    if box:
        whose = f"the total of the {hand_name(box, situation.ask['hand'])} on box {box.number}"
    event = "A new hand." if len(hand.cards) == 2 else "Another card."
    if box and (box.is_split or hand.doubled):
        event = "The player doubles." if hand.doubled else "The player splits."
    return Framing(
        f"{event} Call {whose}.",
        "Type the total. Choose Soft only if an ace can count 11 and the hand can take a card.",
        (Call.TOTAL, Call.SOFT, Call.TOO_MANY),
        (WagerRef(box.number, HOLDER, Wager.HAND, situation.ask["hand"]),) if box else (),
    )


def _can_take_a_card(situation: Situation) -> bool:
    table = situation.table
    if box := players_box(situation):
        return why_not_hit(table.house, asked_hand(situation), len(box.hands)) is None
    return dealer_call(table.house, table.boxes, table.dealer).draws


def open_hand_call(cards: Cards) -> Answer:
    if hard_total(cards) > TWENTY_ONE:
        return Answer(Call.TOO_MANY)
    return Answer(Call.SOFT if is_soft(cards) else Call.TOTAL, number=best_total(cards))


def key(situation: Situation) -> Answer:
    hand = asked_hand(situation)
    if hand.is_bust or _can_take_a_card(situation):
        return open_hand_call(hand.cards)
    return Answer(Call.TOTAL, number=hand.total(situation.house))


def explain(situation: Situation) -> Explanation:
    cards = asked_hand(situation).cards
    low = hard_total(cards)
    label = "With each ace as 1" if has_ace(cards) else "The cards"
    working = [Working(label, f"{' + '.join(str(card.points) for card in cards)} = {low}")]
    ace_stays_one = asked_hand(situation).total(situation.house) != best_total(cards)
    if has_ace(cards) and low <= TWENTY_ONE and not ace_stays_one:
        verdict = "" if is_soft(cards) else ", too many"
        working.append(Working("With an ace as 11", f"{low} + 10 = {low + ACE_BONUS}{verdict}"))
    rules = _soft_rules(situation) if is_soft(cards) else [_hard_rule(cards)]
    return explanation(situation.house, rules, working, Topic.HANDS)


def _hard_rule(cards: Cards) -> str:
    if hard_total(cards) > TWENTY_ONE:
        return "A hand over 21 is too many."
    if has_ace(cards):
        return "An ace counts 1 once 11 would take the hand past 21."
    return "Picture cards count 10, and the others their number."


def _soft_rules(situation: Situation) -> Iterator[str | Statement]:
    house, box, hand = situation.house, players_box(situation), asked_hand(situation)
    is_open = _can_take_a_card(situation)
    if hand.doubled:
        yield "A double gets exactly one card."
        yield house_rule(house, "double.ace")
    elif best_total(hand.cards) == TWENTY_ONE:
        yield "A hand of 21 takes no card."
    elif box and box.is_split:
        yield house_rule(house, "split.aces_one_card")
    elif not box and (best_total(hand.cards) == STANDS_ON or not is_open):
        yield house_rule(house, "dealer.draws_soft_17")
    if is_open:
        yield "This hand is soft and can take another card, so call both totals."
    else:
        yield "This hand can take no more cards, so call its one total."
