"""A full check: the database, the signed log, and the seal of every real exam."""

from typing import NamedTuple

from trainer.exams.attempts import all_attempts
from trainer.exams.chain import broken_seal
from trainer.i18n.formats import moment_text
from trainer.i18n.prose import counted
from trainer.records import Records
from trainer.records.copies import check_file
from trainer.records.folder import DATABASE_NAME
from trainer.site.ledger import Ledger


class Checked(NamedTuple):
    faults: list[str]
    entries: int
    exams: int
    repairs: str
    """A sentence on the damaged rows that these records have had, if any."""

    @property
    def sentence(self) -> str:
        if self.faults:
            return f"The check found {counted(len(self.faults), 'fault')} in the records."
        entries = counted(self.entries, "signed entry", "signed entries")
        exams = counted(self.exams, "exam")
        return f"The records are sound: the database, {entries} and the seals of {exams}."


def check_records(records: Records) -> Checked:
    """Reads every row, and mends single ones. Raises `Damaged` if the database itself is."""
    check_file(records.folder / DATABASE_NAME)
    records.mend()
    faults = ["Some records refer to others that are gone."] if records.merger.has_orphans() else []
    if not Ledger(records).is_whole():
        faults.append("Entries in the audit log have been altered or removed.")
    names = records.trainees.labels()
    exams = [each for each in all_attempts(records) if not each.is_mock and each.is_accepted]
    faults += [
        f"The exam of {names[each.trainee]} on {moment_text(each.started)}: {fault}."
        for each in exams
        if (fault := broken_seal(records, each.id))
    ]
    return Checked(
        faults, len(records.actions.all()), len(exams), records.merger.repairs().sentence
    )
