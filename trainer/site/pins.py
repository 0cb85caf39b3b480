"""A trainee's PIN, which keeps classmates out of their records in the app."""

import re

from trainer.errors import Malformed
from trainer.records import Records
from trainer.site.entries import Act
from trainer.site.keys import wrap
from trainer.site.ledger import record
from trainer.site.session import Session
from trainer.site.throttle import unlock


def check_pin(records: Records, trainee: str, pin: str) -> None:
    if wrapped := records.secrets.pin(trainee):
        unlock(records, trainee, wrapped, pin.strip(), "That PIN is wrong.")


def set_pin(records: Records, trainee: str, pin: str) -> None:
    """An empty PIN removes it."""
    if pin and not re.fullmatch("[0-9]{4,8}", pin):
        raise Malformed("A PIN is 4 to 8 digits.")
    records.secrets.set_pin(trainee, wrap(trainee.encode(), pin) if pin else None)


def clear_pin(records: Records, session: Session, trainee: str) -> None:
    with records.transaction():
        record(records, session, Act.PIN_CLEARED, trainee, trainee=trainee)
        records.secrets.set_pin(trainee, None)
        records.secrets.forget_wrong_tries(trainee)
