"""An exam's date: noticing a wrong one before sign-off, and correcting it in the log."""

from datetime import date

from trainer.base.errors import Malformed, Refused
from trainer.base.names import clean_note
from trainer.exams.attempts import Attempt, find_attempt
from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.site.dates import EARLIEST_DAY, LONGEST_PAUSE, TIME_ZONE_SLACK, check_today
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session


def doubt_about_date(attempt: Attempt, today: date) -> str | None:
    """Why the exam's date looks wrong. A supervisor settles it with `correct_date`."""
    day = attempt.started.date()
    if day - today > TIME_ZONE_SLACK:
        return tr("The date of this exam is {date}, which is in the future.", date=date_text(day))
    if today - day > LONGEST_PAUSE and not attempt.is_redated:
        return tr("The date of this exam is {date}, which is a long time ago.", date=date_text(day))
    return None


def correct_date(records: Records, session: Session, sitting: str, day: date, reason: str) -> None:
    """A certificate with the old date is revoked, and the pass can then be signed off again."""
    words = {"reason": clean_note(reason)}
    check_today(records)
    if not EARLIEST_DAY <= day <= records.clock.today():
        raise Malformed(tr("Choose a date from {date} to today.", date=date_text(EARLIEST_DAY)))
    with records.transaction():
        attempt = find_attempt(records, sitting)
        if attempt.is_mock:
            raise Refused(tr("Only the date of a real exam can be corrected."))
        body: dict[str, object] = {"day": day.isoformat()}
        old, kind = attempt.certificate, Act.CERTIFICATE_REVOKED
        is_revoked = old and any(each.kind == kind for each in Ledger(records).about(old))
        if old and not is_revoked and day != attempt.started.date():
            record(records, session, kind, old, words=words, trainee=attempt.trainee)
            body["withdrawn"] = old
        kind = Act.SITTING_REDATED
        record(records, session, kind, sitting, body, words=words, trainee=attempt.trainee)
