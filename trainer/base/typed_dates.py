"""Reads a date that someone typed. A date that could mean two days is never guessed."""

import re
from contextlib import suppress
from datetime import date

from trainer.base.errors import Malformed
from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted

_DATE = re.compile(r"([0-9]{1,4}) *([-/.]) *([0-9]{1,2}) *\2 *([0-9]{1,4})\.?")
YEARS = range(1900, 2200)


def possible_dates(typed: str) -> list[date]:
    """Every day that the text could mean. Dates with dots never put the month first."""
    if not (match := _DATE.fullmatch(typed.strip())):
        return []
    first, second, third = map(int, match.group(1, 3, 4))
    orders = [(first, second, third), (third, second, first)]
    if match[2] != ".":
        orders.append((third, first, second))
    found = []
    for year, month, day in orders:
        with suppress(ValueError):
            if year in YEARS:
                found.append(date(year, month, day))
    return list(dict.fromkeys(found))


def read_date(typed: str) -> date:
    match possible_dates(typed):
        case [day]:
            return day
        case [one, other]:
            raise Malformed(
                tr(
                    "{typed} can mean {one} or {other}. "
                    "Type the year first, as in {example}, or use the calendar.",
                    typed=quoted(typed),
                    one=date_text(one, "long"),
                    other=date_text(other, "long"),
                    example=one.isoformat(),
                )
            )
    if not typed.strip():
        raise Malformed(tr("Type a date, or choose one from the calendar."))
    raise Malformed(
        tr(
            "{typed} is not a date. Type the year, month and day, as in 2027-01-15, "
            "or use the calendar.",
            typed=quoted(typed),
        )
    )
