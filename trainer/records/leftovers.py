"""Scratch folders in the data folder, and clearing what a killed program left behind."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from trainer.base.errors import Refused
from trainer.records.locks import is_in_use, no_other_clearing, using

_PREFIX = ".opened-"
_DRAFT = re.compile(r"\.[0-9a-f]{16}\.(sqlite|gz)(-wal|-shm|-journal)?")


@contextmanager
def scratch_folder(folder: Path) -> Iterator[Path]:
    """An empty folder for copies of the records, which is deleted when the block ends.

    Hold one while writing a draft in the data folder, so that the draft is not cleared either.
    """
    scratch = folder / f"{_PREFIX}{os.urandom(8).hex()}"
    with ExitStack() as stack:
        stack.callback(shutil.rmtree, scratch, ignore_errors=True)
        with no_other_clearing(folder):
            stack.enter_context(using(scratch))
        yield scratch


def clear_leftovers(folder: Path) -> list[str]:
    """Deletes scratch folders and drafts that are not in use. Returns the names of the rest."""
    if _scratch_folders(folder) or _drafts(folder):
        with suppress(Refused), no_other_clearing(folder):
            in_use = list(filter(is_in_use, _scratch_folders(folder)))
            for scratch in set(_scratch_folders(folder)).difference(in_use):
                shutil.rmtree(scratch, ignore_errors=True)
            for draft in [] if in_use else _drafts(folder):
                with suppress(OSError):
                    draft.unlink()
    return [each.name for each in _scratch_folders(folder) + _drafts(folder)]


def _scratch_folders(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"{_PREFIX}*"))


def _drafts(folder: Path) -> list[Path]:
    hidden = [*folder.glob(".*"), *folder.glob("backups/.*")]
    return sorted(each for each in hidden if _DRAFT.fullmatch(each.name))
