"""A trainee's PIN, which keeps classmates out of their records in the app."""

import re

from trainer.errors import Malformed
from trainer.records import Records
from trainer.records.secrets import Secret
from trainer.site.entries import Act
from trainer.site.keys import wrap
from trainer.site.ledger import record
from trainer.site.session import Session
from trainer.site.throttle import unlock


def check_pin(records: Records, trainee: str, pin: str) -> None:
    if records.secrets.has_pin(trainee):
        unlock(records, trainee, Secret.PIN, pin.strip(), "That PIN is wrong.")


def set_pin(records: Records, trainee: str, pin: str) -> None:
    """An empty PIN removes it."""
    if not pin:
        records.secrets.forget(trainee, Secret.PIN)
    elif re.fullmatch("[0-9]{4,8}", pin):
        records.secrets.set(trainee, Secret.PIN, wrap(trainee.encode(), pin))
    else:
        raise Malformed("A PIN is 4 to 8 digits.")


def clear_pin(records: Records, session: Session, trainee: str) -> None:
    with records.transaction():
        record(records, session, Act.PIN_CLEARED, trainee, trainee=trainee)
        records.secrets.forget(trainee, Secret.PIN)
        records.secrets.forget(trainee, Secret.FAILURES)
