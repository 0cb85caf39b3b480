"""The kinds of value that a setting can hold: how each is read from a house file and written."""

import re
from collections.abc import Callable, Mapping
from enum import StrEnum
from fractions import Fraction
from typing import Any, NamedTuple

from trainer.engine import reading
from trainer.engine.cards import UP_CARDS
from trainer.engine.house import Chip, Limits, SideHand
from trainer.engine.money import figure, read_odds, write_odds
from trainer.errors import Malformed
from trainer.prose import listed, quoted

BLACKJACK_UP_CARDS = ("A", "T")
_LONGEST_NAME = 60
_MOST_CHIPS = 12
_MOST_TABLES = 20


class Kind(NamedTuple):
    takes: str
    """The values allowed, in words."""
    read: Callable[[object], Any]
    write: Callable[[Any], object] = lambda value: value


def whole(least: int, most: int) -> Kind:
    return Kind(f"{least} to {most}", lambda raw: reading.read_whole(raw, least, most))


def choice(options: type[StrEnum]) -> Kind:
    values = [option.value for option in options]
    takes = listed((f'`"{value}"`' for value in values), "or")
    return Kind(takes, lambda raw: options(reading.read_one_of(raw, values)), str)


def up_cards(allowed: tuple[str, ...]) -> Kind:
    def read(raw: object) -> tuple[str, ...]:
        named = {_read_up_card(each, allowed) for each in reading.read_list(raw)}
        return tuple(kind for kind in allowed if kind in named)

    takes = '`"2"` to `"9"`, `"T"` and `"A"`' if allowed == UP_CARDS else '`"A"` and `"T"`'
    return Kind(f"a list of up cards from {takes}", read, list)


def _read_up_card(raw: object, allowed: tuple[str, ...]) -> str:
    if isinstance(raw, str) or raw in range(2, 11):
        raw = str(raw).strip().upper()
    return reading.read_one_of("T" if raw == "10" else raw, allowed)


def _read_name(raw: object) -> str:
    name = " ".join(reading.read_text(raw, longest=_LONGEST_NAME).split())
    if re.search("[\x00-\x1f\x7f\ud800-\udfff]", name):
        raise Malformed(f"{quoted(name)} holds a character that cannot be shown")
    return name


def _read_currency(raw: object) -> str:
    if not isinstance(raw, str) or not re.fullmatch("[A-Za-z]{3}", raw.strip()):
        raise Malformed(f'expected a three-letter code such as "EUR", found {quoted(raw)}')
    return raw.strip().upper()


def _read_tables(raw: object) -> tuple[Limits, ...]:
    return tuple(map(reading.read_limits, reading.read_list(raw, least=1, most=_MOST_TABLES)))


def _write_limits(limits: Limits) -> list[str]:
    return [figure(limit) for limit in limits]


def _read_chips(raw: object) -> tuple[Chip, ...]:
    entries = reading.read_mapping(raw)
    if not 1 <= len(entries) <= _MOST_CHIPS:
        raise Malformed(f"expected 1 to {_MOST_CHIPS} chips, found {len(entries)}")
    chips = sorted(_read_chip(value, colour) for value, colour in entries.items())
    if len({chip.value for chip in chips}) < len(chips):
        raise Malformed("two chips have the same value")
    return tuple(chips)


def _read_chip(value: str, colour: object) -> Chip:
    if isinstance(colour, Mapping):
        raise Malformed('a value with a decimal point needs quotes, as in "2.50"')
    if not isinstance(colour, str) or not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        raise Malformed(f'chip {quoted(value)} needs a colour such as "#c9302c"')
    return Chip(reading.read_positive_amount(value), colour.lower())


def _read_totals(raw: object) -> tuple[int, ...] | None:
    if isinstance(raw, str):
        reading.read_one_of(raw, ["any"])
        return None
    return tuple(sorted({reading.read_whole(total, 2, 21) for total in reading.read_list(raw)}))


def _read_insurance_odds(raw: object) -> dict[str, Fraction]:
    entries = reading.read_mapping(raw).items()
    odds = {_read_up_card(kind, BLACKJACK_UP_CARDS): read_odds(ratio) for kind, ratio in entries}
    return dict(sorted(odds.items()))


def _read_pay_table(raw: object) -> dict[str, Fraction]:
    keys = reading.read_keys(raw, list(SideHand))
    return {hand.value: read_odds(keys[hand]) for hand in SideHand}


def _write_odds_by_key(odds: Mapping[str, Fraction]) -> dict[str, str]:
    return {key: write_odds(ratio) for key, ratio in odds.items()}


NAME = Kind(f"text of up to {_LONGEST_NAME} characters", _read_name)
CURRENCY = Kind("a three-letter code", _read_currency)
FLAG = Kind("`true` or `false`", reading.read_flag)
AMOUNT = Kind("an amount", reading.read_positive_amount, figure)
ODDS = Kind('a ratio such as `"3:2"`', read_odds, write_odds)
LIMITS = Kind("`[minimum, maximum]`", reading.read_limits, _write_limits)
TABLES = Kind(
    f"1 to {_MOST_TABLES} of `[minimum, maximum]`",
    _read_tables,
    lambda tables: [_write_limits(limits) for limits in tables],
)
CHIPS = Kind(
    f'1 to {_MOST_CHIPS} of `"value" = "#rrggbb"`',
    _read_chips,
    lambda chips: {figure(chip.value): chip.colour for chip in chips},
)
TOTALS = Kind(
    'a list of totals, or `"any"`',
    _read_totals,
    lambda totals: "any" if totals is None else list(totals),
)
INSURANCE_ODDS = Kind("a ratio for `A`, `T` or both", _read_insurance_odds, _write_odds_by_key)
PAY_TABLE = Kind(
    f"a ratio for each of {listed(f'`{hand}`' for hand in SideHand)}",
    _read_pay_table,
    _write_odds_by_key,
)
