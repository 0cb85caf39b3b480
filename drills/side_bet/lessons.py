"""The lesson of each side-bet skill."""

from drills.common.lessons import rule, stating, together, when
from drills.side_bet.answers import POINTS
from drills.side_bet.classifying import SideSkill
from trainer.engine.house import House, SideHand
from trainer.engine.money import write_odds
from trainer.i18n.messages import Message, tr
from trainer.questions.model import LessonLine, Lessons


def _falls_between_chips(house: House) -> bool:
    assert house.side_bet
    return any(odds.denominator > 1 for odds in house.side_bet.pays.values())


def _pay(hand: SideHand) -> LessonLine:
    def at_odds(house: House) -> str:
        assert house.side_bet
        odds = write_odds(house.side_bet.pays[hand])
        return tr("Pay {odds} on the amount of the side bet. Pay only the winnings.", odds=odds)

    return together(stating("side_bet.pays", at_odds), when(_falls_between_chips, rule("rounding")))


_CARDS = Message(
    "The side bet uses three cards: the box's first two cards and your up card. "
    "Their order does not matter."
)
_PAY_TABLE = rule("side_bet.pays")
_TAKE = Message(
    "If the cards make no winning hand, take the side bet immediately. The main bet stays in play."
)
_UNLESS_SUITED = Message("If all three cards have the same suit, pay a flush.")
_NO_WRAP = Message("A 2 3 and Q K A are straights. K A 2 is not a straight.")

LESSONS: Lessons = {
    SideSkill.STRAIGHT_FLUSH: (
        _CARDS,
        Message("A straight flush is three cards in sequence, all of the same suit."),
        _pay(SideHand.STRAIGHT_FLUSH),
        Message("Only the best hand is paid. Do not also pay the straight or the flush."),
    ),
    SideSkill.THREE_OF_A_KIND: (
        _CARDS,
        Message("Three of a kind is three cards of the same rank, in any suits."),
        _pay(SideHand.THREE_OF_A_KIND),
        Message("Q Q Q is three of a kind. K Q Q is not, although each card counts as 10."),
    ),
    SideSkill.STRAIGHT: (
        _CARDS,
        Message(
            "A straight is three cards in sequence, such as 7 8 9. "
            "After 9, the order is 10, J, Q, K."
        ),
        _pay(SideHand.STRAIGHT),
        Message(
            "Check the suits before you pay. "
            "If all three are the same, the hand is a straight flush."
        ),
    ),
    SideSkill.FLUSH: (
        _CARDS,
        Message("A flush is three cards of the same suit. The same colour is not enough."),
        _pay(SideHand.FLUSH),
        Message(
            "Check the ranks before you pay. If they are in sequence, the hand is a straight flush."
        ),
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
        together(POINTS[SideSkill.TWO_OF_A_SUIT], Message("Look at the suit, not the colour.")),
        _PAY_TABLE,
        _TAKE,
    ),
    SideSkill.KING_QUEEN_TEN: (
        Message("A straight has no missing rank. The order is 10, J, Q, K."),
        together(POINTS[SideSkill.KING_QUEEN_TEN], _UNLESS_SUITED),
        _PAY_TABLE,
        _TAKE,
    ),
    SideSkill.MIXED_TENS: (
        together(POINTS[SideSkill.MIXED_TENS], Message("K K Q is only a pair.")),
        Message("Check again before you take the side bet: 10 J Q and J Q K are straights."),
        _PAY_TABLE,
        _TAKE,
    ),
    SideSkill.NO_HAND: (
        _CARDS,
        _PAY_TABLE,
        Message(
            "Check the suits, then the ranks. "
            "A pair or a blackjack alone does not win the side bet."
        ),
        _TAKE,
    ),
}
