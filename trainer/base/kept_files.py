"""Recognises the files that the app keeps, in any data folder, second folder or sync folder."""

import os
import re
from pathlib import Path

from trainer.base.data_folder import POINTER_NAME

DATABASE_NAME = "records.sqlite"
THIS_PC_NAME = "this-pc.json"
DAMAGED_FOLDER_NAME = "damaged"
BACKUP_NAME = re.compile(r"(\d+)_(\d{4}-\d\d-\d\dT\d{6}Z)_([a-z-]+)\.sqlite(?:\.gz)?")

_SIGNS_OF_A_DATA_FOLDER = ("app.lock", "sync.lock", THIS_PC_NAME)
_OWN_NAMES = re.compile(
    "|".join(
        [
            *map(re.escape, (*_SIGNS_OF_A_DATA_FOLDER, POINTER_NAME, f"{POINTER_NAME}.txt")),
            r"faults(\.old)?\.log",
            BACKUP_NAME.pattern,
            r"room-[0-9a-f]{32}\.json",
            r"\d{9}-[0-9a-f]{32}\.json\.gz",
        ]
    ),
    re.IGNORECASE,
)
_OWN_IN_A_DATA_FOLDER = re.compile(rf"{DAMAGED_FOLDER_NAME}|\.opened-.+|.+\.lock", re.IGNORECASE)
_SQLITE_SIDE_FILE = re.compile(r"(?<=.)-(wal|shm|journal)$", re.IGNORECASE)
_SQLITE_MAGIC = b"SQLite format 3\0"
_WAL_MODE = b"\x02"


def is_kept(file: Path) -> bool:
    """Whether writing to `file` would replace one of the app's files, or be mistaken for one."""
    paths = (file.absolute(), Path(os.path.realpath(file)))
    # Names come first, so that a lock file is never opened.
    return any(map(_has_an_own_name, paths)) or any(
        _is_records(each.parent / _SQLITE_SIDE_FILE.sub("", each.name)) for each in paths
    )


def is_a_database(file: Path) -> bool:
    """Whether it is an SQLite file. Call this only after `is_kept`: opening one drops its locks."""
    if not file.is_file() or file.stat().st_nlink > 1 or not os.access(file, os.R_OK):
        return False
    with file.open("rb") as stream:
        return stream.read(len(_SQLITE_MAGIC)) == _SQLITE_MAGIC


def _has_an_own_name(file: Path) -> bool:
    entries = [file, *file.parents] if file.exists() else [file]
    return bool(_OWN_NAMES.fullmatch(file.name)) or any(
        _OWN_IN_A_DATA_FOLDER.fullmatch(each.name)
        and _holds_any(each.parent, DATABASE_NAME, *_SIGNS_OF_A_DATA_FOLDER)
        for each in entries
    )


def _is_records(file: Path) -> bool:
    """Records are in WAL mode. A backup saved by hand never is, whatever its name."""
    has_the_name = file.name.lower() == DATABASE_NAME
    if has_the_name and not file.exists():
        file = file.with_name(DATABASE_NAME)
    if not file.is_file():
        return False
    if Path(f"{os.path.realpath(file)}-wal").exists():
        return True
    if not (status := file.stat()).st_size:
        return False
    # Closing a file drops SQLite's locks on it, so one that may be open under another name is not
    # read. Replacing a hard link leaves the file whole under its other names.
    if status.st_nlink > 1 or not os.access(file, os.R_OK):
        return has_the_name
    with file.open("rb") as stream:
        header = stream.read(19)
    if not header.startswith(_SQLITE_MAGIC):
        return has_the_name
    return header[18:] == _WAL_MODE or (
        has_the_name and _holds_any(file.parent, *_SIGNS_OF_A_DATA_FOLDER)
    )


def _holds_any(folder: Path, *names: str) -> bool:
    return any((folder / name).exists() for name in names)
