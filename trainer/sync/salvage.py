"""Adding what can still be read from damaged records to a backup, and saying what could not."""

from pathlib import Path

from trainer.backups.schedule import every_backup
from trainer.base.this_pc import this_pc
from trainer.i18n.prose import counted, listed
from trainer.records import Records
from trainer.records.folder import DATABASE_NAME
from trainer.records.mending import Repairs
from trainer.records.preferences import THIS_PC
from trainer.records.salvage import Salvaged, carry_over, mend_copy, mend_references, salvage
from trainer.site.identities import apply_joins_and_erasures
from trainer.site.ledger import OWN_SITE, Ledger
from trainer.site.wrappings import shred_old_wrappings

_TABLES_BY_SUBJECT = {
    "trainees": {"trainees", "trainee_details"},
    "PINs": {"pins"},
    "house rules": {"house_versions"},
    "answers": {"runs", "answers", "answer_details"},
    "exams": {"sittings", "sitting_questions", "sitting_links", "disputes"},
    "signed entries": {"actions", "words"},
}
_CHECK_THE_LOG = (
    "A supervisor should check the audit log, and repeat any sign-off, revocation or erasure "
    "that is missing or altered."
)


def salvage_into(backup: Records, damaged: Path, folder: Path) -> list[str]:
    """`backup` is a scratch copy, and `folder` the data folder. Returns sentences for the user."""
    file, site = backup.folder / DATABASE_NAME, Ledger(backup).site
    found = salvage(damaged, backup.folder / "salvaged.sqlite")
    if not backup.is_empty() and found.is_a_sample not in (None, backup.actions.are_a_sample()):
        return ["Nothing was carried over, because a sample class never mixes with real records."]
    added = carry_over(found.file, file)
    set_aside = mend_copy(file, (each.file for each in every_backup(folder)))
    set_aside += mend_references(file, exams_too=not this_pc(folder).place)
    with backup.transaction():
        if site:
            backup.preferences.set(THIS_PC, OWN_SITE, site)
        _derive_state(backup, found)
    said = [_carried(added), Repairs(0, set_aside).sentence, _losses(found)]
    if _TABLES_BY_SUBJECT["signed entries"] & set(found.broken) or not Ledger(backup).is_whole():
        said.append(_CHECK_THE_LOG)
    return list(filter(None, said))


def _derive_state(records: Records, found: Salvaged) -> None:
    """Works out what follows from the rows, as after a merge."""
    edits = records.trainees.edits
    for inherited in (False, True):
        waiting = [each for each in edits.all() if found.unsigned.get(each.digest) is inherited]
        edits.await_signature(waiting, inherited=inherited)
    if leavers := records.trainees.leavers():
        records.trainees.shred(leavers)
    apply_joins_and_erasures(records)
    shred_old_wrappings(records)


def _carried(added: dict[str, int]) -> str:
    if not any(added[table] for tables in _TABLES_BY_SUBJECT.values() for table in tables):
        return "No later records were found in the damaged file."
    counts = [
        counted(added["answers"], "answer"),
        counted(added["trainees"], "trainee"),
        counted(added["actions"], "signed entry", "signed entries"),
    ]
    return f"Carried over from the damaged file: {listed(counts)}."


def _losses(found: Salvaged) -> str:
    lost = [name for name, tables in _TABLES_BY_SUBJECT.items() if tables & set(found.broken)]
    if not lost:
        return "Every part of the damaged file that holds records was read."
    return (
        f"Parts of the damaged file could not be read. Some {listed(lost)} "
        "from after the backup may be missing."
    )
