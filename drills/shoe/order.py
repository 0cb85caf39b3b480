"""The order of a round in words, with only the steps that a house has."""

from drills.common.lessons import offered_against
from drills.next_step import offers_words, settling_order
from trainer.engine.house import House
from trainer.engine.sentences import up_cards_words
from trainer.houses.rulebook import WHEN_EVEN_MONEY_IS_PAID
from trainer.i18n.prose import listed


def order_of_a_round(house: House) -> list[str]:
    has_hole_card = house.dealer.hole_card
    steps = [f"Check the bets, and deal{', with your second card face down' * has_hole_card}."]
    if house.side_bet:
        steps.append("Settle any side bets, from your right.")
    if against := offered_against(house):
        each = ", each against its own up cards" * _offers_differ(house)
        steps.append(f"Offer {offers_words(house)} under {up_cards_words(against)}{each}.")
    if house.blackjack.even_money_against:
        steps[-1] += f" {WHEN_EVEN_MONEY_IS_PAID}"
    if has_hole_card:
        steps.append(
            "Peek under an ace or a ten-value card. A blackjack ends the round: go on to settle."
        )
    own_hand = "Turn your hole card, and draw or stand." if has_hole_card else "Draw or stand."
    return [*steps, _play(house), own_hand, settling_order(house)]


def _offers_differ(house: House) -> bool:
    insurance, even_money = house.insurance_against, house.blackjack.even_money_against
    return bool(insurance and even_money) and set(insurance) != set(even_money)


def _play(house: House) -> str:
    at_once = ["a bust hand"]
    at_once += ["a surrender"] * bool(house.surrender_against)
    at_once += ["a three sevens bonus"] * bool(house.three_sevens)
    blackjack = "a blackjack" if house.dealer.hole_card else "a blackjack that you cannot match"
    return (
        f"Play from box 1. Settle {listed(at_once, 'or')} at once, "
        f"and {blackjack} when play reaches its box."
    )
