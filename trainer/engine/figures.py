"""Amounts without their currency, for sums and for places with little room."""

from trainer.engine.money import UNIT, Cents, figure, in_currency

_SUFFIXES = (("B", 10**9 * UNIT), ("M", 10**6 * UNIT), ("K", 1000 * UNIT))


def grouped(amount: Cents) -> str:
    """`52.50` or `1 500 000`: the figures of an amount, spaced as they are after a currency."""
    return in_currency(amount, "").replace("\N{NO-BREAK SPACE}", "", 1)


def shortened(amount: Cents, decimals: int = 1) -> str:
    """`500`, `2.5K` or `1M`, and never rounded."""
    for suffix, size in _SUFFIXES:
        parts, rest = divmod(amount * 10**decimals, size)
        if amount >= size and not rest:
            whole, fraction = divmod(parts, 10**decimals)
            return f"{whole}.{fraction:0{decimals}}".rstrip("0").rstrip(".") + suffix
    return figure(amount)


def briefly(amount: Cents) -> str:
    """As it is said at the table: `1700` and `52.50`, but `750K` and `6.395M`."""
    return shortened(amount, 3) if amount >= 10_000 * UNIT else figure(amount)
