"""Decides when a backup is due, and takes it."""

import os
from contextlib import suppress
from pathlib import Path

from trainer.backups.second_folder import second_backup_folder
from trainer.base.errors import Refused
from trainer.base.kept_files import DAMAGED_FOLDER_NAME
from trainer.base.this_pc import note_the_time, remember, settle_backups, this_pc
from trainer.records import Records, backups
from trainer.records.backup_writer import copy_checked, take_backup
from trainer.records.backups import Backup, BackupReason
from trainer.records.copies import CancelCheck
from trainer.records.folder import DATABASE_NAME
from trainer.records.leftovers import clear_leftovers

_MUCH_WORK_ROWS = 2000
_MUCH_WORK_SHARE = 0.01


def local_backups(folder: Path) -> list[Backup]:
    return backups.listed(folder / backups.FOLDER_NAME)


def every_backup(folder: Path) -> list[Backup]:
    """Newest first, with those in the second folder after their twins here."""
    second = second_backup_folder(folder)
    found = local_backups(folder) + (backups.listed(second) if second else [])
    return sorted(found, key=lambda each: each.number, reverse=True)


def back_up(
    records: Records, reason: BackupReason, check_cancelled: CancelCheck = lambda: None
) -> Backup | None:
    """Returns None, and takes no backup, while the records are empty."""
    if records.is_empty():
        return None
    rows, now = _rows_in(records), records.clock.now()
    backup = take_backup(records.folder, reason, now, check_cancelled)
    with suppress(Refused):
        remember(records.folder, rows_backed_up=rows, latest_time=int(now.timestamp()))
    return backup


def back_up_if_due(records: Records, check_cancelled: CancelCheck = lambda: None) -> None:
    backups.leave_room_for_answers(records.folder)
    if (settings := this_pc(records.folder)).owes_a_backup:
        back_up(records, BackupReason.EXAM, check_cancelled)
        settle_backups(records.folder, settings.backups_requested)
    now = records.clock.now()
    days = (each.taken.astimezone(now.tzinfo).date() for each in local_backups(records.folder))
    if now.date() not in days or _new_work_is_due(records):
        back_up(records, BackupReason.DAILY, check_cancelled)


def _new_work_is_due(records: Records) -> bool:
    """A PC that starts with the same date each day shows a new day by its clock going back."""
    settings, rows, now = this_pc(records.folder), _rows_in(records), records.clock.now()
    if not (new := abs(rows - settings.rows_backed_up)):
        return False
    note_the_time(records.folder, now)
    is_much = new >= max(_MUCH_WORK_ROWS, rows * _MUCH_WORK_SHARE)
    return is_much or now.timestamp() < settings.latest_time


def _rows_in(records: Records) -> int:
    return sum(records.merger.marks().values())


def back_up_to(records: Records, file: Path) -> None:
    copy_checked(records.folder / DATABASE_NAME, file)


def clear_traces(records: Records) -> list[str]:
    """After an erasure, one new backup takes the place of the old. Returns what may hold traces."""
    staying = [] if records.empty_the_log() else [f"{DATABASE_NAME}-wal"]
    if local_backups(records.folder):
        try:
            fresh = back_up(records, BackupReason.ERASURE)
        except Refused:
            fresh = None
        older = (each.file for each in local_backups(records.folder))
        staying += [file.name for file in older if not fresh or file != fresh.file]
    staying += clear_leftovers(records.folder)
    if second := second_backup_folder(records.folder):
        kept = (each for each in backups.listed(second) if each.reason is BackupReason.RESTORE)
        staying += [str(each.file) for each in kept]
    if (records.folder / DAMAGED_FOLDER_NAME).exists():
        staying.append(f"{DAMAGED_FOLDER_NAME}{os.sep}")
    return staying
