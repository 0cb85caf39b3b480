"""What a question's answer would be under another house's rules."""

from trainer.engine.cards import is_two_card_21
from trainer.engine.house import House
from trainer.engine.table import Move
from trainer.questions.model import Answer, Question


def answer_in(house: House, question: Question) -> Answer | None:
    """None where the house has no such wager, no such moment, or nothing at all of that drill."""
    peeks = any(card.kind in house.peeks_under for card in question.table.dealer[:1])
    lacks_peek = question.situation.ask.get("peeked") and not peeks
    ends_at_peek = peeks and _blackjack_meets_added_stake(question)
    if lacks_peek or ends_at_peek or not question.drill.is_offered(house):
        return None
    return question.drill.key(question.situation.in_house(house))


def _blackjack_meets_added_stake(question: Question) -> bool:
    table = question.table
    boxes = (table.box(place.box) for place in question.framing.marked if place.hand)
    has_added = any(box.is_split or box.has_made(Move.DOUBLE) for box in boxes)
    return has_added and is_two_card_21(table.dealer)
