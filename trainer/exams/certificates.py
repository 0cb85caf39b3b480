"""Signing off a pass, and the certificates that the log holds."""

import os
from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from trainer.base.errors import Malformed, Refused
from trainer.base.names import clean_note
from trainer.engine.notation import Json
from trainer.exams.attempts import Attempt, candidate_of, find_attempt
from trainer.exams.certificate import Certificate, ExamName
from trainer.exams.chain import broken_seal, standing_links
from trainer.exams.codes import Claim, certificate_id, write_code
from trainer.exams.dating import doubt_about_date
from trainer.exams.table_tests import deciding_test, table_test_in, table_tests, why_not_sign_off
from trainer.i18n.messages import tr, tr_context
from trainer.i18n.prose import quoted
from trainer.records import Records
from trainer.records.house_versions import code_of
from trainer.records.people import Trainee
from trainer.site.dates import check_today, months_later
from trainer.site.entries import Act, Entry
from trainer.site.ledger import Ledger, record
from trainer.site.policy import site_policy
from trainer.site.session import Session
from trainer.site.settings import the_site


class Status(StrEnum):
    VALID = "valid"
    EXPIRED = "expired"
    REVOKED = "revoked"
    ALTERED = "altered"
    UNKNOWN_SIGNER = "unknown signer"
    NOT_FOUND = "not found"

    @property
    def label(self) -> str:
        return {
            Status.VALID: tr_context("certificate", "Valid"),
            Status.EXPIRED: tr_context("certificate", "Expired"),
            Status.REVOKED: tr_context("certificate", "Revoked"),
            Status.ALTERED: tr_context("certificate", "Altered"),
            Status.UNKNOWN_SIGNER: tr_context("certificate", "Unknown signer"),
            Status.NOT_FOUND: tr_context("certificate", "Not found"),
        }[self]


class Issued(NamedTuple):
    certificate: Certificate
    trainee: str
    sitting: str
    status: Status
    revocation: Entry | None
    house_version: str

    @property
    def is_printable(self) -> bool:
        """In force, and its holder not erased."""
        return self.status is Status.VALID and bool(self.certificate.code)


def status_by_date(expires: date, today: date) -> Status:
    return Status.VALID if today <= expires else Status.EXPIRED


def sign_off(
    records: Records, session: Session, sitting: str, *, under_new_name: bool = False
) -> str:
    """Issue a certificate and return its id.

    It has the name that the exam began under, unless the supervisor vouches for a new one.
    """
    check_today(records)
    with records.transaction():
        attempt = find_attempt(records, sitting)
        if not attempt.is_mock and (fault := broken_seal(records, sitting)):
            raise Refused(tr("This exam cannot be signed off. {cause}", cause=fault))
        if not attempt.awaits_sign_off:
            raise Refused(tr("Only a real exam that was passed can be signed off, and only once."))
        if attempt.overlaps:
            raise Refused(
                tr("This trainee had two exams open at the same time. Void one of them first.")
            )
        if doubt := doubt_about_date(attempt, records.clock.today()):
            raise Refused(tr("{cause} Correct or confirm the date on the Exams page.", cause=doubt))
        test = deciding_test(table_tests(records, attempt.trainee), attempt)
        if lacking := why_not_sign_off(test, site_policy(records)):
            raise Refused(lacking)
        id_ = certificate_id(os.urandom(8))
        holder = records.trainees.get(attempt.trainee)
        if not under_new_name:
            holder = candidate_of(attempt, holder)
        body, words = _contents(records, session, attempt, holder, id_)
        if test:
            body |= {"table_test": test.day.isoformat(), "table_test_id": test.id}
            words |= {"assessor": test.assessor, "rank": test.rank}
        record(
            records,
            session,
            Act.CERTIFICATE_ISSUED,
            id_,
            body,
            words=words,
            trainee=attempt.trainee,
        )
    return id_


def sign_off_all(
    records: Records,
    session: Session,
    sittings: Sequence[str],
    *,
    under_new_name: bool = False,
) -> list[Issued]:
    """All or none. A refusal says whose exam is in the way."""
    if not sittings:
        raise Malformed(tr("Select at least one passed exam."))
    check_today(records)
    ids = []
    with records.transaction():
        for sitting in sittings:
            try:
                ids.append(sign_off(records, session, sitting, under_new_name=under_new_name))
            except Refused as refusal:
                name = records.trainees.get(find_attempt(records, sitting).trainee).label
                raise Refused(f"{name}: {refusal}") from None
    return [each for each in certificates(records) if each.certificate.id in ids]


def revoke(records: Records, session: Session, id_: str, reason: str) -> None:
    words = {"reason": clean_note(reason)}
    with records.transaction():
        issued = pick(certificates(records), id_)
        if issued.revocation:
            raise Refused(tr("This certificate is already revoked."))
        record(
            records,
            session,
            Act.CERTIFICATE_REVOKED,
            issued.certificate.id,
            words=words,
            trainee=issued.trainee,
        )


def certificates(records: Records, trainee: str | None = None) -> list[Issued]:
    """Oldest first. One whose entries are altered is left out, since it proves nothing."""
    ledger, today = Ledger(records), records.clock.today()
    entries = ledger.of_kinds(Act.CERTIFICATE_ISSUED, Act.CERTIFICATE_REVOKED, trainee=trainee)
    altered = ledger.tampered(*(entry.subject for entry in entries))
    revocations = {
        entry.subject: entry for entry in entries if entry.kind == Act.CERTIFICATE_REVOKED
    }
    found, page = [], site_policy(records).checking_page
    for entry in entries:
        if entry.kind == Act.CERTIFICATE_ISSUED and entry.subject not in altered:
            certificate = _read_certificate(entry, ledger.keyring.name_of(entry.key), page)
            revocation = revocations.get(entry.subject)
            status = Status.REVOKED if revocation else status_by_date(certificate.expires, today)
            sitting, version = entry.body["sitting"], entry.body["version"]
            found.append(
                Issued(certificate, entry.trainee or "", sitting, status, revocation, version)
            )
    return found


def find_by_id(found: Sequence[Issued], typed: str) -> Issued | None:
    """Spaces, hyphens and the case of letters do not matter."""
    wanted = "".join(filter(str.isalnum, typed.upper()))
    return next((each for each in found if each.certificate.id.replace("-", "") == wanted), None)


def pick(found: Sequence[Issued], id_: str) -> Issued:
    if issued := find_by_id(found, id_):
        return issued
    raise Refused(tr("There is no certificate {id}.", id=quoted(id_)))


def _contents(
    records: Records, session: Session, attempt: Attempt, trainee: Trainee, id_: str
) -> tuple[Json, Json]:
    assert attempt.result
    score = attempt.result.overall
    claim = Claim(
        key=session.signer.id,
        id=id_,
        rules_version=code_of(attempt.house_version),
        issued=records.clock.today(),
        # From the exam, so that a late sign-off cannot stretch what the exam showed.
        expires=months_later(attempt.started.date(), attempt.blueprint.valid_months),
        correct=score.correct,
        asked=score.asked,
        is_sample=records.actions.are_a_sample(),
        name=trainee.name,
        house=records.houses.get(attempt.house_version).name,
        exam=ExamName(attempt.blueprint.name, bool(attempt.blueprint.adaptive)),
    )
    body = {
        "sitting": attempt.id,
        "finish": standing_links(records, attempt.id)[-1].id,
        "site": the_site(records).name,
        "house": claim.house,
        "version": attempt.house_version,
        "score": [score.correct, score.asked, score.needed],
        "days": [day.isoformat() for day in (attempt.started.date(), claim.issued, claim.expires)],
        "sample": claim.is_sample,
        "exam": claim.exam,
    }
    code = write_code(claim, session.signer)
    return body, {"name": trainee.name, "staff_id": trainee.staff_id, "code": code}


def _read_certificate(entry: Entry, supervisor: str, checking_page: str) -> Certificate:
    body = entry.body
    (correct, asked, needed), (examined, issued, expires) = (
        body["score"],
        map(date.fromisoformat, body["days"]),
    )
    return Certificate(
        id=entry.subject,
        site=body["site"],
        name=entry.said("name"),
        staff_id=entry.words.get("staff_id"),
        house=body["house"],
        rules_version=code_of(body["version"]),
        correct=correct,
        asked=asked,
        needed=needed,
        examined=examined,
        issued=issued,
        expires=expires,
        supervisor=supervisor,
        table_test=table_test_in(entry) if "table_test" in body else None,
        code=entry.words.get("code", ""),
        is_sample=body["sample"],
        checking_page=checking_page,
        exam=ExamName(*body["exam"]) if "exam" in body else None,
    )
