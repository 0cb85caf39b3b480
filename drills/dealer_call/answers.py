"""Asks whether the dealer draws, and gives the engine's answer and its reason."""

from drills.common import working
from drills.common.house_rules import Statement, explanation
from trainer.engine.cards import STANDS_ON, Cards, best_total, has_ace, is_soft
from trainer.engine.dealer import DealerCall, dealer_call, has_hand_to_beat
from trainer.engine.sentences import dealer_call_sentence, total_sentence
from trainer.engine.table import Table
from trainer.houses.declarations import Topic
from trainer.i18n.messages import tr
from trainer.questions.model import Answer, Call, Explanation, Framing, Situation

ON_TOTAL = (DealerCall.DRAW_UNDER_17, DealerCall.DRAW_SOFT_17, DealerCall.STAND_ON_TOTAL)
ONE_CARD = (
    DealerCall.DRAW_FOR_INSURANCE,
    DealerCall.DRAW_FOR_BLACKJACK,
    DealerCall.DRAW_FOR_SIDE_BET,
)


def due_call(situation: Situation) -> DealerCall:
    table = situation.table
    return dealer_call(table.house, table.boxes, table.dealer)


def is_only_for_a_side_bet(table: Table) -> bool:
    """Whether the dealer plays the hand out although no hand is left to beat."""
    is_played_out = dealer_call(table.house, table.boxes, table.dealer) in ON_TOTAL
    return is_played_out and not any(has_hand_to_beat(table.house, box) for box in table.boxes)


def is_17_with_an_ace(cards: Cards) -> bool:
    return best_total(cards) == STANDS_ON and has_ace(cards)


def frame(situation: Situation) -> Framing:
    hint = tr("Every box has played. Draw to take another card. Stand to take no more cards.")
    return Framing(tr("Does the dealer draw or stand?"), hint, (Call.DRAW, Call.STAND))


def draw_or_stand(draws: bool) -> Answer:
    return Answer(Call.DRAW if draws else Call.STAND)


def key(situation: Situation) -> Answer:
    return draw_or_stand(due_call(situation).draws)


def explain(situation: Situation) -> Explanation:
    table, call = situation.table, due_call(situation)
    rule = dealer_call_sentence(table.house, call)
    if call not in ON_TOTAL:
        return Explanation(rule, (), Topic.DEALER)
    count = working.count(tr("Dealer's hand"), table.dealer, best_total(table.dealer))
    is_soft_17 = is_soft(table.dealer) and is_17_with_an_ace(table.dealer)
    hand = total_sentence(table.dealer)
    stated = Statement(rule, "dealer.draws_soft_17" if is_soft_17 else "")
    why = (
        tr("No hand is left to beat, but a side bet depends on the dealer's final hand.")
        if is_only_for_a_side_bet(table)
        else ""
    )
    return explanation(table.house, (why, hand, stated), (count,), Topic.DEALER)
