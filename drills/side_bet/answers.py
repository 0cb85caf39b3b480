"""How a side bet is asked, what the engine answers, and why."""

from drills.common import working
from drills.common.house_rules import Statement, explanation, rules_behind, why_settled
from drills.side_bet.classifying import SideSkill, classify, three_cards
from trainer.engine.cards import RANKS, Cards, suited_faces
from trainer.engine.figures import grouped
from trainer.engine.house import House
from trainer.engine.lines import Line
from trainer.engine.settlement import side_line
from trainer.engine.table import Wager, WagerRef
from trainer.houses.rulebook import Topic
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
    SideSkill.STRAIGHT_FLUSH: "Only the best hand is paid.",
    SideSkill.ACE_HIGH: "The ace may be high, above the king.",
    SideSkill.ACE_LOW: "The ace may be low, below the 2.",
    SideSkill.KING_ACE_TWO: "The ace is high or low, never in the middle.",
    SideSkill.TWO_OF_A_SUIT: "A flush needs all three cards in one suit.",
    SideSkill.KING_QUEEN_TEN: "Without the jack, K Q 10 is not in sequence.",
    SideSkill.MIXED_TENS: "Three of a kind goes by rank, not by value.",
}


def frame(situation: Situation) -> Framing:
    return Framing(
        "Settle the marked side bet.",
        "To pay, type the winnings without the stake. Take by itself takes the whole stake.",
        SETTLING_CALLS if _can_win_nothing(situation.house) else (Call.PAY, Call.TAKE),
        (WagerRef(situation.ask["box"], situation.ask["position"], Wager.SIDE),),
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
    point = POINTS.get(classify(cards), "")
    rules: list[str | Statement] = [why_settled(table, line), point, *rules_behind(table, line)]
    money = Working("Stake", grouped(line.stake))
    if line.odds:
        money = working.at_odds(table.house, line.stake, line.odds, line.net)
    sums = Working("In order", _in_order(cards)), money
    return explanation(table.house, rules, sums, Topic.SIDE_BET)


def _in_order(cards: Cards) -> str:
    is_ace_high = all(card.rank != "2" for card in cards)
    order = RANKS[1:] + "A" if is_ace_high else RANKS
    ranked = sorted(cards, key=lambda card: order.index(card.rank))
    return suited_faces(ranked)
