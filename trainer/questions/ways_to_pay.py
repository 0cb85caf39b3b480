"""The ways that dealers work out a blackjack's payout in their heads."""

from decimal import Decimal
from fractions import Fraction

from trainer.engine.chips import as_chips
from trainer.engine.figures import briefly, grouped
from trainer.engine.house import House
from trainer.engine.money import UNIT, Cents
from trainer.questions.model import Working

THREE_TO_TWO = Fraction(3, 2)
ON_TOP_OF_THE_BET = {
    THREE_TO_TWO: "half",
    Fraction(5, 4): "a quarter",
    Fraction(6, 5): "a fifth",
    Fraction(7, 5): "two fifths",
}


def ways_to_pay(house: House, bet: Cents) -> tuple[Working, ...]:
    """Each way worked on this bet, then any rounding. Empty for odds that have no short cut."""
    odds = house.blackjack.pays
    if odds not in ON_TOP_OF_THE_BET:
        return ()
    ways = [_bet_plus(bet, odds)]
    if odds == THREE_TO_TWO:
        ways += [_by_parts(bet), _chip_for_chip(house, bet)]
    if (paid := house.payout(bet, odds)) != bet * odds:
        rounding = f"{_exactly(bet * odds)} → {grouped(paid)}"
        ways.append(Working(f"Rounded {house.rounding} to a chip", rounding))
    return tuple(ways)


def parts_of(bet: Cents) -> list[Cents]:
    """579 is 500, 70 and 9. Any cents stay with the units."""
    tens, units = divmod(bet, 10 * UNIT)
    digits = enumerate(reversed(str(tens)), start=1)
    parts = [units, *(int(digit) * 10**place * UNIT for place, digit in digits)]
    return [part for part in reversed(parts) if part]


def _bet_plus(bet: Cents, odds: Fraction) -> Working:
    terms = [Fraction(bet), bet * (odds - 1)]
    return Working(f"The bet plus {ON_TOP_OF_THE_BET[odds]}", _added(terms))


def _by_parts(bet: Cents) -> Working:
    parts = parts_of(bet)
    paid = _added([part * THREE_TO_TWO for part in parts])
    return Working("By parts", f"{' + '.join(map(grouped, parts))} pays {paid}")


def _chip_for_chip(house: House, bet: Cents) -> Working:
    cut = as_chips(house, bet)
    piles = ", ".join(_pile(chip.value, count) for chip, count in cut)
    paid = _added([chip.value * count * THREE_TO_TWO for chip, count in cut])
    return Working("Chip for chip, four paying six", f"{piles}, so {paid}")


def _pile(value: Cents, count: int) -> str:
    """`3 × 25 pay 4½`, counted in chips of that colour."""
    whole, half = divmod(3 * count, 2)
    return (
        f"{count} × {briefly(value)} {'pays' if count == 1 else 'pay'} {whole}{'½' if half else ''}"
    )


def _added(terms: list[Fraction]) -> str:
    total = _exactly(sum(terms, Fraction()))
    return f"{' + '.join(map(_exactly, terms))} = {total}" if len(terms) > 1 else total


def _exactly(cents: Fraction) -> str:
    if cents.denominator == 1:
        return grouped(cents.numerator)
    return str(Decimal(cents.numerator) / (cents.denominator * UNIT))
