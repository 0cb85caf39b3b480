"""Examples of the cards and the moves."""

from trainer.engine.cards import DECK, Cards, faces, parse_card, parse_cards
from trainer.engine.dealer import call_on_total
from trainer.engine.house import House
from trainer.engine.moves import why_not_double, why_not_hit, why_not_split
from trainer.engine.settlement import is_settled_at_once
from trainer.engine.table import Bet
from trainer.houses.examples.pieces import box, hand, ruling, usual_bet, verdict
from trainer.i18n.prose import counted


def decks(house: House) -> str:
    shoe = DECK * house.decks
    return f"A full shoe has {len(shoe)} cards, with {sum(card.rank == 'A' for card in shoe)} aces."


def box_count(house: House) -> str:
    bets = counted(house.boxes.count * house.boxes.positions, "bet")
    return f"A full table has {bets} to settle."


def hole_card(house: House) -> str:
    held = box(Bet(usual_bet(house)), hand("AS KH"))
    if is_settled_at_once(house, parse_card("TD"), held, 1):
        return "A blackjack against a 10 is settled as soon as the dealer has peeked."
    return "A blackjack against a 10 waits until every box has played."


def soft_17(house: House) -> str:
    def call(cards: Cards) -> str:
        draws = call_on_total(house, cards).draws
        return f"With {faces(cards)} the dealer {'draws' if draws else 'stands'}."

    return "\n".join(call(parse_cards(each)) for each in ("AD 6C", "TD 7C"))


def double_totals(house: House) -> str:
    return "\n".join(
        f"{faces(each.cards)} asks to double: {ruling(why_not_double(house, each, 1))}."
        for each in map(hand, ("5S 3H", "6S 5H", "TS 2H"))
    )


def double_after_split(house: House) -> str:
    refusal = why_not_double(house, hand("8S 3H"), 2)
    return f"Eights are split, and one draws a 3. It asks to double: {verdict(house, refusal)}."


def pairs(house: House) -> str:
    return "\n".join(
        f"{faces(each.cards)} asks to split: {ruling(why_not_split(house, each, 1))}."
        for each in map(hand, ("KS KH", "KS QH"))
    )


def most_hands(house: House) -> str:
    return "\n".join(
        f"8 8 asks to split into a {nth} hand: {ruling(why_not_split(house, hand('8S 8H'), held))}."
        for held, nth in enumerate(("second", "third", "fourth"), 1)
        if held <= house.split.max_hands
    )


def split_ace(house: House) -> str:
    refusal = why_not_hit(house, hand("AS 4H"), 2)
    return f"A split ace draws a 4, and asks for another card: {ruling(refusal)}."


def resplit_aces(house: House) -> str:
    refusal = why_not_split(house, hand("AS AH"), 2)
    return f"A split ace draws another ace, and asks to split: {verdict(house, refusal)}."
