"""Amounts as whole cents, and odds as fractions."""

import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from trainer.base.errors import Malformed
from trainer.i18n.formats import decimal_mark, with_currency
from trainer.i18n.language import current_language
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted

Cents: TypeAlias = int

UNIT: Cents = 100
LARGEST_AMOUNT: Cents = 10**12 * UNIT

_GROUPED_FROM: Cents = 100_000 * UNIT
_SPACE = "\N{NO-BREAK SPACE}"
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
        raise Malformed(tr("{value} is too long for an amount.", value=quoted(text)))
    match = _AMOUNT.fullmatch(figures)
    if match and (match[1] or match[2]):
        return _bounded(int(match[1] or 0) * UNIT + int((match[2] or "").ljust(2, "0")), text)
    if _GROUPED.fullmatch(figures):
        raise Malformed(
            tr(
                "The amount {value} is not clear. Use no thousands separator, "
                "and no more than two decimals.",
                value=quoted(text),
            )
        )
    raise _not_an_amount(text)


def read_amount(value: object) -> Cents:
    """Read an amount from JSON or TOML, where it may be a number or a string."""
    if isinstance(value, str):
        return parse_amount(value)
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal):
        raise _not_an_amount(value)
    number = Decimal(repr(value) if isinstance(value, float) else value)
    if not number.is_finite() or number < 0:
        raise Malformed(tr("{value} is not an amount of zero or more.", value=quoted(value)))
    if number > LARGEST_AMOUNT // UNIT:
        raise Malformed(tr("The amount {value} is too large.", value=quoted(value)))
    if number != round(number, 2):
        raise Malformed(tr("The amount {value} has more than two decimals.", value=quoted(value)))
    return int(number * UNIT)


def _not_an_amount(value: object) -> Malformed:
    if isinstance(value, str) and not value.strip():
        return Malformed(tr("Type an amount, such as 35 or 52.50."))
    return Malformed(tr("{value} is not an amount, such as 35 or 52.50.", value=quoted(value)))


def _bounded(amount: Cents, source: str) -> Cents:
    if amount > LARGEST_AMOUNT:
        raise Malformed(tr("The amount {value} is too large.", value=quoted(source)))
    return amount


def write_amount(amount: Cents) -> str:
    """`35.00`, the form in JSON."""
    units, cents = divmod(abs(amount), UNIT)
    return f"{'-' if amount < 0 else ''}{units}.{cents:02}"


def figure(amount: Cents) -> str:
    """`35` or `52.50`: as a file or an entry takes it, in any region."""
    return write_amount(amount).removesuffix(".00")


def symbol(currency: str) -> str:
    return _SYMBOLS.get(currency, currency)


def regional_figure(amount: Cents) -> str:
    """`52.50` or `1 500 000`, with the region's decimal mark and no sign.

    Thousands are set apart by spaces, which nobody can mistake for a decimal mark.
    """
    units, cents = divmod(abs(amount), UNIT)
    whole = f"{units:,}".replace(",", _SPACE) if abs(amount) >= _GROUPED_FROM else str(units)
    return f"{whole}{decimal_mark()}{cents:02}" if cents else whole


def in_currency(amount: Cents, currency: str) -> str:
    """`€52.50`, `52,50 €` or `CHF 52.50`, as the region writes it."""
    return _in_currency(amount, currency, current_language().region)


@lru_cache(maxsize=4096)
def _in_currency(amount: Cents, currency: str, region: str) -> str:
    """The region is an argument only so that the cache keeps regions apart."""
    return ("−" if amount < 0 else "") + with_currency(regional_figure(amount), symbol(currency))


def read_odds(value: object) -> Fraction:
    match = _RATIO.fullmatch(value) if isinstance(value, str) else None
    if not match or not int(match[1]) or not int(match[2]):
        raise Malformed(
            tr(
                "{value} is not valid as odds. Use two whole numbers, such as 3:2.",
                value=quoted(value),
            )
        )
    return Fraction(int(match[1]), int(match[2]))


def write_odds(odds: Fraction) -> str:
    return f"{odds.numerator}:{odds.denominator}"


def share(amount: Cents, odds: Fraction, chip: Cents, *, up: bool = False) -> Cents:
    """`amount` times `odds`, rounded down or up to a multiple of `chip`."""
    chips, rest = divmod(amount * odds.numerator, chip * odds.denominator)
    return (chips + (up and rest > 0)) * chip
