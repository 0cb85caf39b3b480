"""Values that JSON or TOML can hold, to be put where they do not belong."""

from decimal import Decimal

BAD_VALUES = [
    *(None, True, False, 0, -1, 1.5, 10**5000, 1e308, float("nan"), float("inf")),
    *map(Decimal, ["NaN", "-Infinity", "1e999999999", "1e-999999999", "0e999999999"]),
    *("", " ", "x", "\0", "\ud800", "a\nb", "{0}", "9" * 100_000, "1:0", "x\0.toml"),
    *([], [[]], [None], [{}], ["A", 10**5000], [0] * 1000),
    *({}, {"": None}, {"\ud800": {}}, {"k" * 100_000: 1}),
]


def spoiled(value):
    """Copies of a value with one slot, at any depth, filled wrongly or left out."""
    yield from BAD_VALUES
    if isinstance(value, dict):
        for key, inner in value.items():
            yield {other: each for other, each in value.items() if other != key}
            yield from (value | {key: bad} for bad in spoiled(inner))
    elif isinstance(value, list) and value:
        yield from ([bad, *value[1:]] for bad in spoiled(value[0]))


def is_one_short_line(message):
    return message.isprintable() and 0 < len(message) < 1200
