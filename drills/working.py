"""The sums that feedback shows."""

from fractions import Fraction

from trainer.engine.cards import ACE_BONUS, Cards, hard_total
from trainer.engine.house import House
from trainer.engine.money import Cents, figure, write_odds
from trainer.questions import Working

_THREE_TO_TWO = Fraction(3, 2)


def count(label: str, cards: Cards, total: int) -> Working:
    """`11 + 1 + 5 = 17`, with each ace as it counts in `total`."""
    values = [card.points for card in cards]
    if total != hard_total(cards):
        last_ace = max(at for at, card in enumerate(cards) if card.rank == "A")
        values[last_ace] += ACE_BONUS
    terms = " + ".join(map(str, values))
    return Working(label, f"{terms} = {total}" if len(values) > 1 else terms)


def at_odds(house: House, stake: Cents, odds: Fraction, paid: Cents) -> Working:
    if stake * odds != paid:
        return Working(
            f"{write_odds(odds)}, rounded {house.rounding} to a chip",
            f"{_times(stake, odds)} → {figure(paid)}",
        )
    if odds == _THREE_TO_TWO:
        halves = f"{figure(stake)} + {figure(paid - stake)} = {figure(paid)}"
        return Working("3:2 is the bet plus half of it", halves)
    return Working(write_odds(odds), f"{_times(stake, odds)} = {figure(paid)}")


def twice(bet: Cents) -> str:
    return f"{figure(bet)} + {figure(bet)} = {figure(2 * bet)}"


def halved(label: str, amount: Cents, half: Cents) -> Working:
    if 2 * half == amount:
        return Working(label, f"{figure(amount)} ÷ 2 = {figure(half)}")
    way = "up" if 2 * half > amount else "down"
    return Working(f"{label}, rounded {way} to a chip", f"{figure(amount)} ÷ 2 → {figure(half)}")


def _times(stake: Cents, odds: Fraction) -> str:
    divided = f" ÷ {odds.denominator}" if odds.denominator > 1 else ""
    return f"{figure(stake)}{divided} × {odds.numerator}"
