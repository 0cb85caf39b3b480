"""The short labels that the table has both on the screen and on paper."""

from trainer.engine.house import House
from trainer.engine.table import HOLDER, Box, Move
from trainer.i18n.messages import tr, tr_context


def hand_label(number: int) -> str:
    return tr("Hand {number}", number=number)


def bettor_name(position: int) -> str:
    if position == HOLDER:
        return tr("Box holder")
    return tr("Follower in position {position}", position=position)


def position_tag(position: int) -> str:
    if position == HOLDER:
        return tr_context("one letter for the box holder", "H")
    return tr_context("short for position", "P{position}", position=position)


def button_label(box: Box) -> str:
    """What is written on the button that the dealer has laid on a hand, if there is one."""
    if box.even_money:
        return tr("EVEN MONEY")
    return tr("SURRENDER") if box.surrendered else ""


def peeked_label() -> str:
    # Translators: the dealer has checked the face-down card for blackjack.
    return tr("PEEKED")


def side_bet_label(house: House, index: int) -> str:
    """What is printed on a side bet's spot, and before its name on the sign."""
    return "ABCD"[index] if house.side_bets[1:] else tr_context("short for side bet", "SIDE")


def signal_label(move: Move) -> str:
    """What the player does. Knowing what that means is the dealer's job."""
    return {
        Move.HIT: tr("Taps the table"),
        Move.STAND: tr("Waves a hand"),
        Move.DOUBLE: tr("Shows one finger"),
        Move.SPLIT: tr("Shows two fingers"),
        Move.SURRENDER: tr("Draws a line"),
    }[move]
