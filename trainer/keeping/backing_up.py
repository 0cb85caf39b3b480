"""When backups are taken, and their copies in a second folder."""

import filecmp
import hashlib
import os
import platform
import shutil
from pathlib import Path

from trainer.errors import Refused, system_words
from trainer.kept_files import DAMAGED_FOLDER_NAME
from trainer.output_files import replacing, safe_file_name
from trainer.records import Records, backups
from trainer.records.backups import Backup, Reason
from trainer.records.copies import Pulse, copy_checked
from trainer.records.folder import DATABASE_NAME
from trainer.this_pc import remember, this_pc

SET_ASIDE = DAMAGED_FOLDER_NAME
_SHELVES = "Dealer Trainer backups"


def local_backups(folder: Path) -> list[Backup]:
    return backups.listed(folder / backups.FOLDER_NAME)


def every_backup(folder: Path) -> list[Backup]:
    """Newest first, with those in the second folder after their twins here."""
    second = _second_shelf(folder)
    found = local_backups(folder) + (backups.listed(second) if second else [])
    return sorted(found, key=lambda each: each.number, reverse=True)


def back_up(records: Records, reason: Reason, pulse: Pulse = lambda: None) -> Backup | None:
    """None while there is nothing to lose."""
    if records.is_empty():
        return None
    return backups.take(records.folder, reason, records.clock.now(), pulse)


def back_up_if_due(records: Records, pulse: Pulse = lambda: None) -> None:
    if this_pc(records.folder).owes_a_backup:
        back_up(records, Reason.EXAM, pulse)
        remember(records.folder, owes_a_backup=False)
    now = records.clock.now()
    days = (each.taken.astimezone(now.tzinfo).date() for each in local_backups(records.folder))
    if now.date() not in days:
        back_up(records, Reason.DAILY, pulse)


def back_up_to(records: Records, file: Path) -> None:
    copy_checked(records.folder / DATABASE_NAME, file)


def choose_second_folder(folder: Path, chosen: Path) -> None:
    if chosen.resolve().is_relative_to(folder.resolve()):
        raise Refused("Choose a folder outside the data folder, and best on another disk.")
    try:
        (chosen / _SHELVES).mkdir(exist_ok=True)
    except OSError as error:
        raise Refused(f"{chosen} cannot be used: {system_words(error)}.") from None
    mark = this_pc(folder).second_folder_mark or os.urandom(8).hex()
    remember(folder, second_folder=str(chosen.absolute()), second_folder_mark=mark, last_copied="")


def copy_to_second_folder(folder: Path) -> None:
    """The newest backup, and before it any that follows an erasure, which clears out the rest."""
    second, local = _second_shelf(folder), local_backups(folder)
    if not second or not local:
        return
    try:
        second.mkdir(exist_ok=True)
    except OSError:
        raise Refused(
            f"{second.parent} cannot be reached, so connect its stick or share."
        ) from None
    there = backups.listed(second)
    since = [each for each in local if not there or each.number > there[0].number]
    for backup in [each for each in since[1:] if each.reason is Reason.ERASURE][:1] + local[:1]:
        if not os.access(copy := second / backup.file.name, os.F_OK):
            with replacing(copy, is_own=True) as draft:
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


def _second_shelf(folder: Path) -> Path | None:
    """Each PC has its own, a cloned one too, so that none thins another's backups."""
    settings, name = this_pc(folder), platform.node()
    own = hashlib.sha256(os.fsencode(f"{name} {folder} {settings.second_folder_mark}")).hexdigest()
    shelf = Path(settings.second_folder, _SHELVES, safe_file_name(f"{name[:40]} {own[:8]}"))
    return shelf if settings.second_folder else None
