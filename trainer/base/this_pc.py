"""This PC's backup and sync state, stored beside the database so that it outlives a restore."""

import json
from datetime import datetime
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from trainer.base.kept_files import THIS_PC_NAME

_changing = RLock()


class ThisPc(NamedTuple):
    second_folder: str = ""
    second_folder_mark: str = ""
    """Made anew after a fresh start, which must never thin the old backups there."""
    last_copied: str = ""
    """The name of the newest backup known to be there."""
    copies: dict[str, int] = {}  # noqa: RUF012
    """The name and size of each recent copy that this PC has written or checked there."""
    copy_to_merge: str = ""
    """A backup there with records that this PC has lost, as after a disk image is put back."""
    place: str = ""
    """The sync address, which never holds a password. Field names are stored, so they stay."""
    has_joined: bool = False
    owes_a_backup: bool = False
    """Set by an exam or a sign-off, and made good at the next start if the app closes first."""
    backups_requested: int = 0
    """Counts those exams and sign-offs, so that one during a backup is not taken as covered."""
    rows_backed_up: int = 0
    latest_time: int = 0
    """The latest that the clock has shown since the last backup, in seconds since 1970."""
    to_salvage: str = ""
    """The folder in `damaged/` with records that are set aside and not yet restored."""


def this_pc(folder: Path) -> ThisPc:
    try:
        stored = dict(json.loads((folder / THIS_PC_NAME).read_bytes()))
    except (OSError, ValueError, TypeError):
        return ThisPc()
    return ThisPc._make(
        stored[name] if isinstance(stored.get(name), type(usual)) else usual
        for name, usual in ThisPc()._asdict().items()
    )


def remember(folder: Path, **changes: Any) -> None:
    from trainer.base.output_files import replacing

    with _changing:
        old = this_pc(folder)
        if (new := old._replace(**changes)) != old:
            with replacing(folder / THIS_PC_NAME, is_own=True) as draft:
                draft.write_text(json.dumps(new._asdict(), indent=2), encoding="utf-8")


def owe_a_backup(folder: Path) -> None:
    with _changing:
        requests = this_pc(folder).backups_requested + 1
        remember(folder, owes_a_backup=True, backups_requested=requests)


def settle_backups(folder: Path, requested: int) -> None:
    """`requested` is `backups_requested` as it was when the backup began."""
    with _changing:
        if this_pc(folder).backups_requested == requested:
            remember(folder, owes_a_backup=False)


def note_the_time(folder: Path, now: datetime) -> None:
    with _changing:
        remember(folder, latest_time=max(this_pc(folder).latest_time, int(now.timestamp())))
