"""When backups are taken, and their copies in a second folder."""

import filecmp
import os
import platform
import shutil
from pathlib import Path

from trainer.errors import Refused
from trainer.output_files import replacing, safe_file_name
from trainer.records import Records, backups
from trainer.records.backups import Backup, Reason
from trainer.records.copies import Pulse, copy_checked
from trainer.records.folder import DATABASE_NAME
from trainer.this_pc import remember, this_pc

SET_ASIDE = "damaged"


def local_backups(folder: Path) -> list[Backup]:
    return backups.listed(folder / backups.FOLDER_NAME)


def every_backup(folder: Path) -> list[Backup]:
    """Newest first, with those in the second folder after their twins here."""
    second = this_pc(folder).second_folder
    found = local_backups(folder) + (backups.listed(Path(second)) if second else [])
    return sorted(found, key=lambda each: each.taken, reverse=True)


def back_up(records: Records, reason: Reason, pulse: Pulse = lambda: None) -> Backup | None:
    """None while there is nothing to lose."""
    if not records.actions.exist() and not records.trainees.persons():
        return None
    return backups.take(records.folder, reason, records.clock.now(), pulse)


def back_up_daily(records: Records, pulse: Pulse = lambda: None) -> None:
    now = records.clock.now()
    days = (each.taken.astimezone(now.tzinfo).date() for each in local_backups(records.folder))
    if now.date() not in days:
        back_up(records, Reason.DAILY, pulse)


def back_up_to(records: Records, file: Path) -> None:
    live = os.path.realpath(records.folder / DATABASE_NAME)
    if os.path.realpath(file) in (live, f"{live}-wal", f"{live}-shm"):
        raise Refused("That file is the records themselves, so choose another for the backup.")
    copy_checked(Path(live), file)


def choose_second_folder(folder: Path, chosen: Path | None) -> None:
    """Each PC has a folder of its own there, so that none thins another's backups."""
    own = ""
    if chosen:
        if chosen.resolve().is_relative_to(folder.resolve()):
            raise Refused("Choose a folder outside the data folder, and best on another disk.")
        name = safe_file_name(f"Dealer Trainer {platform.node()[:40]} {os.urandom(3).hex()}")
        own = str(chosen.absolute() / name)
        try:
            Path(own).mkdir()
        except OSError as error:
            raise Refused(f"{chosen} cannot be used: {str(error.strerror).lower()}.") from None
    remember(folder, second_folder=own, last_copied="")


def copy_to_second_folder(folder: Path) -> None:
    """The newest backup, and before it any that follows an erasure, which clears out the rest."""
    settings, local = this_pc(folder), local_backups(folder)
    if not settings.second_folder or not local:
        return
    second = Path(settings.second_folder)
    if not _exists(second):
        raise Refused(f"The second folder {second} is not there, so connect its stick or share.")
    there = backups.listed(second)
    since = [each for each in local if not there or each.taken > there[0].taken]
    for backup in [each for each in since[1:] if each.reason is Reason.ERASURE][:1] + local[:1]:
        if not _exists(copy := second / backup.file.name):
            with replacing(copy) as draft:
                shutil.copyfile(backup.file, draft)
                if not filecmp.cmp(backup.file, draft, shallow=False):
                    raise OSError("the copy differs from the backup")
            backups.thin(backup._replace(file=copy))
    remember(folder, last_copied=local[0].file.name)


def clear_traces(records: Records) -> list[str]:
    """After an erasure, one new backup takes the place of the old. Returns what may hold traces."""
    staying = [] if records.empty_the_log() else [f"{DATABASE_NAME}-wal"]
    if local_backups(records.folder):
        try:
            fresh = back_up(records, Reason.ERASURE)
        except Refused:
            fresh = None
        older = (each.file for each in local_backups(records.folder))
        staying += [file.name for file in older if not fresh or file != fresh.file]
    return staying + [f"the folder {SET_ASIDE}"] * (records.folder / SET_ASIDE).exists()


def _exists(path: Path) -> bool:
    """`Path.exists` raises when a share is down."""
    return os.access(path, os.F_OK)
