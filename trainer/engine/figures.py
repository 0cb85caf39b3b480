"""Amounts without their currency, for sums and for places with little room."""

from trainer.engine.money import UNIT, Cents, regional_figure
from trainer.i18n.formats import decimal_mark

_SUFFIXES = (("B", 10**9 * UNIT), ("M", 10**6 * UNIT), ("K", 1000 * UNIT))


def grouped(amount: Cents) -> str:
    """`52.50` or `1 500 000`: the figures of an amount, spaced as they are after a currency."""
    return ("−" if amount < 0 else "") + regional_figure(amount)


def shortened(amount: Cents, decimals: int = 1) -> str:
    """`500`, `2.5K` or `1M`, and never rounded."""
    for suffix, size in _SUFFIXES:
        parts, rest = divmod(amount * 10**decimals, size)
        if amount >= size and not rest:
            whole, fraction = divmod(parts, 10**decimals)
            places = f"{fraction:0{decimals}}".rstrip("0")
            return f"{whole}{decimal_mark() if places else ''}{places}{suffix}"
    return _ungrouped(amount)


def briefly(amount: Cents) -> str:
    """As it is said at the table: `1700` and `52.50`, but `750K` and `6.395M`."""
    return shortened(amount, 3) if amount >= 10_000 * UNIT else _ungrouped(amount)


def _ungrouped(amount: Cents) -> str:
    return "".join(grouped(amount).split())
