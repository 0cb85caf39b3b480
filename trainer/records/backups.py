"""A folder of backups: their names, and which of them are worth keeping."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from trainer.errors import Damaged, Refused, system_words
from trainer.kept_files import BACKUP_NAME
from trainer.records.copies import Pulse, copy_checked
from trainer.records.folder import DATABASE_NAME, holds_records
from trainer.this_pc import this_pc

FOLDER_NAME = "backups"

_TIME = "%Y-%m-%dT%H%M%SZ"
_DRAFT = re.compile(r"\.[0-9a-f]{16}\.sqlite")
_DRAFT_IS_DEAD_AFTER_SECONDS = 6 * 3600


class Reason(StrEnum):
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
    reason: Reason
    file: Path


_KEPT: Sequence[tuple[int, Callable[[Backup], object]]] = (
    (5, lambda each: each.number),
    (len(Reason), lambda each: each.reason),
    (7, lambda each: each.taken.date()),
    (4, lambda each: each.taken.isocalendar()[:2]),
    (12, lambda each: (each.taken.year, each.taken.month)),
    (100, lambda each: each.taken.year),
)
"""The newest of each of so many periods that have any, so that a wrong clock cannot empty it."""


def listed(shelf: Path) -> list[Backup]:
    """Newest first."""
    try:
        files = list(shelf.iterdir())
    except OSError:
        return []
    return sorted(filter(None, map(named, files)), reverse=True)


def named(file: Path) -> Backup | None:
    if match := BACKUP_NAME.fullmatch(file.name):
        with suppress(ValueError):
            taken = datetime.strptime(match[2], _TIME).replace(tzinfo=UTC)
            return Backup(int(match[1]), taken, Reason(match[3]), file)
    return None


def show_a_loss(folder: Path) -> bool:
    """Whether records that were once backed up are gone. SQLite would quietly start afresh."""
    return not holds_records(folder) and bool(listed(folder / FOLDER_NAME))


def check_for_a_loss(folder: Path) -> None:
    if show_a_loss(folder):
        raise Damaged(f"The records in {folder / DATABASE_NAME} are missing or empty.")


def take(folder: Path, reason: Reason, now: datetime, pulse: Pulse = lambda: None) -> Backup:
    from trainer.output_files import replacing

    shelf = folder / FOLDER_NAME
    try:
        shelf.mkdir(exist_ok=True)
    except OSError as error:
        raise Refused(f"No backup can be made in {shelf}: {system_words(error)}.") from None
    earlier = filter(None, [*listed(shelf), named(Path(this_pc(folder).last_copied))])
    backup = _in(shelf, max((each.number for each in earlier), default=0) + 1, now, reason)
    with replacing(backup.file, is_own=True) as draft:
        copy_checked(folder / DATABASE_NAME, draft, pulse)
    thin(backup)
    return backup


def keep_for_good(backup: Backup) -> None:
    with suppress(OSError):
        backup.file.rename(_in(backup.file.parent, *backup[:2], Reason.RESTORE).file)


def _in(shelf: Path, number: int, taken: datetime, reason: Reason) -> Backup:
    name = f"{number:05}_{taken.astimezone(UTC):{_TIME}}_{reason}.sqlite"
    return Backup(number, taken, reason, shelf / name)


def thin(newest: Backup) -> None:
    """Facts are only ever added, so a checked backup holds all that the earlier ones do.

    That is not so across a restore, so what one replaced is never deleted.
    """
    others = [each for each in listed(newest.file.parent) if each.reason is not Reason.RESTORE]
    kept = {newest.file}
    if newest.reason is not Reason.ERASURE:
        for count, period in _KEPT:
            latest = {period(each): each.file for each in reversed(others)}
            kept.update(list(latest.values())[-count:])
    for file in {each.file for each in others} - kept:
        with suppress(OSError):
            file.unlink()
    with suppress(OSError):
        _sweep_drafts(newest.file)


def _sweep_drafts(newest: Path) -> None:
    """A power cut can leave half a copy."""
    for file in newest.parent.iterdir():
        age = newest.stat().st_mtime - file.stat().st_mtime
        if _DRAFT.fullmatch(file.name) and age > _DRAFT_IS_DEAD_AFTER_SECONDS:
            file.unlink()
