"""The log in words, with any entry that does not hold marked."""

from datetime import datetime
from typing import NamedTuple

from trainer.i18n.formats import date_text
from trainer.records import Records
from trainer.records.actions import ActionRow
from trainer.site.entries import ERASED, Act, Entry, entry_from_row, fingerprint
from trainer.site.keyring import Keyring
from trainer.site.ledger import Ledger

NOT_ACCEPTED = "Not accepted here"

_WORDS = {
    Act.SITE_FOUNDED: "Set up the site {site}, with the key {key}",
    Act.SITE_NAMED: "Named the site {name}",
    Act.LOGO_SET: "Changed the logo",
    Act.HOUSE_SET: "{confirmed} the house {name}, rules {version:.8}",
    Act.HOUSE_SAVED: "Saved the house {name}, rules {version:.8}",
    Act.HOUSE_REMOVED: "Removed the house {name}",
    Act.BLUEPRINT_SAVED: "Saved the exam blueprint",
    Act.SUPERVISOR_ADDED: "Added the supervisor {other}",
    Act.SUPERVISOR_DISABLED: "Disabled the supervisor {other}",
    Act.SUPERVISOR_ENABLED: "Enabled the supervisor {other}",
    Act.KEY_ENDORSED: "Endorsed a new key and password for {other}",
    Act.PASSWORD_CHANGED: "Changed their password",
    Act.PASSWORD_RECOVERED: "Used their recovery code",
    Act.ENTRIES_ACCEPTED: "Accepted entries that came from elsewhere",
    Act.PIN_CLEARED: "Cleared the PIN of {who}",
    Act.SITTING_STARTED: "Started an exam for {who}",
    Act.SITTING_RESUMED: "Resumed the exam of {who}",
    Act.SITTING_FINISHED: "The exam of {who} was handed in, under this key",
    Act.SITTING_VOIDED: "Voided the exam of {who}: {reason}",
    Act.SITTING_REDATED: "Corrected the date of the exam of {who} to {day}: {reason}",
    Act.DATE_CONFIRMED: "Confirmed that the date on the PC was right",
    Act.TIME_GRANTED: "Gave {who} {minutes} min extra: {reason}",
    Act.TRY_GRANTED: "Gave {who} another try: {reason}",
    Act.DISPUTE_RULED: "{credited} question {position} for {who}: {note}",
    Act.TABLE_TEST_FAILED: "Recorded a failed table test for {who}",
    Act.CERTIFICATE_ISSUED: "Issued certificate {subject} to {who}",
    Act.CERTIFICATE_REVOKED: "Revoked certificate {subject} of {who}: {reason}",
    Act.GOAL_SET: "Set a goal of {count} questions at {percent}% by {due}",
    Act.GOAL_REMOVED: "Removed a goal",
    Act.NOTE_ADDED: "Wrote a note on {who}",
    Act.DETAILS_JOINED: "Combined the details of the two profiles of {who}",
    Act.EDITS_SIGNED: "Signed the names and PINs that were saved on this PC",
    Act.EDITS_DISMISSED: "Dismissed unsigned changes to {who}",
    Act.TRAINEES_ADDED: "Added to the roster: {count} new, {changed} changed",
    Act.TRAINEE_CHANGED: "{change} {who}",
    Act.TRAINEES_JOINED: "Joined two profiles of {who}",
    Act.TRAINEE_ERASED: "Erased a leaver's personal details",
}
_FLAG_WORDS = {"confirmed": ("Chose", "Confirmed"), "credited": ("Upheld the mark on", "Credited")}


class LogLine(NamedTuple):
    when: datetime | None
    supervisor: str
    words: str
    fault: str = ""
    acceptable: str = ""
    """The fingerprint of an entry that would count if a supervisor accepted it."""

    def __str__(self) -> str:
        return (
            f"{self.supervisor}, {date_text(self.when.date()) if self.when else ''}: {self.words}"
        )


class _Details(dict[str, object]):
    def __missing__(self, name: str) -> str:
        return ERASED


def audit_log(records: Records) -> list[LogLine]:
    """Newest first."""
    keyring, rows = Ledger(records).keyring, records.actions.all()
    names = records.trainees.labels()
    named = (row for row in reversed(rows) if row.kind == Act.SITE_NAMED and keyring.is_intact(row))
    names |= {f"{row.subject} {row.key}": entry_from_row(row).body["name"] for row in named}
    present = {None, *(row.id for row in rows)}
    return [_line(row, keyring, names, row.previous in present) for row in reversed(rows)]


def _line(row: ActionRow, keyring: Keyring, names: dict[str, str], follows_on: bool) -> LogLine:
    signer = keyring.name_of(row.key)
    if not keyring.is_intact(row):
        return LogLine(None, signer, f"An entry of the kind {row.kind}", "Altered, and ignored")
    entry = entry_from_row(row)
    line = LogLine(entry.when, signer, _words(entry, keyring, names))
    if keyring.vouches_for(row):
        return line._replace(fault="" if follows_on else "The entry before is missing")
    can_accept = row.kind == Act.SITE_FOUNDED or row.key in keyring.keys
    return line._replace(fault=NOT_ACCEPTED, acceptable=fingerprint(row) * can_accept)


def _words(entry: Entry, keyring: Keyring, names: dict[str, str]) -> str:
    if entry.kind not in _WORDS:
        return f"An entry from a newer Dealer Trainer ({entry.kind}). Update this PC to read it."
    details = _Details(entry.body | entry.words, subject=entry.subject, key=entry.key)
    details["site"] = names.get(f"{entry.id} {entry.key}", "")
    details |= {
        flag: words[entry.body[flag]] for flag, words in _FLAG_WORDS.items() if flag in entry.body
    }
    if entry.trainee in names:
        details["who"] = names[entry.trainee]
    other = keyring.supervisors.get(entry.subject)
    details["other"] = other.name if other else entry.body.get("name", "of another site")
    return _WORDS[Act(entry.kind)].format_map(details)
