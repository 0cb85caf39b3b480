"""How a side bet is asked, what the engine answers, and why."""

from drills.common import working
from drills.common.house_rules import Statement, explanation, rules_behind, why_settled
from drills.common.settling import settling
from drills.side_bet.classifying import SideSkill, classify, three_cards
from trainer.engine.cards import RANKS, Cards, suited_faces
from trainer.engine.figures import grouped
from trainer.engine.house import House
from trainer.engine.lines import Line
from trainer.engine.settlement import side_line
from trainer.engine.table import Wager, WagerRef
from trainer.houses.rulebook import Topic
from trainer.i18n.messages import Message, tr
from trainer.questions.model import (
    SETTLING_CALLS,
    Answer,
    Call,
    Explanation,
    Framing,
    Situation,
    Working,
)

POINTS = {
    SideSkill.STRAIGHT_FLUSH: Message("Only the best hand is paid."),
    SideSkill.ACE_HIGH: Message("In a straight, the ace can be the highest card, after the king."),
    SideSkill.ACE_LOW: Message("In a straight, the ace can be the lowest card, before the 2."),
    SideSkill.KING_ACE_TWO: Message(
        "In a straight, the ace can be the highest or the lowest card, but never the middle card."
    ),
    SideSkill.TWO_OF_A_SUIT: Message("In a flush, all three cards have the same suit."),
    SideSkill.KING_QUEEN_TEN: Message("K Q 10 is not a straight, because the jack is missing."),
    SideSkill.MIXED_TENS: Message(
        "Three of a kind needs three cards of the same rank, not just the same value."
    ),
}


def frame(situation: Situation) -> Framing:
    return settling(
        tr("Settle the marked side bet."),
        SETTLING_CALLS if _can_win_nothing(situation.house) else (Call.PAY, Call.TAKE),
        WagerRef(situation.ask["box"], situation.ask["position"], Wager.SIDE),
    )


def _can_win_nothing(house: House) -> bool:
    """Short odds on a small stake can round down to no chip, which leaves a push."""
    rules = house.side_bet
    return rules is not None and not house.payout(rules.limits.minimum, min(rules.pays.values()))


def asked_line(situation: Situation) -> Line | None:
    table, ask = situation.table, situation.ask
    return side_line(table.house, table.up_card, situation.box, ask["position"])


def key(situation: Situation) -> Answer | None:
    line = asked_line(situation)
    return Answer.settling(line.net) if line else None


def explain(situation: Situation) -> Explanation:
    table, line, cards = situation.table, asked_line(situation), three_cards(situation)
    assert line
    point = POINTS[kind]() if (kind := classify(cards)) in POINTS else ""
    rules: list[str | Statement] = [why_settled(table, line), point, *rules_behind(table, line)]
    money = Working(tr("Side bet"), grouped(line.stake))
    if line.odds:
        money = working.at_odds(table.house, line.stake, line.odds, line.net)
    sums = Working(tr("Cards in order"), _in_order(cards)), money
    return explanation(table.house, rules, sums, Topic.SIDE_BET)


def _in_order(cards: Cards) -> str:
    is_ace_high = all(card.rank != "2" for card in cards)
    order = RANKS[1:] + "A" if is_ace_high else RANKS
    ranked = sorted(cards, key=lambda card: order.index(card.rank))
    return suited_faces(ranked)
