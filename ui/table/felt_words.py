"""What a house prints on its felt and its plaques."""

from fractions import Fraction
from typing import NamedTuple

from trainer.engine.house import House, Limits


class Plaque(NamedTuple):
    title: str
    limits: str


class FeltWords(NamedTuple):
    blackjack: str
    rules: str
    insurance: str


def felt_words(house: House) -> FeltWords:
    blackjack = f"BLACKJACK PAYS {_odds(house.blackjack.pays)}"
    return FeltWords(blackjack, _rules(house), _insurance(house))


def plaque(house: House, title: str, limits: Limits) -> Plaque:
    return Plaque(title, f"min {house.money(limits.minimum)} · max {house.money(limits.maximum)}")


def _odds(odds: Fraction) -> str:
    return f"{odds.numerator} TO {odds.denominator}"


def _rules(house: House) -> str:
    seventeen = "AND SOFT 17" if house.dealer.draws_soft_17 else "AND STANDS ON ALL 17s"
    dealer = f"DEALER DRAWS TO 16 {seventeen}"
    if house.three_sevens:
        return f"{dealer}  ·  7 7 7 PAYS {_odds(house.three_sevens.pays)}"
    return dealer


def _insurance(house: House) -> str:
    if not house.insurance:
        return ""
    pays = house.insurance.pays
    if len(set(pays.values())) == 1:
        return f"INSURANCE PAYS {_odds(next(iter(pays.values())))}"
    each = (f"{_odds(odds)} ON {'AN ACE' if up == 'A' else 'A TEN'}" for up, odds in pays.items())
    return f"INSURANCE PAYS {', '.join(each)}"
