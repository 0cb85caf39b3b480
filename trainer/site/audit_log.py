"""The log in words, with any entry that does not hold marked."""

from datetime import datetime
from typing import NamedTuple

from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr
from trainer.i18n.prose import labelled
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.records.actions import ActionRow
from trainer.site.admissions import admission_behind
from trainer.site.change_text import changes_by_entry
from trainer.site.entries import Act, Entry, entry_from_row, fingerprint
from trainer.site.entry_text import entry_details, entry_text
from trainer.site.keyring import Keyring
from trainer.site.ledger import Ledger


class LogLine(NamedTuple):
    when: datetime | None
    supervisor: str
    words: str
    fault: str = ""
    acceptable: str = ""
    """The fingerprint of an entry that would count if a supervisor accepted it."""
    is_unaccepted: bool = False
    details: str = ""
    trainee: str | None = None

    def __str__(self) -> str:
        return (
            f"{self.supervisor}, {date_text(self.when.date()) if self.when else ''}: {self.words}"
        )


def audit_log(records: Records, drills: Drills | None = None) -> list[LogLine]:
    """Newest first. With `drills`, an entry that saved settings also says what it changed."""
    keyring, rows = Ledger(records).keyring, records.actions.all()
    names = records.trainees.labels()
    named = (row for row in reversed(rows) if row.kind == Act.SITE_NAMED and keyring.is_intact(row))
    names |= {f"{row.subject} {row.key}": entry_from_row(row).body["name"] for row in named}
    present = {None, *(row.id for row in rows)}
    changes = changes_by_entry(records, drills) if drills else {}
    lines = ((row, _line(row, keyring, names, row.previous in present)) for row in reversed(rows))
    return [
        line._replace(
            words=labelled(line.words, changes[row.id]) if changes.get(row.id) else line.words,
            trainee=row.trainee,
        )
        for row, line in lines
    ]


def _line(row: ActionRow, keyring: Keyring, names: dict[str, str], follows_on: bool) -> LogLine:
    signer = keyring.name_of((admission_behind(row) or row).key)
    if not keyring.is_intact(row):
        return LogLine(
            None,
            signer,
            tr("Entry of the type {kind}", kind=row.kind),
            tr("Altered. This entry does not count."),
        )
    entry = entry_from_row(row)
    line = LogLine(entry.when, signer, _text(entry, keyring, names), details=entry_details(entry))
    if keyring.vouches_for(row):
        return line._replace(fault="" if follows_on else tr("The previous entry is missing."))
    if row.key in keyring.keys and not keyring.keys[row.key].role.may_sign(row.kind):
        return line._replace(fault=tr("Not allowed for this role. This entry does not count."))
    can_accept = row.kind == Act.SITE_FOUNDED or row.key in keyring.keys
    return line._replace(
        fault=tr("Not accepted on this PC"),
        is_unaccepted=True,
        acceptable=fingerprint(row) * can_accept,
    )


def _text(entry: Entry, keyring: Keyring, names: dict[str, str]) -> str:
    supervisor = keyring.supervisors.get(entry.subject)
    about = {
        "site": names.get(f"{entry.id} {entry.key}", ""),
        "supervisor": supervisor.name if supervisor else entry.body.get("name", tr("(unknown)")),
    }
    if entry.trainee in names:
        about["trainee"] = names[entry.trainee]
    return entry_text(entry, about)
