"""Reads the dates in a list, and finds out whether their day or their month comes first."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache

from trainer.base.search import searchable
from trainer.base.typed_dates import possible_dates
from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted
from trainer.roster.choices import Choices, DateOrder, Doubt, Option

_TIME = re.compile(r"[ t,]+\d\d?:\d\d.*")
_YEAR_LAST = re.compile(r"(\d\d?)[-/](\d\d?)[-/]\d+")


@lru_cache(maxsize=4096)
def readings(cell: str) -> list[date]:
    """Every day that the cell could mean. Of two, the first has the day first."""
    text = _TIME.sub("", searchable(cell))
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)
    numbers = re.findall(r"\d+", text)
    months = [_months()[word] for word in re.findall(r"[a-z]{3,}", text) if word in _months()]
    if len(months) == 1 and len(numbers) == 2:
        text = f"{numbers[0]}.{months[0]}.{numbers[1]}"
    return possible_dates(re.sub(r"^(\d\d?([/.]) ?\d\d?\2 ?)(\d\d)$", r"\g<1>20\3", text))


def orders_shown(cells: Iterable[str]) -> set[DateOrder]:
    """A date such as 25/12/2027 shows which order its list uses."""
    clear = (each for each in cells if len(readings(each)) == 1)
    starts = [(int(found[1]), int(found[2])) for found in map(_YEAR_LAST.match, clear) if found]
    return {
        DateOrder.DAY_FIRST if first > second else DateOrder.MONTH_FIRST
        for first, second in starts
        if first != second
    }


def order_doubt(cell: str) -> Doubt:
    one, other = (date_text(each, "long") for each in readings(cell))
    return Doubt(
        tr("The date {date} can mean {one} or {other}.", date=quoted(cell), one=one, other=other),
        (
            Option(one, Choices(date_order=DateOrder.DAY_FIRST)),
            Option(other, Choices(date_order=DateOrder.MONTH_FIRST)),
        ),
    )


@cache
def _months() -> dict[str, int]:
    from babel.dates import get_month_names

    return {
        searchable(name).rstrip("."): number
        for language in ("sl", "fr", "es", "it", "de", "en")
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=language).items()
    }
