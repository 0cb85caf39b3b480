"""The lesson of each side-bet skill."""

from drills.common.lessons import rule, stating, together, when
from drills.side_bet.answers import POINTS
from drills.side_bet.classifying import SideSkill
from trainer.engine.house import House, SideHand
from trainer.engine.money import write_odds
from trainer.questions.model import LessonLine, Lessons


def _falls_between_chips(house: House) -> bool:
    assert house.side_bet
    return any(odds.denominator > 1 for odds in house.side_bet.pays.values())


def _pay(hand: SideHand) -> LessonLine:
    def at_odds(house: House) -> str:
        assert house.side_bet
        odds = write_odds(house.side_bet.pays[hand])
        return f"Pay {odds} on the side bet's own stake, and leave the stake out."

    return together(stating("side_bet.pays", at_odds), when(_falls_between_chips, rule("rounding")))


_CARDS = "The side bet goes on three cards: the box's two and your up card, in any order."
_PAY_TABLE = rule("side_bet.pays")
_TAKE = "With no winning hand, take the side bet at once. The main bet plays on."
_UNLESS_SUITED = "In one suit it is still a flush."
_NO_WRAP = "A 2 3 and Q K A are straights, but K A 2 is not."

LESSONS: Lessons = {
    SideSkill.STRAIGHT_FLUSH: (
        _CARDS,
        "Three ranks in sequence, all in one suit, are a straight flush.",
        _pay(SideHand.STRAIGHT_FLUSH),
        "Only the best hand is paid. Add nothing for the straight or the flush.",
    ),
    SideSkill.THREE_OF_A_KIND: (
        _CARDS,
        "Three cards of one rank are three of a kind, whatever their suits.",
        _pay(SideHand.THREE_OF_A_KIND),
        "Q Q Q counts. K Q Q does not, though each card is worth 10.",
    ),
    SideSkill.STRAIGHT: (
        _CARDS,
        "Three ranks in sequence are a straight. Above 9 they run 10, J, Q, K.",
        _pay(SideHand.STRAIGHT),
        "Check the suits before you pay: in one suit it is a straight flush.",
    ),
    SideSkill.FLUSH: (
        _CARDS,
        "Three cards of one suit are a flush. One colour is not enough.",
        _pay(SideHand.FLUSH),
        "Check the ranks before you pay: in sequence it is a straight flush.",
    ),
    SideSkill.ACE_HIGH: (_CARDS, POINTS[SideSkill.ACE_HIGH], _NO_WRAP, _pay(SideHand.STRAIGHT)),
    SideSkill.ACE_LOW: (_CARDS, POINTS[SideSkill.ACE_LOW], _NO_WRAP, _pay(SideHand.STRAIGHT)),
    SideSkill.KING_ACE_TWO: (
        POINTS[SideSkill.KING_ACE_TWO],
        together(_NO_WRAP, _UNLESS_SUITED),
        _PAY_TABLE,
        _TAKE,
    ),
    SideSkill.TWO_OF_A_SUIT: (
        _CARDS,
        together(POINTS[SideSkill.TWO_OF_A_SUIT], "Read the suit, not the colour."),
        _PAY_TABLE,
        _TAKE,
    ),
    SideSkill.KING_QUEEN_TEN: (
        "A straight goes by rank: 10, J, Q, K, with no gap.",
        together(POINTS[SideSkill.KING_QUEEN_TEN], _UNLESS_SUITED),
        _PAY_TABLE,
        _TAKE,
    ),
    SideSkill.MIXED_TENS: (
        together(POINTS[SideSkill.MIXED_TENS], "K K Q is only a pair."),
        "Look once more before you take: 10 J Q and J Q K are straights.",
        _PAY_TABLE,
        _TAKE,
    ),
    SideSkill.NO_HAND: (
        _CARDS,
        _PAY_TABLE,
        "Check the suits, then the ranks. A pair wins nothing, and nor does a blackjack.",
        _TAKE,
    ),
}
