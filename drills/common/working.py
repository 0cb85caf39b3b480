"""The sums that feedback shows."""

from fractions import Fraction

from trainer.engine.cards import ACE_BONUS, Cards, hard_total
from trainer.engine.figures import grouped
from trainer.engine.house import House, Rounding
from trainer.engine.money import Cents, write_odds
from trainer.i18n.messages import tr
from trainer.questions.model import Working
from trainer.questions.ways_to_pay import THREE_TO_TWO

# In characters.
_LONG_FIGURE, _GAP, _LINE = 10, 3, 74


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
        exact = stake * odds
        has_room = exact.denominator == 1 and len(grouped(stake)) <= _LONG_FIGURE
        unrounded = f" = {grouped(exact.numerator)}" if has_room else ""
        return Working(
            rounded(write_odds(odds), house.rounding),
            f"{_times(stake, odds)}{unrounded} → {grouped(paid)}",
        )
    if odds == THREE_TO_TWO:
        halves = f"{grouped(stake)} + {grouped(paid - stake)} = {grouped(paid)}"
        return Working(tr("3:2 is the bet plus half"), halves)
    return Working(write_odds(odds), f"{_times(stake, odds)} = {grouped(paid)}")


def rounded(label: str, way: Rounding) -> str:
    if way is Rounding.UP:
        # Translators: {label} names a step of a calculation, such as "3:2" or "Half the bet".
        return tr("{label} (rounded up)", label=label)
    return tr("{label} (rounded down)", label=label)


def with_double(bet: Cents, stake: Cents) -> str:
    once, both = grouped(bet), grouped(stake)
    if stake == 2 * bet and len(once) >= _LONG_FIGURE:
        return f"2 × {once} = {both}"
    return f"{once} + {grouped(stake - bet)} = {both}"


def fits(*steps: Working) -> bool:
    """Whether feedback can show these side by side."""
    return sum(max(map(len, step)) + _GAP for step in steps) <= _LINE


def halved(label: str, amount: Cents, half: Cents) -> Working:
    if 2 * half == amount:
        return Working(label, f"{grouped(amount)} ÷ 2 = {grouped(half)}")
    way = Rounding.UP if 2 * half > amount else Rounding.DOWN
    return Working(rounded(label, way), f"{grouped(amount)} ÷ 2 → {grouped(half)}")


def _times(stake: Cents, odds: Fraction) -> str:
    divided = f" ÷ {odds.denominator}" if odds.denominator > 1 else ""
    return f"{grouped(stake)}{divided} × {odds.numerator}"
