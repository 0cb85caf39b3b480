"""The ways that dealers work out a blackjack's payout in their heads."""

from decimal import Decimal
from fractions import Fraction

from trainer.engine.chips import as_chips
from trainer.engine.figures import grouped
from trainer.engine.house import House, Rounding
from trainer.engine.money import UNIT, Cents, symbol
from trainer.i18n.formats import number_text, with_currency
from trainer.i18n.messages import Message, tr
from trainer.questions.model import Working

THREE_TO_TWO = Fraction(3, 2)
_BET_PLUS = {
    THREE_TO_TWO: Message("The bet plus half"),
    Fraction(5, 4): Message("The bet plus a quarter"),
    Fraction(6, 5): Message("The bet plus a fifth"),
    Fraction(7, 5): Message("The bet plus two fifths"),
}


def ways_to_pay(house: House, bet: Cents) -> tuple[Working, ...]:
    """Each way worked on this bet, then any rounding. Empty for odds that have no short cut."""
    odds = house.blackjack.pays
    if odds not in _BET_PLUS:
        return ()
    terms = f"{grouped(bet)} + {_exactly(bet * (odds - 1))} = {_exactly(bet * odds)}"
    ways = [Working(_BET_PLUS[odds](), terms)]
    if odds == THREE_TO_TWO:
        colours = [chip.value * count for chip, count in as_chips(house, bet)]
        ways.append(Working(tr("One part at a time"), _each_paid(house, parts_of(bet))))
        ways.append(Working(tr("One colour at a time"), _each_paid(house, colours)))
    if (paid := house.payout(bet, odds)) != bet * odds:
        label = tr("Rounded up") if house.rounding is Rounding.UP else tr("Rounded down")
        ways.append(Working(label, f"{_exactly(bet * odds)} → {grouped(paid)}"))
    return tuple(ways)


def parts_of(bet: Cents) -> list[Cents]:
    """579 is 500, 70 and 9. Any cents stay with the units."""
    tens, units = divmod(bet, 10 * UNIT)
    digits = enumerate(reversed(str(tens)), start=1)
    parts = [units, *(int(digit) * 10**place * UNIT for place, digit in digits)]
    return [part for part in reversed(parts) if part]


def _each_paid(house: House, parts: list[Cents]) -> str:
    """`€400 pays €600. €25 pays €37.50. Total: €637.50.`"""

    def winnings(part: Cents) -> str:
        exact = part * THREE_TO_TWO
        if exact.denominator == 1:
            return house.money(exact.numerator)
        return with_currency(_exactly(exact), symbol(house.currency))

    steps = [
        tr("{bet} pays {winnings}.", bet=house.money(it), winnings=winnings(it)) for it in parts
    ]
    if len(parts) > 1:
        steps.append(tr("Total: {amount}.", amount=winnings(sum(parts))))
    return " ".join(steps)


def _exactly(cents: Fraction) -> str:
    if cents.denominator == 1:
        return grouped(cents.numerator)
    decimals = 3 if (10 * cents).denominator == 1 else 4
    return number_text(
        Decimal(cents.numerator) / (cents.denominator * UNIT), decimals, grouped=False
    )
