"""The lesson before a shoe: the order of a round, with only the steps that a house has."""

from drills.common.conditions import offered_against
from trainer.engine.house import House
from trainer.engine.sentences import up_cards_words
from trainer.houses.rulebook import WHEN_EVEN_MONEY_IS_PAID
from trainer.i18n.prose import listed


def order_of_a_round(house: House) -> list[str]:
    has_hole_card = house.dealer.hole_card
    face_down = ", with your second card face down" if has_hole_card else ""
    steps = [f"Check the bets, and deal{face_down}."]
    if house.side_bet:
        steps.append("Settle any side bets, from your right.")
    if against := offered_against(house):
        each = ", each against its own up cards" if _offers_differ(house) else ""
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
    if house.surrender_against:
        at_once.append("a surrender")
    if house.three_sevens:
        at_once.append("a three sevens bonus")
    blackjack = "a blackjack" if house.dealer.hole_card else "a blackjack that you cannot match"
    return (
        f"Play from box 1. Settle {listed(at_once, 'or')} at once, "
        f"and {blackjack} when play reaches its box."
    )


def offers_words(house: House) -> str:
    offers = {
        "insurance": house.insurance_against,
        "even money": house.blackjack.even_money_against,
    }
    return listed(name for name, against in offers.items() if against)


def settling_order(house: House) -> str:
    if house.insurance_against:
        return "Settle all insurance and then the hands, each from your right."
    return "Settle the hands, from your right."
