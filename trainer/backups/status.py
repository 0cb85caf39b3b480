"""How safe the records are, in words."""

from datetime import datetime, timedelta, tzinfo
from pathlib import Path
from typing import NamedTuple

from trainer.backups.schedule import local_backups
from trainer.base.this_pc import this_pc
from trainer.i18n.formats import moment_text
from trainer.i18n.messages import Message, tr, tr_plural
from trainer.records import backups
from trainer.records.backups import Backup, BackupReason

_STALE_AFTER = timedelta(days=7)


_REASONS = {
    BackupReason.DAILY: Message("Daily backup"),
    BackupReason.ASKED: Message("Made by a supervisor"),
    BackupReason.EXAM: Message("After an exam"),
    BackupReason.UPGRADE: Message("Before an upgrade"),
    BackupReason.IMPORT: Message("Before an import"),
    BackupReason.MERGE: Message("Before a merge"),
    BackupReason.RESTORE: Message("Before a restore"),
    BackupReason.ERASURE: Message("After deleting personal data"),
}


class State(NamedTuple):
    words: str
    is_well: bool | None
    """None for something that is not in use."""
    details: str = ""


def _age_text(then: datetime, now: datetime) -> str:
    minutes = (now - then) // timedelta(minutes=1)
    if minutes >= 24 * 60:
        return tr_plural("{count} day ago", "{count} days ago", minutes // (24 * 60))
    if minutes >= 60:
        return tr_plural("{count} hour ago", "{count} hours ago", minutes // 60)
    if minutes >= 1:
        return tr_plural("{count} minute ago", "{count} minutes ago", minutes)
    return tr("just now")


def backup_words(backup: Backup, zone: tzinfo | None) -> str:
    return f"{moment_text(backup.taken.astimezone(zone))} ({_REASONS[backup.reason]()})"


def backups_state(folder: Path, now: datetime) -> State:
    if not (found := local_backups(folder)):
        return State(
            tr("There is no backup yet. The app makes one on each day that it is used."), False
        )
    # Translators: {age} is "just now", "5 minutes ago" or the like.
    words = tr("Last backup: {age}.", age=_age_text(found[0].taken, now))
    kept = tr_plural(
        "{count} backup is in {folder}.",
        "{count} backups are in {folder}.",
        len(found),
        folder=folder / backups.FOLDER_NAME,
    )
    return State(words, now - found[0].taken < _STALE_AFTER, kept)


def second_folder_state(folder: Path, now: datetime) -> State:
    """From what this PC remembers, since a stick may be in someone's pocket."""
    settings = this_pc(folder)
    if not settings.second_folder:
        return State(
            tr("There is no second backup folder. If this disk fails, the backups are lost too."),
            False,
        )
    where = settings.second_folder
    if settings.copy_to_merge:
        return State(
            tr(
                "The second backup folder has records that this PC may have lost. "
                "To get them back, merge the backup {file}.",
                file=settings.copy_to_merge,
            ),
            False,
        )
    if (last := backups.named(Path(settings.last_copied))) is None:
        return State(tr("There is no backup in {folder} yet.", folder=where), False)
    words = tr("Last backup in {folder}: {age}.", folder=where, age=_age_text(last.taken, now))
    return State(words, now - last.taken < _STALE_AFTER)


def sync_state(folder: Path, last: datetime | None, now: datetime) -> State:
    if not (place := this_pc(folder).place):
        return State(tr("Sync is not set up. These records are only on this PC."), None)
    if last is None:
        return State(tr("This PC syncs with {address}.", address=place), True)
    return State(
        tr("Last sync with {address}: {age}.", address=place, age=_age_text(last, now)), True
    )
