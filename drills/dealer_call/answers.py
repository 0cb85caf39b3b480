"""Asks whether the dealer draws, and gives the engine's answer and its reason."""

from drills.common import working
from drills.common.house_rules import Statement, explanation
from trainer.engine.cards import Cards, best_total, has_ace, is_soft
from trainer.engine.dealer import STANDS_ON, DealerCall, dealer_call
from trainer.engine.sentences import dealer_call_sentence, total_sentence
from trainer.houses.rulebook import Topic
from trainer.i18n.messages import tr
from trainer.questions.model import Answer, Call, Explanation, Framing, Situation

ON_TOTAL = (DealerCall.DRAW_UNDER_17, DealerCall.DRAW_SOFT_17, DealerCall.STAND_ON_TOTAL)
ONE_CARD = (DealerCall.DRAW_FOR_INSURANCE, DealerCall.DRAW_FOR_BLACKJACK)


def due_call(situation: Situation) -> DealerCall:
    table = situation.table
    return dealer_call(table.house, table.boxes, table.dealer)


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
    return explanation(table.house, (hand, stated), (count,), Topic.DEALER)
