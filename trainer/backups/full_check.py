"""A full check: the database, the signed log, and the seal of every real exam."""

from typing import NamedTuple

from trainer.exams.attempts import all_attempts
from trainer.exams.chain import broken_seal
from trainer.i18n.formats import moment_text, number_text
from trainer.i18n.messages import tr, tr_plural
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
        if not self.faults:
            return tr("The check found no problems in the records.")
        return tr_plural(
            "The check found {count} problem in the records.",
            "The check found {count} problems in the records.",
            len(self.faults),
        )

    @property
    def details(self) -> str:
        return tr(
            "Audit log entries checked: {entries}. Exams checked: {exams}.",
            entries=number_text(self.entries),
            exams=number_text(self.exams),
        )


def check_records(records: Records) -> Checked:
    """Reads every row, and mends single ones. Raises `Damaged` if the database itself is."""
    check_file(records.folder / DATABASE_NAME)
    records.mend()
    faults = (
        [tr("Some records refer to other records that are missing.")]
        if records.merger.has_orphans()
        else []
    )
    if not Ledger(records).is_whole():
        faults.append(tr("Entries in the audit log were altered or removed."))
    names = records.trainees.labels()
    exams = [each for each in all_attempts(records) if not each.is_mock and each.is_accepted]
    faults += [
        tr(
            "Exam of {name} on {date}: {cause}",
            name=names[each.trainee],
            date=moment_text(each.started),
            cause=fault,
        )
        for each in exams
        if (fault := broken_seal(records, each.id))
    ]
    return Checked(
        faults, len(records.actions.all()), len(exams), records.merger.repairs().sentence
    )
