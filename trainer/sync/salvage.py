"""Adding what can still be read from damaged records to a backup, and saying what could not."""

from pathlib import Path

from trainer.backups.schedule import every_backup
from trainer.base.this_pc import this_pc
from trainer.i18n.formats import and_list
from trainer.i18n.messages import ContextMessage, Message, tr
from trainer.records import Records
from trainer.records.folder import DATABASE_NAME
from trainer.records.mending import Repairs
from trainer.records.preferences import THIS_PC
from trainer.records.salvage import Salvaged, carry_over, mend_copy, mend_references, salvage
from trainer.site.identities import apply_joins_and_erasures
from trainer.site.ledger import OWN_SITE, Ledger
from trainer.site.wrappings import shred_old_wrappings
from trainer.sync.arrivals import added_text

_LOG_TABLES = {"actions", "words"}
_TABLES_BY_SUBJECT = {
    ContextMessage("trainees", "list of records"): {"trainees", "trainee_details"},
    ContextMessage("PINs", "list of records"): {"pins"},
    ContextMessage("house rules", "list of records"): {"house_versions"},
    ContextMessage("answers", "list of records"): {"runs", "answers", "answer_details"},
    ContextMessage("exams", "list of records"): {
        "sittings",
        "sitting_questions",
        "sitting_links",
        "disputes",
    },
    ContextMessage("audit log entries", "list of records"): _LOG_TABLES,
}
_CHECK_THE_LOG = Message(
    "A supervisor should check the audit log. "
    "If a sign-off, a revocation or a deletion of personal data is missing or altered, do it again."
)


def salvage_into(backup: Records, damaged: Path, folder: Path) -> list[str]:
    """`backup` is a scratch copy, and `folder` the data folder. Returns sentences for the user."""
    file, site = backup.folder / DATABASE_NAME, Ledger(backup).site
    found = salvage(damaged, backup.folder / "salvaged.sqlite")
    if not backup.is_empty() and found.is_a_sample not in (None, backup.actions.are_a_sample()):
        return [
            tr("Nothing was recovered, because a sample class cannot be mixed with real records.")
        ]
    added = carry_over(found.file, file)
    set_aside = mend_copy(file, (each.file for each in every_backup(folder)))
    set_aside += mend_references(file, exams_too=not this_pc(folder).place)
    with backup.transaction():
        if site:
            backup.preferences.set(THIS_PC, OWN_SITE, site)
        _derive_state(backup, found)
    said = [_carried(added), Repairs(0, set_aside).sentence, _losses(found)]
    if _LOG_TABLES & set(found.broken) or not Ledger(backup).is_whole():
        said.append(_CHECK_THE_LOG())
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
        return tr("No newer records were found in the damaged file.")
    recovered = tr("Newer records were recovered from the damaged file.")
    return f"{recovered} {added_text(added)}"


def _losses(found: Salvaged) -> str:
    lost = [name() for name, tables in _TABLES_BY_SUBJECT.items() if tables & set(found.broken)]
    if not lost:
        return tr("All the records in the damaged file could be read.")
    return tr(
        "Parts of the damaged file could not be read. "
        "Records of these kinds from after the backup may be missing: {kinds}.",
        kinds=and_list(lost),
    )
