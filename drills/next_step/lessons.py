"""The lesson before a shoe: the order of a round, with only the steps that a house has."""

from drills.common.conditions import (
    has_hole_card,
    has_three_sevens,
    offers_even_money,
    offers_surrender,
)
from drills.common.lessons import together, when
from trainer.engine.house import House
from trainer.engine.sentences import even_money_sentence, insurance_sentence
from trainer.houses.rulebook import WHEN_EVEN_MONEY_IS_PAID
from trainer.i18n.messages import Message, tr
from trainer.questions.model import write_lines


def settling_order(house: House) -> str:
    if house.insurance_against:
        return tr("Settle all insurance first, then the hands. Start from your right each time.")
    return tr("Settle the hands, starting from your right.")


_STEPS = (
    when(
        has_hole_card,
        Message("Check the bets, then deal. Deal your second card face down."),
        Message("Check the bets, then deal."),
    ),
    when(lambda house: house.side_bet, Message("Settle any side bets, starting from your right.")),
    when(
        offers_even_money,
        together(
            Message("Offer even money to each blackjack."),
            even_money_sentence,
            WHEN_EVEN_MONEY_IS_PAID,
        ),
    ),
    when(
        lambda house: house.insurance_against,
        together(Message("Offer insurance."), insurance_sentence),
    ),
    when(
        has_hole_card,
        Message(
            "Peek if your up card is an ace, a ten or a face card. "
            "If you have a blackjack, go to the last step."
        ),
    ),
    together(
        Message("Play each box, starting with box 1. Settle a bust hand immediately."),
        when(offers_surrender, Message("Settle a surrender immediately.")),
        when(has_three_sevens, Message("Pay a three sevens bonus immediately.")),
        when(
            has_hole_card,
            Message("Pay a blackjack when it is that box's turn."),
            Message("If your up card is 2 to 9, pay a blackjack when it is that box's turn."),
        ),
    ),
    when(
        has_hole_card,
        Message("Turn over your hole card. Then draw or stand."),
        Message("Play your hand: draw or stand."),
    ),
    settling_order,
)


def order_of_a_round(house: House) -> list[str]:
    return list(write_lines(_STEPS, house))
