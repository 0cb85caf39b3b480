"""Asks for a hand's total, and gives the right call and its reason."""

from collections.abc import Iterator

from drills.common.house_rules import Statement, explanation, house_rule
from drills.common.lessons import CARD_VALUES
from trainer.engine.cards import (
    ACE_BONUS,
    STANDS_ON,
    TWENTY_ONE,
    Cards,
    best_total,
    hard_total,
    has_ace,
    is_soft,
)
from trainer.engine.dealer import dealer_call
from trainer.engine.moves import why_not_hit
from trainer.engine.sentences import about_hand
from trainer.engine.table import HOLDER, Box, Hand, Wager, WagerRef
from trainer.houses.declarations import Topic
from trainer.i18n.messages import tr
from trainer.questions.model import Answer, Call, Explanation, Framing, Situation, Working


def players_box(situation: Situation) -> Box | None:
    """None when the question is about the dealer's hand."""
    return situation.box if "box" in situation.ask else None


def asked_hand(situation: Situation) -> Hand:
    box = players_box(situation)
    return box.hand(situation.ask["hand"]) if box else Hand(situation.table.dealer)


def frame(situation: Situation) -> Framing:
    box, hand = players_box(situation), asked_hand(situation)
    event = tr("This is a new hand.") if len(hand.cards) == 2 else tr("Another card is dealt.")
    if box and (box.is_split or hand.doubled):
        event = tr("The player doubles.") if hand.doubled else tr("The player splits.")
    question = tr("What is the dealer's total?")
    if box:
        question = about_hand(
            box, situation.ask["hand"], tr("What is the total on box {box}?", box=box.number)
        )
    return Framing(
        f"{event} {question}",
        # Translators: Soft total is a button.
        tr(
            "Type the total. Press Soft total only if an ace can count as 11 and the hand can "
            "take another card."
        ),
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
    label = tr("With each ace as 1") if has_ace(cards) else tr("Sum of the cards")
    working = [Working(label, f"{' + '.join(str(card.points) for card in cards)} = {low}")]
    ace_stays_one = asked_hand(situation).total(situation.house) != best_total(cards)
    if has_ace(cards) and low <= TWENTY_ONE and not ace_stays_one:
        label = tr("With one ace as 11") if is_soft(cards) else tr("With one ace as 11 (over 21)")
        working.append(Working(label, f"{low} + 10 = {low + ACE_BONUS}"))
    rules = _soft_rules(situation) if is_soft(cards) else [_hard_rule(cards)]
    return explanation(situation.house, rules, working, Topic.HANDS)


def _hard_rule(cards: Cards) -> str:
    if hard_total(cards) > TWENTY_ONE:
        return tr("A hand over 21 is bust.")
    if has_ace(cards):
        return tr("An ace counts as 1 when 11 would make the total more than 21.")
    return CARD_VALUES()


def _soft_rules(situation: Situation) -> Iterator[str | Statement]:
    house, box, hand = situation.house, players_box(situation), asked_hand(situation)
    is_open = _can_take_a_card(situation)
    if hand.doubled:
        yield tr("A doubled hand gets exactly one more card.")
        yield house_rule(house, "double.ace")
    elif best_total(hand.cards) == TWENTY_ONE:
        yield tr("A hand of 21 gets no more cards.")
    elif box and box.is_split:
        yield house_rule(house, "split.aces_one_card")
    elif not box and (best_total(hand.cards) == STANDS_ON or not is_open):
        yield house_rule(house, "dealer.draws_soft_17")
    if is_open:
        yield tr("This hand is soft and can take another card, so it has two totals.")
    else:
        yield tr("This hand cannot take another card, so it has only one total.")
