"""Bringing a backup back. What it replaces is always kept."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from trainer.backups.schedule import back_up, every_backup
from trainer.base.clock import Clock
from trainer.base.errors import Damaged, Refused, cause_text
from trainer.base.kept_files import DAMAGED_FOLDER_NAME
from trainer.base.this_pc import remember, this_pc
from trainer.i18n.messages import Message, tr
from trainer.records import Records, backups
from trainer.records.backups import Backup, BackupReason
from trainer.records.compression import unpacked
from trainer.records.copies import check_file, copy_as_it_is, copy_over
from trainer.records.folder import DATABASE_NAME, holds_records, prepare
from trainer.records.leftovers import scratch_folder
from trainer.records.locks import no_other_sync
from trainer.records.preferences import EXAMS_HELD, THIS_PC
from trainer.records.salvage import mend_copy, mend_references
from trainer.site.entries import Act
from trainer.site.identities import apply_joins_and_erasures
from trainer.site.ledger import Ledger, record
from trainer.site.roles import Right
from trainer.site.session import Session
from trainer.sync.arrivals import check_is_not_joining
from trainer.sync.salvage import salvage_into

SupervisorCheck = Callable[[Records], Session | None]
"""Signs in a supervisor of these records, or raises `Refused`."""

_LATER_DECISIONS = Message(
    "Supervisors signed decisions after this backup was made, and the restore has undone them. "
    "A revoked certificate may be valid again. To bring them back, merge the backup that "
    "was made before this restore."
)


class Restored(NamedTuple):
    kept: Path | None
    """Where the replaced records are."""
    notes: list[str]
    """Sentences on what was carried over, and what is now missing."""


@contextmanager
def opened_backup(file: Path, folder: Path, clock: Clock) -> Iterator[Records]:
    """A checked and upgraded copy, so that the file itself is never touched."""
    prepare(folder)
    source = file / DATABASE_NAME if file.is_dir() else file
    with scratch_folder(folder) as scratch:
        copy, plain = scratch / DATABASE_NAME, source
        try:
            # Opening live records as a plain file would drop SQLite's locks on them.
            plain = source if source.name == DATABASE_NAME else unpacked(source, scratch)
            copy_as_it_is(plain, copy)
            if mend_copy(copy, (each.file for each in every_backup(folder))):
                mend_references(copy, exams_too=False)
            with Records(copy.parent, clock) as records:
                yield records
        except Refused as refusal:
            if not any(str(each) in str(refusal) for each in (source, plain, copy)):
                raise
            # A plain refusal, since it is not this PC's own records that are at fault.
            said = str(refusal).replace(str(copy), str(source))
            raise Refused(said.replace(str(plain), str(source))) from None


def damage_in(folder: Path, clock: Clock) -> str | None:
    """What is wrong with a folder's database, if mending single rows cannot put it right."""
    try:
        backups.check_for_a_loss(folder)
        if holds_records(folder):
            check_file(folder / DATABASE_NAME)
            with Records(folder, clock) as records:
                records.mend()
    except Damaged as damage:
        return str(damage)
    return None


def newest_good_backup(folder: Path) -> Backup | None:
    for backup in every_backup(folder):
        try:
            with scratch_folder(folder) as scratch:
                check_file(unpacked(backup.file, scratch))
        except Refused:
            continue
        return backup
    return None


def restore(folder: Path, file: Path, clock: Clock, check_supervisor: SupervisorCheck) -> Restored:
    if damage_in(folder, clock):
        return restore_after_damage(folder, file, clock, check_supervisor)
    with Records(folder, clock) as present:
        return restore_over(present, file, check_supervisor(present))


def restore_after_damage(
    folder: Path, file: Path | None, clock: Clock, check_supervisor: SupervisorCheck
) -> Restored:
    """The backup, if there is one, with every row that can still be read from the records."""
    with ExitStack() as stack:
        if file:
            backup = stack.enter_context(opened_backup(file, folder, clock))
        else:
            empty = stack.enter_context(scratch_folder(folder))
            backup = stack.enter_context(Records(empty, clock))
        newest, later = newest_good_backup(folder), None
        if newest and not (file and newest.file.name == file.name):
            later = stack.enter_context(opened_backup(newest.file, folder, clock))
        # Without this check, anyone could take over the PC with a backup of their own.
        is_foreign = later and Ledger(later).site not in ("", Ledger(backup).site)
        session = check_supervisor(later if later and is_foreign else backup)
        waiting = "" if holds_records(folder) else this_pc(folder).to_salvage
        damaged = folder / DAMAGED_FOLDER_NAME / waiting if waiting else folder
        salvage = salvage_into(backup, damaged / DATABASE_NAME, folder)
        if newest and later:
            _erase_again(backup, later, session)
            backups.keep_for_good(newest)
        _forget_unfinished_exams(backup)
        kept = set_aside(folder, clock)
        prepare(folder)
        copy_as_it_is(backup.folder / DATABASE_NAME, folder / DATABASE_NAME)
    remember(folder, to_salvage="")
    return Restored(damaged if waiting else kept, salvage)


def restore_over(present: Records, file: Path, session: Session | None = None) -> Restored:
    folder = present.folder
    if session:
        session.require(Right.MANAGE)
    with no_other_sync(folder), opened_backup(file, folder, present.clock) as backup:
        if backup.actions.exist():
            check_is_not_joining(present)
        replaced = back_up(present, BackupReason.RESTORE)
        notes = [_LATER_DECISIONS()] if _lacks_signed_entries(backup, present) else []
        _erase_again(backup, present, session)
        _forget_unfinished_exams(backup)
        copy_over(backup.folder / DATABASE_NAME, folder / DATABASE_NAME)
    return Restored(replaced.file if replaced else None, notes)


def start_empty(folder: Path, clock: Clock, check_supervisor: SupervisorCheck) -> None:
    """The old backups move away too, or backups of the empty records would replace them."""
    _ask_a_supervisor(folder, clock, check_supervisor)
    set_aside(folder, clock, backups_too=True)
    remember(folder, second_folder="", second_folder_mark="", last_copied="", to_salvage="")


def set_aside(folder: Path, clock: Clock, *, backups_too: bool = False) -> Path | None:
    """The log goes first, so that it can never be left to replay into another file."""
    names = [f"{DATABASE_NAME}{end}" for end in ("-wal", "-shm", "")]
    if backups_too:
        names.append(backups.FOLDER_NAME)
    if not (files := [folder / name for name in names if (folder / name).exists()]):
        return None
    aside = folder / DAMAGED_FOLDER_NAME / f"{clock.now():%Y-%m-%d %H%M%S.%f}"
    try:
        aside.mkdir(parents=True)
        if holds_records(folder):
            remember(folder, to_salvage=aside.name)
        for file in files:
            file.rename(aside / file.name)
    except OSError as error:
        raise Refused(
            tr(
                "The damaged records cannot be moved to {folder}. {cause}",
                folder=aside,
                cause=cause_text(error),
            )
        ) from None
    return aside


def _ask_a_supervisor(folder: Path, clock: Clock, check_supervisor: SupervisorCheck) -> None:
    """One of those in the newest backup that has any."""
    for each in every_backup(folder):
        with ExitStack() as stack:
            try:
                backup = stack.enter_context(opened_backup(each.file, folder, clock))
            except Refused:
                continue
            if backup.actions.exist():
                check_supervisor(backup)
                return


def _lacks_signed_entries(backup: Records, later: Records) -> bool:
    newest = later.actions.last_id()
    return newest is not None and newest not in {row.id for row in backup.actions.all()}


def _erase_again(backup: Records, later: Records, session: Session | None) -> None:
    leavers = later.trainees.leavers()
    if leavers and backup.actions.are_a_sample() == later.actions.are_a_sample():
        with backup.transaction():
            backup.merger.take_in(later.merger.erasures())
            backup.trainees.shred(leavers)
            if session and Ledger(backup).keyring.may_sign(session.signer.id):
                _sign_erasures_again(backup, later, session)
            apply_joins_and_erasures(backup)


def _sign_erasures_again(backup: Records, later: Records, session: Session) -> None:
    """Other PCs erase only on a signed entry, and the original entry is not in the backup's log."""
    known = {each.subject for each in Ledger(backup).of_kinds(Act.TRAINEE_ERASED)}
    for each in Ledger(later).of_kinds(Act.TRAINEE_ERASED):
        if each.subject not in known and each.subject in backup.trainees.leavers():
            record(
                backup, session, Act.TRAINEE_ERASED, each.subject, each.body, trainee=each.subject
            )


def _forget_unfinished_exams(backup: Records) -> None:
    """One that is unfinished in a backup may have gone on since, and must not go on twice."""
    backup.preferences.set(THIS_PC, EXAMS_HELD, [])
