"""A supervisor's notes on a trainee. The trainee does not see them in the app."""

from datetime import datetime
from typing import NamedTuple

from trainer.base.errors import Refused
from trainer.base.names import clean_note
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session


class Note(NamedTuple):
    when: datetime
    supervisor: str
    text: str


def add_note(records: Records, session: Session, trainee: str, text: str) -> None:
    if records.trainees.get(trainee).is_erased:
        raise Refused(tr("The personal data of this person was deleted. You cannot add a note."))
    words = {"note": clean_note(text, "note")}
    record(records, session, Act.NOTE_ADDED, trainee, words=words, trainee=trainee)


def notes_on(records: Records, trainee: str) -> list[Note]:
    """Oldest first."""
    ledger = Ledger(records)
    return [
        Note(entry.when, ledger.keyring.name_of(entry.key), entry.said("note"))
        for entry in ledger.of_kinds(Act.NOTE_ADDED, trainee=trainee)
    ]
