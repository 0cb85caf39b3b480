"""Copies of the backups on a stick or a share."""

import filecmp
import hashlib
import os
import platform
from itertools import takewhile
from pathlib import Path

from trainer.base.errors import Cancelled, Refused, cause_text
from trainer.base.output_files import replacing, safe_file_name
from trainer.base.this_pc import remember, this_pc
from trainer.i18n.messages import tr
from trainer.records import backups
from trainer.records.backups import Backup, BackupReason
from trainer.records.compression import chunks_of, is_complete
from trainer.records.copies import CancelCheck
from trainer.records.folder import size_of_records

_PARENT_FOLDER = "Dealer Trainer backups"
_DRAFTS = f".{'[0-9a-f]' * 16}.*"
"""Half a copy, left by a power cut or a stick pulled out."""
_COPIES_REMEMBERED = 200
"""More than one folder holds, since several sticks may take turns."""


class NotCopied(Refused):
    """The fault is in copying to the second folder, and not in making the backup."""


def second_backup_folder(folder: Path) -> Path | None:
    """Each PC has its own, a cloned one too, so that none thins another's backups."""
    settings, name = this_pc(folder), platform.node()
    own = hashlib.sha256(os.fsencode(f"{name} {folder} {settings.second_folder_mark}")).hexdigest()
    backup_folder = Path(
        settings.second_folder, _PARENT_FOLDER, safe_file_name(f"{name[:40]} {own[:8]}")
    )
    return backup_folder if settings.second_folder else None


def choose_second_folder(folder: Path, chosen: Path) -> None:
    if chosen.resolve().is_relative_to(folder.resolve()):
        raise Refused(
            tr("Choose a folder outside the data folder. A folder on another disk is safest.")
        )
    try:
        (chosen / _PARENT_FOLDER).mkdir(exist_ok=True)
    except OSError as error:
        raise Refused(
            tr(
                "The folder {folder} cannot be used. {cause}",
                folder=chosen,
                cause=cause_text(error),
            )
        ) from None
    mark = this_pc(folder).second_folder_mark or os.urandom(8).hex()
    remember(
        folder,
        second_folder=str(chosen.absolute()),
        second_folder_mark=mark,
        last_copied="",
        copy_to_merge="",
    )


def copy_to_second_folder(folder: Path, check_cancelled: CancelCheck = lambda: None) -> None:
    """The newest backup, and before it any that follows an erasure, which clears out the rest."""
    second = second_backup_folder(folder)
    if not second or not backups.listed(folder / backups.FOLDER_NAME):
        return
    try:
        second.mkdir(exist_ok=True)
    except OSError:
        raise NotCopied(
            tr(
                "The folder {folder} cannot be reached. "
                "Connect the USB drive or the network drive.",
                folder=second.parent,
            )
        ) from None
    try:
        for draft in second.glob(_DRAFTS):
            draft.unlink()
        _check_copies(folder, second, check_cancelled)
        top = max((each.number for each in backups.listed(second)), default=0)
        local = _numbered_above(top, folder)
        erasures = [each for each in local[1:] if each.reason is BackupReason.ERASURE]
        for backup in [each for each in erasures if each.number > top][:1] + local[:1]:
            if not (copy := second / backup.file.name).exists():
                _copy(folder, backup.file, copy, check_cancelled)
                backups.thin(backup._replace(file=copy), size_of_records(folder))
            remember(folder, last_copied=copy.name)
    except Cancelled:
        raise
    except Refused as refusal:
        raise NotCopied(str(refusal)) from None
    except OSError as error:
        raise NotCopied(
            tr(
                "The backup cannot be copied to {folder}. {cause}",
                folder=second,
                cause=cause_text(error),
            )
        ) from None


def _check_copies(folder: Path, second: Path, check_cancelled: CancelCheck) -> None:
    """Mends copies that are cut short, and protects the newest that this PC did not make."""
    settings, has_protected = this_pc(folder), False
    short = []
    for copy in backups.listed(second):
        original = folder / backups.FOLDER_NAME / copy.file.name
        if settings.copies.get(copy.file.name) == copy.file.stat().st_size:
            continue
        if not is_complete(copy.file, check_cancelled):
            short.append((copy, original))
        elif not has_protected and not _is_own(copy, original, settings.last_copied):
            kept, has_protected = backups.rename(copy._replace(reason=BackupReason.RESTORE)), True
            remember(folder, copy_to_merge=str(kept.file))
    for copy, original in short:
        if copy.reason is not BackupReason.RESTORE or original.exists():
            copy.file.unlink()
    _remember_copies(folder, second)
    for copy, original in short:
        if original.exists():
            _copy(folder, original, copy.file, check_cancelled)


def _is_own(copy: Backup, original: Path, last_copied: str) -> bool:
    """The first release did not compress, and remembered only the last of its copies."""
    last = backups.named(Path(last_copied))
    if copy.file.suffix == ".sqlite" and last and copy.number <= last.number:
        return True
    return original.exists() and filecmp.cmp(original, copy.file, shallow=False)


def _numbered_above(top: int, folder: Path) -> list[Backup]:
    """This PC's backups, with the new ones renumbered if they repeat the second folder's."""
    local, copied = backups.listed(folder / backups.FOLDER_NAME), this_pc(folder).copies
    new = list(takewhile(lambda each: each.file.name not in copied, local))
    if new and (step := top + 1 - new[-1].number) > 0:
        local[: len(new)] = [
            backups.rename(each._replace(number=each.number + step)) for each in new
        ]
    return local


def _copy(folder: Path, original: Path, copy: Path, check_cancelled: CancelCheck) -> None:
    if not is_complete(original, check_cancelled):
        raise Refused(
            tr("The backup {file} is damaged and was not copied. Make a new backup.", file=original)
        )
    backups.make_disk_space(copy.parent, original.stat().st_size)
    with replacing(copy, is_own=True) as draft:
        with draft.open("wb") as stream:
            for chunk in chunks_of(original, check_cancelled):
                stream.write(chunk)
                os.fsync(stream.fileno())
        if not filecmp.cmp(original, draft, shallow=False):
            raise Refused(
                tr(
                    "The copy in {folder} differs from the backup. Check that disk.",
                    folder=copy.parent,
                )
            )
    _remember_copies(folder, copy.parent)


def _remember_copies(folder: Path, second: Path) -> None:
    there = {each.file.name: each.file.stat().st_size for each in backups.listed(second)}
    elsewhere = [each for each in this_pc(folder).copies.items() if each[0] not in there]
    remember(folder, copies=dict(elsewhere[-_COPIES_REMEMBERED:]) | there)
