"""The types of value that a setting can hold, and how each is read, written and entered."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from enum import StrEnum
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from trainer.base.errors import Malformed
from trainer.engine import reading
from trainer.engine.cards import TWENTY_ONE, UP_CARDS
from trainer.engine.house import Chip, Limits
from trainer.engine.money import figure, read_odds, write_odds
from trainer.engine.side_bets.kind import SideBetKind
from trainer.houses import entries
from trainer.i18n.formats import and_list
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import quoted

BLACKJACK_UP_CARDS = ("A", "T")
LONGEST_NAME = 60
_MOST_CHIPS = 12
_MOST_TABLES = 20
_TOTALS = range(2, 22)
_USUAL_ODDS = ("1:1", "6:5", "3:2", "2:1")
_OFFERED_AGAINST = Message("Offered when the dealer shows:")
_Item = TypeVar("_Item")
_Value = TypeVar("_Value")


class ValueType(NamedTuple):
    takes: str
    """The values allowed, in English, for the manual and the comments of a house file."""
    read: Callable[[object], Any]
    write: Callable[[Any], object] = lambda value: value
    entry: entries.Entry = entries.Typed()
    """How a person enters one. A form holds what `write` gives."""
    read_entered: Callable[[Any], Any] | None = None
    """For a form that gives back something other than what a file holds."""
    as_rule: Callable[[Any], object] = lambda value: value
    """The part of a value that counts when houses are compared."""
    odds: Callable[[Any], Iterable[Fraction]] = lambda value: ()
    ranges: Callable[[Any], Iterable[Limits]] = lambda value: ()
    """The odds and the bet limits in a value, which are checked against the chips."""
    neighbours: Callable[[Any], Iterable[object]] = lambda value: ()
    """The values that a dealer could most easily confuse with this one, as a file has them."""


def whole(least: int, most: int) -> ValueType:
    return ValueType(
        f"{least} to {most}",
        lambda raw: reading.read_whole(raw, least, most),
        entry=entries.Whole(least, most),
        neighbours=lambda value: [each for each in (value - 1, value + 1) if least <= each <= most],
    )


def choice(options: type[StrEnum]) -> ValueType:
    values = [option.value for option in options]
    takes = " or ".join(f'`"{value}"`' for value in values)
    return ValueType(
        takes,
        lambda raw: options(reading.read_one_of(raw, values)),
        str,
        entries.Options(),
        neighbours=lambda value: [each for each in values if each != value],
    )


def pay_table(kind: SideBetKind) -> ValueType:
    def read(raw: object) -> dict[str, Fraction]:
        given = reading.read_mapping(raw)
        _read_each(lambda outcome: reading.check_is_known(outcome, kind.outcomes), given)
        listed = [outcome for outcome in kind.outcomes if outcome in given]
        if not listed:
            raise Malformed(tr("The pay table needs at least one line."))
        if len(rivals := [each for each in kind.exclusive if each in listed]) > 1:
            raise Malformed(
                tr(
                    "One side bet cannot pay on {lines}. Add a second side bet.",
                    lines=and_list(map(quoted, rivals)),
                )
            )
        return dict(zip(listed, _read_each(read_odds, map(given.get, listed)), strict=True))

    def with_other_odds(odds: Mapping[str, Fraction]) -> list[object]:
        return [_write_odds_by_key({**odds, each: odds[each] + 1}) for each in odds]

    return ValueType(
        f"a ratio for one or more of {', '.join(f'`{each}`' for each in kind.outcomes)}",
        read,
        _write_odds_by_key,
        entries.OddsTable(lambda: {key: title() for key, title in kind.outcomes.items()}, "1:1"),
        odds=dict.values,
        neighbours=with_other_odds,
    )


def up_cards(allowed: tuple[str, ...], lead: Message = _OFFERED_AGAINST) -> ValueType:
    def read(raw: object) -> tuple[str, ...]:
        named = {_read_up_card(each, allowed) for each in reading.read_list(raw)}
        return tuple(kind for kind in allowed if kind in named)

    takes = '`"2"` to `"9"`, `"T"` and `"A"`' if allowed == UP_CARDS else '`"A"` and `"T"`'
    return ValueType(
        f"a list of up cards from {takes}",
        read,
        list,
        entries.Ticks(lambda: _named(allowed), lead),
        neighbours=lambda kinds: [sorted({*kinds} ^ {each}) for each in BLACKJACK_UP_CARDS],
    )


def _named(kinds: tuple[str, ...]) -> dict[str, str]:
    return {kind: {"A": tr("Ace"), "T": tr("Ten or face card")}.get(kind, kind) for kind in kinds}


def _read_up_card(raw: object, allowed: tuple[str, ...]) -> str:
    if isinstance(raw, str) or raw in range(2, 11):
        raw = str(raw).strip().upper()
    return reading.read_one_of("T" if raw == "10" else raw, allowed)


def _read_name(raw: object) -> str:
    typed = reading.read_text(raw, longest=LONGEST_NAME)
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if re.search("[\x00-\x1f\x7f\ud800-\udfff]", name):
        raise Malformed(tr("{name} has a character that cannot be shown.", name=quoted(name)))
    return name


def _read_currency(raw: object) -> str:
    if not isinstance(raw, str) or not re.fullmatch("[A-Za-z]{3}", raw.strip()):
        raise Malformed(
            str(reading.unexpected(tr('A three-letter code such as "EUR" is needed.'), raw))
        )
    return raw.strip().upper()


def _read_each(read: Callable[[_Item], _Value], items: Iterable[_Item]) -> list[_Value]:
    """Names every fault, and not only the first."""
    values, faults = [], list[str]()
    for item in items:
        try:
            values.append(read(item))
        except Malformed as fault:
            faults.append(str(fault))
    if faults:
        raise Malformed(" ".join(list(dict.fromkeys(faults))[:_MOST_CHIPS]))
    return values


def _read_tables(raw: object) -> tuple[Limits, ...]:
    return tuple(_read_each(reading.read_range, reading.read_list(raw, least=1, most=_MOST_TABLES)))


def _write_limits(limits: Limits) -> list[str]:
    return [figure(limit) for limit in limits]


def _read_chips(raw: object) -> tuple[Chip, ...]:
    return _read_chip_rows(reading.read_mapping(raw).items())


def _read_chip_rows(rows: Collection[tuple[str, object]]) -> tuple[Chip, ...]:
    if not 1 <= len(rows) <= _MOST_CHIPS:
        raise Malformed(
            tr(
                "A house needs 1 to {maximum} chips. Found: {number}.",
                maximum=_MOST_CHIPS,
                number=len(rows),
            )
        )
    chips = sorted(_read_each(lambda row: _read_chip(*row), rows))
    if len({chip.value for chip in chips}) < len(chips):
        raise Malformed(tr("Two chips have the same value."))
    return tuple(chips)


def _read_chip(value: str, colour: object) -> Chip:
    if isinstance(colour, Mapping):
        raise Malformed(tr('A value with a decimal point needs quotation marks, as in "2.50".'))
    if not isinstance(colour, str) or not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        raise Malformed(
            tr('The chip {value} needs a colour such as "#c9302c".', value=quoted(value))
        )
    return Chip(reading.read_positive_amount(value), colour.lower())


def _read_totals(raw: object) -> tuple[int, ...] | None:
    if isinstance(raw, str):
        reading.read_one_of(raw, ["any"])
        return None
    totals = {reading.read_whole(each, _TOTALS[0], _TOTALS[-1]) for each in reading.read_list(raw)}
    return tuple(sorted(totals - {TWENTY_ONE}))


def _read_insurance_odds(raw: object) -> dict[str, Fraction]:
    offers = reading.read_mapping(raw).items()
    odds = {_read_up_card(kind, BLACKJACK_UP_CARDS): read_odds(ratio) for kind, ratio in offers}
    return dict(sorted(odds.items()))


def _write_odds_by_key(odds: Mapping[str, Fraction]) -> dict[str, str]:
    return {key: write_odds(ratio) for key, ratio in odds.items()}


NAME = ValueType(
    f"text of up to {LONGEST_NAME} characters",
    _read_name,
    entry=entries.Typed(is_long=True),
    as_rule=lambda name: None,
)
CURRENCY = ValueType(
    "a three-letter code",
    _read_currency,
    entry=entries.Typed(Message("A code such as EUR, USD or GBP")),
)
FLAG = ValueType(
    "`true` or `false`",
    reading.read_flag,
    entry=entries.Options(),
    neighbours=lambda value: [not value],
)
AMOUNT = ValueType("an amount", reading.read_positive_amount, figure)
ODDS = ValueType(
    'a ratio such as `"3:2"`',
    read_odds,
    write_odds,
    entries.Typed(Message("Odds such as 3:2")),
    odds=lambda odds: [odds],
    neighbours=lambda odds: [each for each in _USUAL_ODDS if read_odds(each) != odds],
)
LIMITS = ValueType(
    "`[minimum, maximum]`",
    reading.read_range,
    _write_limits,
    entries.Range(),
    ranges=lambda limits: [limits],
)
TABLES = ValueType(
    f"1 to {_MOST_TABLES} of `[minimum, maximum]`",
    _read_tables,
    lambda tables: [_write_limits(limits) for limits in tables],
    entries.Tables(_MOST_TABLES),
    ranges=list,
)
CHIPS = ValueType(
    f'1 to {_MOST_CHIPS} of `"value" = "#rrggbb"`',
    _read_chips,
    lambda chips: {figure(chip.value): chip.colour for chip in chips},
    entries.Chips(_MOST_CHIPS),
    _read_chip_rows,
    as_rule=lambda chips: [chip.value for chip in chips],
)
TOTALS = ValueType(
    'a list of totals, or `"any"`',
    _read_totals,
    lambda totals: "any" if totals is None else list(totals),
    entries.Ticks(
        lambda: {total: str(total) for total in _TOTALS[:-1]},
        everything=("any", Message("Any total")),
    ),
    neighbours=lambda totals: ["any", [9, 10, 11], [10, 11]],
)
INSURANCE_ODDS = ValueType(
    "a ratio for `A`, `T` or both",
    _read_insurance_odds,
    _write_odds_by_key,
    entries.OddsTable(lambda: _named(BLACKJACK_UP_CARDS), unticked="2:1"),
    odds=dict.values,
    neighbours=lambda odds: [{"A": "2:1"}, {"A": "2:1", "T": "2:1"}],
)
OPTIONAL_ODDS = ValueType(
    'a ratio such as `"2:1"`, or `false`',
    lambda raw: None if raw is False else read_odds(raw),
    lambda odds: odds is not None and write_odds(odds),
    entries.Typed(Message("Odds such as 2:1, or empty")),
    lambda typed: read_odds(typed) if typed.strip() else None,
    odds=lambda odds: [odds] if odds else [],
    neighbours=lambda odds: [False],
)
