"""Amounts as whole cents, and odds as fractions."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import TypeAlias

from trainer.base.errors import Malformed
from trainer.i18n.prose import quoted

Cents: TypeAlias = int

UNIT: Cents = 100
LARGEST_AMOUNT: Cents = 10**12 * UNIT

_GROUPED_FROM: Cents = 100_000 * UNIT
_SYMBOLS = {"EUR": "€", "USD": "$", "GBP": "£", "JPY": "¥", "KRW": "₩", "INR": "₹", "PHP": "₱"}
_AMOUNT = re.compile(r"([0-9]*)(?:[.,]([0-9]{0,2}))?")
_GROUPED = re.compile(r"[0-9]+([.,'\s][0-9]{3})+([.,][0-9]{1,2})?")
_RATIO = re.compile(r"\s*([0-9]{1,6})\s*(?::|to)\s*([0-9]{1,6})\s*")


def parse_amount(text: str) -> Cents:
    """Read an amount as a person types it, with either decimal mark.

    `1,500` means 1500 in one country and 1.50 in the next, so it is refused, never guessed.
    """
    figures = text.strip().strip("".join(_SYMBOLS.values())).strip()
    if len(figures) > len(str(LARGEST_AMOUNT)) * 2:
        raise Malformed(f"{quoted(text)} is too long for an amount")
    match = _AMOUNT.fullmatch(figures)
    if match and (match[1] or match[2]):
        return _bounded(int(match[1] or 0) * UNIT + int((match[2] or "").ljust(2, "0")), text)
    if _GROUPED.fullmatch(figures):
        raise Malformed(
            f"{quoted(text)} is unclear: use no thousands mark, and two decimals at most"
        )
    raise Malformed(f"{quoted(text)} is not an amount such as 35 or 52.50")


def read_amount(value: object) -> Cents:
    """Read an amount from JSON or TOML, where it may be a number or a string."""
    if isinstance(value, str):
        return parse_amount(value)
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal):
        raise Malformed(f"{quoted(value)} is not an amount such as 35 or 52.50")
    number = Decimal(repr(value) if isinstance(value, float) else value)
    if not number.is_finite() or number < 0:
        raise Malformed(f"{quoted(value)} is not an amount of zero or more")
    if number > LARGEST_AMOUNT // UNIT:
        raise Malformed(f"{quoted(value)} is too large for an amount")
    if number != round(number, 2):
        raise Malformed(f"{quoted(value)} has more than two decimals")
    return int(number * UNIT)


def _bounded(amount: Cents, source: str) -> Cents:
    if amount > LARGEST_AMOUNT:
        raise Malformed(f"{quoted(source)} is too large for an amount")
    return amount


def write_amount(amount: Cents) -> str:
    """`35.00`, the form in JSON."""
    units, cents = divmod(abs(amount), UNIT)
    return f"{'-' if amount < 0 else ''}{units}.{cents:02}"


def figure(amount: Cents) -> str:
    """`35` or `52.50`: as a dealer says it, and as an entry takes it."""
    return write_amount(amount).removesuffix(".00")


def symbol(currency: str) -> str:
    return _SYMBOLS.get(currency, currency)


def in_currency(amount: Cents, currency: str) -> str:
    """`€52.50`, or `CHF 52.50` for a currency with no symbol of its own."""
    digits = figure(abs(amount))
    if abs(amount) >= _GROUPED_FROM:
        digits = re.sub(r"(?<=\d)(?=(\d{3})+\b)", "\N{NO-BREAK SPACE}", digits)
    prefix = _SYMBOLS.get(currency, f"{currency}\N{NO-BREAK SPACE}")
    return f"{'−' if amount < 0 else ''}{prefix}{digits}"


def read_odds(value: object) -> Fraction:
    match = _RATIO.fullmatch(value) if isinstance(value, str) else None
    if not match or not int(match[1]) or not int(match[2]):
        raise Malformed(f'{quoted(value)} is not a ratio of two whole numbers such as "3:2"')
    return Fraction(int(match[1]), int(match[2]))


def write_odds(odds: Fraction) -> str:
    return f"{odds.numerator}:{odds.denominator}"


def share(amount: Cents, odds: Fraction, chip: Cents, *, up: bool = False) -> Cents:
    """`amount` times `odds`, rounded down or up to a multiple of `chip`."""
    chips, rest = divmod(amount * odds.numerator, chip * odds.denominator)
    return (chips + (up and rest > 0)) * chip
