"""The short labels that the table has both on the screen and on paper."""

from trainer.engine.table import HOLDER, Box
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
