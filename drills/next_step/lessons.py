"""The lesson before a shoe: the order of a round, with only the steps that a house has."""

from drills.common.conditions import (
    has_hole_card,
    offers_even_money,
    offers_surrender,
    peeks,
)
from drills.common.lessons import if_in_force, peek_first, together, when
from trainer.engine.house import House
from trainer.engine.sentences import even_money_sentence, insurance_sentence
from trainer.engine.side_bets.kind import Moment
from trainer.houses.sections.blackjack import WHEN_EVEN_MONEY_IS_PAID, when_blackjack_is_paid
from trainer.i18n.formats import and_list
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences
from trainer.questions.model import write_lines


def settling_order(house: House) -> str:
    sides = tr("First settle any side bets that are left.") if _has_waiting_side_bets(house) else ""
    if house.insurance_against:
        return sentences(
            sides, tr("Settle all insurance, then the hands. Start from your right each time.")
        )
    return sentences(sides, tr("Settle the hands, starting from your right."))


def _has_waiting_side_bets(house: House) -> bool:
    return any(each.kind.waits_for is not Moment.DEAL for each in house.side_bets)


def _side_bets_after_the_deal(house: House) -> str:
    names = [each.name for each in house.side_bets if each.kind.waits_for is not Moment.DEALER_HAND]
    if not names:
        return ""
    return tr(
        "Settle the side bets that are already decided ({names}), starting from your right.",
        names=and_list(names),
    )


_STEPS = (
    when(
        has_hole_card,
        Message("Check the bets, say “No more bets”, and deal. Deal your second card face down."),
        Message("Check the bets, say “No more bets”, and deal."),
    ),
    _side_bets_after_the_deal,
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
        together(
            Message("Offer insurance. Say “Insurance is open”, and then “Insurance is closed”."),
            insurance_sentence,
        ),
    ),
    when(
        peeks,
        together(
            peek_first,
            Message("If you have a blackjack, settle every bet."),
            if_in_force("insurance.lost"),
        ),
    ),
    together(
        Message(
            "Play each box, starting with box 1. A tap asks for a card, and a wave means no more "
            "cards. Chips beside the bet mean a double or a split."
        ),
        Message(
            "Say the total after each card. "
            "For a bust hand, say “Too many”, and take the bet immediately."
        ),
        when(offers_surrender, Message("Settle a surrender immediately.")),
        when(lambda house: house.bonuses, Message("Pay a bonus immediately.")),
        when_blackjack_is_paid,
    ),
    when(
        has_hole_card,
        Message("Turn over your hole card. Then draw or stand."),
        Message("Play your hand: draw or stand."),
    ),
    together(Message("Say your total."), settling_order),
    Message(
        "At any time, call the inspector if a bet is outside the limits, or changes after the deal."
    ),
)


def order_of_a_round(house: House) -> list[str]:
    return list(write_lines(_STEPS, house))
