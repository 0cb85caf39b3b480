"""Notices a PC whose date cannot be right, by comparing it with the dates in the log."""

from calendar import monthrange
from contextlib import suppress
from datetime import date, timedelta

from trainer.base.errors import Refused
from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.store import moment_of, new_id
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session

EARLIEST_DAY = date(2025, 1, 1)
"""Dealer Trainer did not exist before this. A PC with a flat battery often starts earlier."""
LONGEST_PAUSE = timedelta(days=200)
"""Well under a year, so that a wrong year is always noticed."""
TIME_ZONE_SLACK = timedelta(days=2)


def doubt_about_today(records: Records) -> str | None:
    """Why this PC's date looks wrong, unless a supervisor has confirmed it."""
    today, believed = records.clock.today(), _last_believed_day(records)
    if _can_follow(believed, today):
        return None
    said = tr("The date on this PC is {date}.", date=date_text(today))
    if believed is None:
        doubt = tr("That is before Dealer Trainer was made.")
    else:
        doubt = tr("A supervisor last used these records on {date}.", date=date_text(believed))
    return f"{said} {doubt}"


def check_today(records: Records) -> None:
    if doubt := doubt_about_today(records):
        raise Refused(
            tr("{cause} Correct the date on this PC, or confirm that it is correct.", cause=doubt)
        )


def confirm_today(records: Records, session: Session) -> None:
    record(records, session, Act.DATE_CONFIRMED, new_id())


def _last_believed_day(records: Records) -> date | None:
    """Follows the log, passing over entries that were made while a date was wrong."""
    keyring, believed = Ledger(records).keyring, None
    for row in records.actions.all():
        # Checking every signature would be slow, and a false entry can only cause a question.
        if row.key not in keyring.keys:
            continue
        with suppress(ValueError, OverflowError):
            day = moment_of(row.at, row.utc_offset).date()
            if row.kind == Act.DATE_CONFIRMED and keyring.vouches_for(row):
                believed = day
            elif _can_follow(believed, day):
                believed = max(believed or day, day)
    return believed


def _can_follow(believed: date | None, day: date) -> bool:
    if believed is None:
        return day >= EARLIEST_DAY
    return -TIME_ZONE_SLACK <= day - believed <= LONGEST_PAUSE


def months_later(day: date, months: int) -> date:
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
