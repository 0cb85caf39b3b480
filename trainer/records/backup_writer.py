"""Writes backups. Every row is read on the way, and a damaged one is mended first."""

from datetime import datetime
from pathlib import Path
from threading import Lock

from trainer.base.errors import Refused, cause_text
from trainer.base.output_files import replacing
from trainer.base.this_pc import this_pc
from trainer.i18n.messages import tr
from trainer.records.backups import (
    FOLDER_NAME,
    Backup,
    BackupReason,
    file_stem,
    listed,
    make_disk_space,
    named,
    thin,
)
from trainer.records.compression import compress
from trainer.records.copies import CancelCheck, changing, copy_snapshot, reading
from trainer.records.folder import DATABASE_NAME, size_of, size_of_records
from trainer.records.leftovers import scratch_folder
from trainer.records.mending import find_damaged_rows, mend_records

_ROOM_TO_COMPRESS = 1.3
"""The plain copy and the compressed one lie side by side for a moment."""
_CANNOT_WAIT = (BackupReason.UPGRADE, BackupReason.RESTORE, BackupReason.ERASURE)
"""These are tried however little space is left."""
_one_at_a_time = Lock()
"""Otherwise a backup begun before an erasure could end after it, and bring the name back."""


def take_backup(
    folder: Path, reason: BackupReason, now: datetime, check_cancelled: CancelCheck = lambda: None
) -> Backup:
    """Makes a checked, compressed backup, and thins the older ones."""
    backup_folder = folder / FOLDER_NAME
    with _one_at_a_time:
        earlier = filter(None, [*listed(backup_folder), named(Path(this_pc(folder).last_copied))])
        number = max((each.number for each in earlier), default=0) + 1
        backup = Backup(
            number, now, reason, backup_folder / f"{file_stem(number, now, reason)}.sqlite.gz"
        )
        try:
            backup_folder.mkdir(exist_ok=True)
            if reason not in _CANNOT_WAIT:
                make_disk_space(backup_folder, round(size_of_records(folder) * _ROOM_TO_COMPRESS))
            with scratch_folder(folder) as scratch, replacing(backup.file, is_own=True) as draft:
                copy_checked(
                    folder / DATABASE_NAME, plain := scratch / "backup.sqlite", check_cancelled
                )
                compress(plain, draft, check_cancelled)
                size = size_of(plain)
        except OSError as error:
            raise Refused(
                tr(
                    "A backup cannot be made in {folder}. {cause}",
                    folder=backup_folder,
                    cause=cause_text(error),
                )
            ) from None
        thin(backup, size)
    return backup


def copy_checked(source: Path, target: Path, check_cancelled: CancelCheck = lambda: None) -> None:
    """Backs up a data folder's records, reading every row. A spoilt one is mended in both files."""
    with replacing(target) as draft:
        copy_snapshot(source, draft, check_cancelled)
        with reading(draft) as copy:
            spoilt = find_damaged_rows(copy, check_cancelled)
        if spoilt:
            with changing(source) as live:
                mend_records(live, source)
            copy_snapshot(source, draft, check_cancelled)
