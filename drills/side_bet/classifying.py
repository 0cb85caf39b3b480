"""Sorts any three cards into the one skill that they test."""

from enum import StrEnum

from trainer.engine.cards import Cards
from trainer.engine.house import SideHand
from trainer.engine.side_bet import side_hand
from trainer.questions.model import Situation


class SideSkill(StrEnum):
    """The values are the skills' names."""

    STRAIGHT_FLUSH = "side-straight-flush"
    THREE_OF_A_KIND = "side-three-of-a-kind"
    STRAIGHT = "side-straight"
    FLUSH = "side-flush"
    ACE_HIGH = "side-ace-high"
    ACE_LOW = "side-ace-low"
    KING_ACE_TWO = "side-king-ace-two"
    TWO_OF_A_SUIT = "side-two-of-a-suit"
    KING_QUEEN_TEN = "side-king-queen-ten"
    MIXED_TENS = "side-mixed-tens"
    NO_HAND = "side-no-hand"


_WINNERS = {
    SideHand.STRAIGHT_FLUSH: SideSkill.STRAIGHT_FLUSH,
    SideHand.THREE_OF_A_KIND: SideSkill.THREE_OF_A_KIND,
    SideHand.STRAIGHT: SideSkill.STRAIGHT,
    SideHand.FLUSH: SideSkill.FLUSH,
}
_BY_RANKS = {
    frozenset("QKA"): SideSkill.ACE_HIGH,
    frozenset("A23"): SideSkill.ACE_LOW,
    frozenset("KA2"): SideSkill.KING_ACE_TWO,
    frozenset("KQT"): SideSkill.KING_QUEEN_TEN,
}


def three_cards(situation: Situation) -> Cards:
    return (*situation.box.dealt_cards, situation.table.up_card)


def skill_of(situation: Situation) -> str:
    """The skill that any side bet counts under, staged or dealt by chance."""
    return classify(three_cards(situation)).value


def classify(cards: Cards) -> SideSkill:
    suits = len({card.suit for card in cards})
    if suits > 1 and (kind := classify_by_ranks(cards)):
        return kind
    if made := side_hand(cards):
        return _WINNERS[made]
    if are_ten_values(cards):
        return SideSkill.MIXED_TENS
    return SideSkill.TWO_OF_A_SUIT if suits == 2 else SideSkill.NO_HAND


def classify_by_ranks(cards: Cards) -> SideSkill | None:
    return _BY_RANKS.get(frozenset(card.rank for card in cards))


def are_ten_values(cards: Cards) -> bool:
    return all(card.kind == "T" for card in cards)
