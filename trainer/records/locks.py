"""File locks, which let only one program at a time do a job."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from trainer.base.errors import Refused
from trainer.i18n.messages import tr
from trainer.records.folder import prepare_for

_WAIT_SECONDS = 20


def sole_app(folder: Path) -> AbstractContextManager[None]:
    return _alone(
        folder / "app.lock",
        Refused(tr("Dealer Trainer is already open with the data folder {folder}.", folder=folder)),
    )


@contextmanager
def _alone(file: Path, if_taken: Refused, wait_seconds: float = 0) -> Iterator[None]:
    """SQLite's file lock works on every system, and ends with the process however it dies.

    It leaves nothing behind that a copy of the folder could mistake for a running program.
    """
    prepare_for(file)
    try:
        lock = sqlite3.connect(file, timeout=wait_seconds)
    except sqlite3.Error:
        raise Refused(
            tr("Dealer Trainer cannot write to the data folder {folder}.", folder=file.parent)
        ) from None
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise Refused(
                    tr(
                        "The data folder {folder} cannot be used. Database message: {message}.",
                        folder=file.parent,
                        message=error,
                    )
                ) from None
            raise if_taken from None
        yield


def no_other_sync(folder: Path) -> AbstractContextManager[None]:
    taken = Refused(tr("A sync is already running. Try again in a moment."))
    return _alone(folder / "sync.lock", taken, _WAIT_SECONDS)


def no_other_clearing(folder: Path) -> AbstractContextManager[None]:
    """Keeps a scratch folder from being cleared between being made and being locked."""
    taken = Refused(tr("Another program is using {folder}. Try again in a moment.", folder=folder))
    return _alone(folder / "scratch.lock", taken, _WAIT_SECONDS)


def using(scratch: Path) -> AbstractContextManager[None]:
    """Makes the folder, and marks it as in use until the block or the process ends."""
    return _alone(
        scratch / "in-use.lock", Refused(tr("Another program is using {folder}.", folder=scratch))
    )


def is_in_use(scratch: Path) -> bool:
    """Also true of another login's folder that cannot be entered."""
    try:
        with using(scratch):
            return False
    except Refused:
        return True
