"""A folder of backups: their names, and which of them are worth keeping."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from trainer.base.errors import Damaged, Refused
from trainer.base.kept_files import BACKUP_NAME
from trainer.base.this_pc import this_pc
from trainer.i18n.formats import number_text
from trainer.i18n.messages import tr
from trainer.records.folder import (
    DATABASE_NAME,
    MEGABYTE,
    ROOM_FOR_ANSWERS,
    free_space,
    holds_records,
    size_of,
)

FOLDER_NAME = "backups"

_TIME = "%Y-%m-%dT%H%M%SZ"
_MOST_TIMES_THE_RECORDS = 4


class BackupReason(StrEnum):
    DAILY = "daily"
    ASKED = "on-request"
    EXAM = "after-exam"
    UPGRADE = "before-upgrade"
    IMPORT = "before-import"
    MERGE = "before-merge"
    RESTORE = "before-restore"
    ERASURE = "after-erasure"


class Backup(NamedTuple):
    number: int
    """This puts them in order, since a clock can be wrong."""
    taken: datetime
    reason: BackupReason
    file: Path


_KEPT: Sequence[tuple[int, Callable[[Backup], object]]] = (
    (5, lambda each: each.number),
    (len(BackupReason), lambda each: each.reason),
    (7, lambda each: each.taken.date()),
    (4, lambda each: each.taken.isocalendar()[:2]),
    (12, lambda each: (each.taken.year, each.taken.month)),
    (100, lambda each: each.taken.year),
)
"""The newest of each of so many periods that have any, so that a wrong clock cannot empty it."""


def listed(backup_folder: Path) -> list[Backup]:
    """Newest first."""
    try:
        files = list(backup_folder.iterdir())
    except OSError:
        return []
    return sorted(filter(None, map(named, files)), reverse=True)


def named(file: Path) -> Backup | None:
    if match := BACKUP_NAME.fullmatch(file.name):
        with suppress(ValueError):
            taken = datetime.strptime(match[2], _TIME).replace(tzinfo=UTC)
            return Backup(int(match[1]), taken, BackupReason(match[3]), file)
    return None


def check_for_a_loss(folder: Path) -> None:
    """Raises `Damaged` if there were records and they are gone. SQLite would start afresh."""
    if holds_records(folder):
        return
    settings = this_pc(folder)
    if listed(folder / FOLDER_NAME) or settings.last_copied or settings.to_salvage:
        raise Damaged(
            tr("The records in {file} are missing or empty.", file=folder / DATABASE_NAME)
        )


def keep_for_good(backup: Backup) -> None:
    with suppress(OSError):
        rename(backup._replace(reason=BackupReason.RESTORE))


def rename(backup: Backup) -> Backup:
    """Gives the file the name that goes with the backup's number and reason."""
    name = file_stem(*backup[:3]) + "".join(backup.file.suffixes)
    return backup._replace(file=backup.file.rename(backup.file.with_name(name)))


def thin(newest: Backup, records_size: int) -> None:
    """Facts are only ever added, so a checked backup holds all that the earlier ones do.

    That is not so across a restore, so what one replaced is never deleted.
    """
    room = _MOST_TIMES_THE_RECORDS * records_size - _size(newest)
    ranked = _most_useful_first(newest.file.parent)
    for backup, is_useful in ranked.items():
        if backup.file == newest.file:
            continue
        if is_useful and newest.reason is not BackupReason.ERASURE and _size(backup) <= room:
            room -= _size(backup)
        else:
            _delete(backup)


def make_disk_space(backup_folder: Path, size: int) -> None:
    """Deletes old backups until `size` more bytes fit. If that cannot be enough, none goes."""
    lacking = size + ROOM_FOR_ANSWERS - free_space(backup_folder)
    if lacking > sum(map(_size, _spare(backup_folder))):
        raise Refused(
            tr(
                "There is not enough disk space for a backup in {folder}. "
                "Free at least {size} MB on that disk.",
                folder=backup_folder,
                size=number_text(math.ceil(lacking / MEGABYTE)),
            )
        )
    _free(backup_folder, lacking)


def leave_room_for_answers(folder: Path) -> None:
    """When something else fills the disk, old backups give up their space."""
    backup_folder = folder / FOLDER_NAME
    _free(backup_folder, ROOM_FOR_ANSWERS - free_space(backup_folder))


def _most_useful_first(backup_folder: Path) -> dict[Backup, bool]:
    """The backups that may be deleted, each with whether a line of `_KEPT` wants it."""
    found = [each for each in listed(backup_folder) if each.reason is not BackupReason.RESTORE]
    places: dict[Backup, int] = {}
    for count, period in _KEPT:
        latest = {period(each): each for each in reversed(found)}
        for place, each in enumerate(list(latest.values())[::-1][:count]):
            places[each] = min(place, places.get(each, place))
    found[1:] = sorted(found[1:], key=lambda each: places.get(each, math.inf))
    return {each: each in places for each in found}


def _spare(backup_folder: Path) -> list[Backup]:
    """All but the newest, with the least useful first."""
    return list(_most_useful_first(backup_folder))[:0:-1]


def _free(backup_folder: Path, lacking: int) -> None:
    for backup in _spare(backup_folder):
        if lacking > 0:
            lacking -= _size(backup)
            _delete(backup)


def file_stem(number: int, taken: datetime, reason: BackupReason) -> str:
    return f"{number:05}_{taken.astimezone(UTC):{_TIME}}_{reason}"


def _size(backup: Backup) -> int:
    return size_of(backup.file)


def _delete(backup: Backup) -> None:
    with suppress(OSError):
        backup.file.unlink()
