"""Dates, numbers, money and lists, written as the user's region writes them.

Babel is imported on first use, because it would slow the first window.
"""

from collections.abc import Iterable
from datetime import date, datetime
from decimal import Decimal
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

from trainer.i18n.language import ENGLISH, current_language, language_codes

if TYPE_CHECKING:
    from babel import Locale

NOTHING = "–"
_SPACE = "\N{NO-BREAK SPACE}"


@cache
def _locale(name: str) -> "Locale":
    """A system with no region, or with one that Babel lacks, gets the English formats."""
    from babel import Locale, localedata

    return Locale.parse(name if localedata.exists(name) else ENGLISH.region)


def _region() -> "Locale":
    return _locale(current_language().region)


def number_text(number: float | Decimal, decimals: int = 0, *, grouped: bool = True) -> str:
    """`1,250` or `3.5`, with exactly that many decimals."""
    if isinstance(number, int) and not decimals and 0 <= number < 1000:
        return str(number)
    return _number_text(number, decimals, grouped, current_language().region)


@lru_cache(maxsize=4096)
def _number_text(number: float | Decimal, decimals: int, grouped: bool, region: str) -> str:
    from babel.numbers import format_decimal

    pattern = f"#,##0.{'0' * decimals}" if decimals else "#,##0"
    return format_decimal(number, pattern, _locale(region), group_separator=grouped)


def decimal_mark() -> str:
    from babel.numbers import get_decimal_symbol

    return get_decimal_symbol(_region())


def with_currency(figures: str, symbol: str) -> str:
    """`€35`, `35 €` or `CHF 35`. The caller writes the figures, which dealers do not group."""
    pattern = _region().currency_formats["standard"]
    before, after = pattern.prefix[0], pattern.suffix[0]
    if before.endswith("¤") and symbol[-1:].isalpha():
        before += _SPACE
    return f"{before}{figures}{after}".replace("¤", symbol)


def percent_text(percent: float | Decimal | None, decimals: int = 0) -> str:
    """`95%` for 95."""
    if percent is None:
        return NOTHING
    pattern = _region().percent_formats[None]
    return f"{pattern.prefix[0]}{number_text(percent, decimals)}{pattern.suffix[0]}"


def day_text(day: date) -> str:
    """`3 Dec`."""
    from babel.dates import format_skeleton

    return format_skeleton("MMMd", datetime.combine(day, datetime.min.time()), locale=_region())


def date_text(day: date, width: Literal["medium", "long"] = "medium") -> str:
    """`3 Dec 2026`, or `3 December 2026`."""
    from babel.dates import format_date

    return format_date(day, width, _region())


def time_text(moment: datetime) -> str:
    """`14:05`, on the clock of the PC where it happened."""
    from babel.dates import format_time

    return format_time(moment.time(), "short", locale=_region())


def moment_text(moment: datetime) -> str:
    return f"{date_text(moment.date())}, {time_text(moment)}"


def seconds_text(ms: int | None) -> str:
    """`3.1 s`. The units of time are the international symbols, the same in every language."""
    return NOTHING if ms is None else f"{number_text(ms / 1000, 1)} s"


def duration_text(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min" if minutes else f"{seconds} s"


def countdown_text(ms: int) -> str:
    """`14:07`, rounded up so that 0:00 means that the time is gone."""
    minutes, seconds = divmod(-(-ms // 1000), 60)
    return f"{minutes}:{seconds:02}"


def and_list(items: Iterable[object]) -> str:
    """`9, 10 and 11`."""
    return _list_text(items, "standard")


def or_list(items: Iterable[object]) -> str:
    return _list_text(items, "or")


def _list_text(items: Iterable[object], style: Literal["standard", "or"]) -> str:
    """A list is part of a sentence, so it follows the language and not the region."""
    from babel.lists import format_list

    language = current_language()
    is_local = language.region.partition("_")[0] == language.code
    locale = _locale(language.region if is_local else language.code)
    return format_list([str(item) for item in items], style, locale)


def weekday_text(day: date, width: Literal["narrow", "wide"]) -> str:
    """`M` or `Monday`."""
    from babel.dates import get_day_names

    return str(get_day_names(width, "stand-alone", _region())[day.weekday()])


def language_options() -> list[tuple[str, str]]:
    """Each language's own name for itself, with its code."""
    return [(str(_locale(code).language_name).capitalize(), code) for code in language_codes()]
