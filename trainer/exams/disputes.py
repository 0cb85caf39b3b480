"""A trainee contests a question, and a supervisor rules on it as inspector."""

from datetime import datetime
from typing import NamedTuple

from trainer.base.errors import Refused
from trainer.base.names import clean_note
from trainer.exams.attempts import find_attempt
from trainer.exams.chain import given_answers
from trainer.i18n.messages import tr, tr_context
from trainer.records import Records
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session


class Ruling(NamedTuple):
    is_credited: bool
    note: str
    supervisor: str


class Dispute(NamedTuple):
    id: str
    raised: datetime
    sitting: str
    trainee: str
    position: int
    reason: str
    ruling: Ruling | None

    @property
    def state(self) -> str:
        if self.ruling is None:
            return tr_context("dispute", "Open")
        return tr("Marked as correct") if self.ruling.is_credited else tr("Kept as wrong")


def disputes(records: Records, sitting: str | None = None) -> list[Dispute]:
    """Oldest first."""
    ledger, rulings = Ledger(records), dict[str, Ruling]()
    for entry in ledger.of_kinds(Act.DISPUTE_RULED):
        ruling = Ruling(
            entry.body["credited"], entry.said("note"), ledger.keyring.name_of(entry.key)
        )
        rulings.setdefault(entry.subject, ruling)
    return [Dispute(*row, rulings.get(row.id)) for row in records.sittings.disputes(sitting)]


def contest(records: Records, sitting: str, position: int, reason: str) -> None:
    reason = clean_note(reason)
    with records.transaction():
        attempt, given = (
            find_attempt(records, sitting),
            given_answers(records, sitting).get(position),
        )
        if attempt.is_mock or attempt.result is None:
            raise Refused(tr("You can dispute a question only in a real exam that is finished."))
        if not 1 <= position <= attempt.asked or (given and given.is_right):
            raise Refused(tr("You can dispute only a question that was marked as wrong."))
        if any(each.position == position for each in records.sittings.disputes(sitting)):
            raise Refused(tr("This question already has a dispute."))
        records.sittings.add_dispute(sitting, attempt.trainee, position, reason)


def rule(records: Records, session: Session, dispute: Dispute, note: str, *, credit: bool) -> None:
    body = {"sitting": dispute.sitting, "position": dispute.position, "credited": credit}
    words = {"note": clean_note(note, "note")}
    with records.transaction():
        if Ledger(records).about(dispute.id):
            raise Refused(tr("This dispute is already decided. The decision is final."))
        record(
            records,
            session,
            Act.DISPUTE_RULED,
            dispute.id,
            body,
            words=words,
            trainee=dispute.trainee,
        )
