"""Whether a code is a genuine certificate that is in force. It needs no network."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from trainer.engine.notation import Json
from trainer.exams.certificates import Status, certificates, find_by_id, status_by_date
from trainer.exams.chain import broken_seal
from trainer.exams.codes import Claim, looks_like_a_code, read_code
from trainer.exams.site_keys import SiteKey, certifying_keys
from trainer.i18n.formats import date_text
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences
from trainer.records import Records
from trainer.site.entries import Act
from trainer.site.ledger import Ledger

_BLIND = Message(
    "This PC does not have the site's whole audit log, so it cannot tell if the certificate was "
    "revoked later."
)
_SAMPLE = Message("This certificate belongs to a sample class. It certifies nobody.")
_GENUINE = {
    Status.VALID: Message("Valid until {date}."),
    Status.EXPIRED: Message("Expired: the certificate was valid until {date}."),
    Status.REVOKED: Message("Revoked on {date}."),
}
_NOT_GENUINE = {
    Status.ALTERED: Message(
        "Altered: this code or its record was changed after the certificate was issued."
    ),
    Status.NOT_FOUND: (
        Message(
            "Not found: this PC has no certificate with that ID. "
            "Check the ID, or use the long code beside the QR code."
        )
    ),
    Status.UNKNOWN_SIGNER: (
        Message(
            "Unknown signer: this PC does not trust the key that signed this certificate. "
            "Ask the site that issued it for its public keys."
        )
    ),
}


class Verdict(NamedTuple):
    status: Status
    claim: Claim | None = None
    """Set when the signature holds."""
    signer: str = ""
    sees_revocations: bool = False
    revoked: date | None = None

    @property
    def sentence(self) -> str:
        claim = self.claim
        if claim is None:
            return _NOT_GENUINE[self.status]()
        facts = tr(
            "Certificate {id} is for {name}. Score: {correct} of {asked}. House: {house}. "
            "Signed by {signer} on {date}.",
            id=claim.id,
            name=claim.name,
            correct=claim.correct,
            asked=claim.asked,
            house=claim.house,
            signer=self.signer,
            date=date_text(claim.issued),
        )
        status = _GENUINE[self.status](date=date_text(self.revoked or claim.expires))
        return sentences(
            status, facts, tr("Exam: {name}.", name=claim.exam.label) if claim.exam else ""
        )

    @property
    def details(self) -> str:
        return tr("Rules version: {code}.", code=self.claim.rules_version) if self.claim else ""

    @property
    def caveats(self) -> list[str]:
        if self.claim is None:
            return []
        return [_SAMPLE()] * self.claim.is_sample + [_BLIND()] * (not self.sees_revocations)


def verify(
    typed: str, records: Records | None, today: date, others: Mapping[str, SiteKey] | None = None
) -> Verdict:
    """`typed` is a code, a link that ends in one, or a certificate's printed id.

    `others` are keys exported by another site, or by this site's other PC.
    """
    code = typed.rpartition("#")[2] if "://" in typed else typed
    if not looks_like_a_code(code):
        return _by_id(code, records, today) if records else Verdict(Status.NOT_FOUND)
    signed = read_code(code)
    if signed is None:
        return Verdict(Status.ALTERED)
    if records and signed.key in Ledger(records).keyring.keys:
        claim = signed.read_if_signed_by(Ledger(records).keyring.keys[signed.key].public)
        if claim is None:
            return Verdict(Status.ALTERED)
        # Whoever has left office still knows their key, so only what it signed before counts.
        own = certifying_keys(records).get(signed.key)
        is_covered = own and own.covers(claim.id, code)
        return _by_own_log(claim, records, today) if is_covered else Verdict(Status.UNKNOWN_SIGNER)
    if key := (others or {}).get(signed.key):
        if (claim := signed.read_if_signed_by(key.public)) is None:
            return Verdict(Status.ALTERED)
        if key.covers(claim.id, code):
            signer = tr("{supervisor} of {site}", supervisor=key.supervisor, site=key.site)
            return Verdict(status_by_date(claim.expires, today), claim, signer)
    return Verdict(Status.UNKNOWN_SIGNER)


def write_verdict(verdict: Verdict) -> Json:
    value: Json = {"status": verdict.status.value}
    if claim := verdict.claim:
        value |= {
            "id": claim.id,
            "name": claim.name,
            "house": claim.house,
            "rules_version": claim.rules_version,
            "correct": claim.correct,
            "asked": claim.asked,
            "issued": claim.issued.isoformat(),
            "expires": claim.expires.isoformat(),
            "signer": verdict.signer,
            "sample": claim.is_sample,
            "sees_revocations": verdict.sees_revocations,
            "exam": claim.exam and claim.exam.label,
            "exam_kind": "adaptive" if claim.exam and claim.exam.is_adaptive else "fixed",
        }
    return value


def _by_id(typed: str, records: Records, today: date) -> Verdict:
    if (issued := find_by_id(certificates(records), typed)) is None:
        return Verdict(Status.NOT_FOUND)
    found = issued.certificate
    key = Ledger(records).about(found.id)[0].key
    claim = Claim(key, *(getattr(found, name) for name in Claim._fields[1:]))
    return _by_own_log(claim, records, today)


def _by_own_log(claim: Claim, records: Records, today: date) -> Verdict:
    ledger = Ledger(records)
    keyring = ledger.keyring
    if ledger.tampered(claim.id):
        return Verdict(Status.ALTERED)
    entries = {entry.kind: entry for entry in ledger.about(claim.id)}
    signer, is_on_record = keyring.name_of(claim.key), Act.CERTIFICATE_ISSUED in entries
    if revocation := entries.get(Act.CERTIFICATE_REVOKED):
        return Verdict(Status.REVOKED, claim, signer, True, revocation.when.date())
    if is_on_record and broken_seal(records, entries[Act.CERTIFICATE_ISSUED].body["sitting"]):
        return Verdict(Status.ALTERED)
    return Verdict(
        status_by_date(claim.expires, today), claim, signer, is_on_record and ledger.is_whole()
    )
