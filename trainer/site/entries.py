"""One entry of the signed log: its kinds, and what its signature covers."""

import hashlib
import json
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from trainer.engine.notation import Json
from trainer.i18n.messages import tr
from trainer.records.actions import ActionRow
from trainer.records.store import compact, moment_of
from trainer.site.keys import is_signed

EDITS = "edits"
"""The key, in an entry's body, of the digests of the details and PINs that it signs."""
_SIGNED_COLUMNS = ActionRow._fields.index("signature")


class Act(StrEnum):
    """Stored and signed, so a value never changes."""

    SITE_FOUNDED = "site-founded"
    SITE_NAMED = "site-named"
    LOGO_SET = "logo-set"
    POLICY_SET = "policy-set"
    VERIFIER_EXPORTED = "verifier-exported"
    HOUSE_SET = "house-set"
    HOUSE_SAVED = "house-saved"
    HOUSE_REMOVED = "house-removed"
    BLUEPRINT_SAVED = "blueprint-saved"
    EXAM_REMOVED = "exam-removed"
    DEFAULT_EXAM_SET = "default-exam-set"
    SUPERVISOR_ADDED = "supervisor-added"
    SUPERVISOR_DISABLED = "supervisor-disabled"
    SUPERVISOR_ENABLED = "supervisor-enabled"
    KEY_ENDORSED = "key-endorsed"
    PASSWORD_CHANGED = "password-changed"
    PASSWORD_RECOVERED = "password-recovered"
    ENTRIES_ACCEPTED = "entries-accepted"
    PIN_CLEARED = "pin-cleared"
    PINS_ISSUED = "pins-issued"
    LICENCE_SET = "licence-set"
    EARLIER_RECORD_SET = "earlier-record-set"
    TABLE_TEST_RECORDED = "table-test-recorded"
    TABLE_TEST_WITHDRAWN = "table-test-withdrawn"
    CLASS_EXAM_OPENED = "class-exam-opened"
    CLASS_EXAM_CLOSED = "class-exam-closed"
    CANDIDATE_ADMITTED = "candidate-admitted"
    SITTING_STARTED = "sitting-started"
    SITTING_RESUMED = "sitting-resumed"
    SITTING_REOPENED = "sitting-reopened"
    SITTING_FINISHED = "sitting-finished"
    SITTING_VOIDED = "sitting-voided"
    SITTING_REDATED = "sitting-redated"
    DATE_CONFIRMED = "date-confirmed"
    TIME_GRANTED = "time-granted"
    TRY_GRANTED = "try-granted"
    DISPUTE_RULED = "dispute-ruled"
    TABLE_TEST_FAILED = "table-test-failed"
    CERTIFICATE_ISSUED = "certificate-issued"
    CERTIFICATE_REVOKED = "certificate-revoked"
    COURSE_SAVED = "course-saved"
    COURSE_REMOVED = "course-removed"
    HOME_RESULTS_IMPORTED = "home-results-imported"
    GOAL_SET = "goal-set"
    GOAL_REMOVED = "goal-removed"
    NOTE_ADDED = "note-added"
    DETAILS_JOINED = "details-joined"
    EDITS_SIGNED = "edits-signed"
    EDITS_DISMISSED = "edits-dismissed"
    TRAINEES_ADDED = "trainees-added"
    TRAINEE_CHANGED = "trainee-changed"
    TRAINEES_JOINED = "trainees-joined"
    TRAINEE_ERASED = "trainee-erased"


class Entry(NamedTuple):
    id: str
    when: datetime
    kind: str
    subject: str
    trainee: str | None
    revision: int
    body: Json
    words: Json
    """Names and notes. Empty once they are erased."""
    key: str

    def said(self, name: str) -> str:
        return str(self.words.get(name, erased_text()))


def erased_text() -> str:
    # Translators: shown in place of a name or a note after personal data was deleted.
    return tr("(deleted)")


def signed_bytes(row: ActionRow) -> bytes:
    return compact(["dealer-trainer action 1", *row[:_SIGNED_COLUMNS]]).encode()


def fingerprint(row: ActionRow) -> str:
    """For one entry to name another, which an id cannot do safely since anyone can reuse it."""
    return hashlib.sha256(signed_bytes(row)).hexdigest()[:32]


def words_digest(words: str) -> str:
    return hashlib.sha256(words.encode()).hexdigest()


def is_intact(row: ActionRow, public: bytes) -> bool:
    """Words may be erased, but not changed."""
    if row.words is not None and words_digest(row.words) != row.words_digest:
        return False
    return is_signed(public, signed_bytes(row), row.signature)


def entry_from_row(row: ActionRow) -> Entry:
    """For a row that is intact."""
    return Entry(
        row.id,
        moment_of(row.at, row.utc_offset),
        row.kind,
        row.subject,
        row.trainee,
        row.revision,
        json.loads(row.body),
        json.loads(row.words or "{}"),
        row.key,
    )
