"""How safe the records are, in words."""

from datetime import datetime, timedelta, tzinfo
from pathlib import Path
from typing import NamedTuple

from trainer.backups.schedule import local_backups
from trainer.base.this_pc import this_pc
from trainer.i18n.formats import moment_text
from trainer.i18n.prose import counted
from trainer.records import backups
from trainer.records.backups import Backup

_STALE_AFTER = timedelta(days=7)


class State(NamedTuple):
    words: str
    is_well: bool


def age_words(then: datetime, now: datetime) -> str:
    minutes = (now - then) // timedelta(minutes=1)
    for unit, size in (("day", 24 * 60), ("hour", 60), ("minute", 1)):
        if minutes >= size:
            return f"{counted(minutes // size, unit)} ago"
    return "just now"


def backup_words(backup: Backup, zone: tzinfo | None) -> str:
    return f"{moment_text(backup.taken.astimezone(zone))}, {backup.reason.replace('-', ' ')}"


def backups_state(folder: Path, now: datetime) -> State:
    if not (found := local_backups(folder)):
        return State("No backup yet. One is made on each day of use.", False)
    age = age_words(found[0].taken, now)
    kept = f"{counted(len(found), 'backup')} in {folder / backups.FOLDER_NAME}"
    words = f"The last was made {age}. {kept}"
    return State(words, now - found[0].taken < _STALE_AFTER)


def second_folder_state(folder: Path, now: datetime) -> State:
    """From what this PC remembers, since a stick may be in someone's pocket."""
    settings = this_pc(folder)
    if not settings.second_folder:
        return State("None. If this disk fails, its backups go with it.", False)
    where = settings.second_folder
    if settings.copy_to_merge:
        return State(
            "The second folder has a backup with records that this PC may have lost. "
            f"To get them back, merge {settings.copy_to_merge}",
            False,
        )
    if (last := backups.named(Path(settings.last_copied))) is None:
        return State(f"No copy yet in {where}", False)
    words = f"The newest backup in {where} was made {age_words(last.taken, now)}."
    return State(words, now - last.taken < _STALE_AFTER)


def sync_state(folder: Path, last: datetime | None, now: datetime) -> State:
    if not (place := this_pc(folder).place):
        return State("Not set up. These records are this PC's alone.", True)
    if last is None:
        return State(f"Syncs with {place}", True)
    return State(f"Synced {age_words(last, now)} with {place}", True)
