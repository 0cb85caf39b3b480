"""Whether a data folder is a safe place, and who has it open."""

import os
import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from trainer.errors import Refused

_NETWORK_FILE_SYSTEMS = re.compile(
    r"nfs\d?|cifs|smb\w*|afpfs|afs|ceph|webdav|davfs|.*sshfs|.*gvfs.*"
)
_WINDOWS_REMOTE_DRIVE = 4


class AlreadyOpen(Refused):
    """The app is already running on this data folder."""


def prepare(folder: Path) -> None:
    if _is_on_network(folder.resolve()):
        raise Refused(
            f"The data folder {folder} is on a network drive, where SQLite can lose records, "
            "so choose a folder on this PC's own disk."
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "a file has that name" if folder.is_file() else str(error.strerror).lower()
        raise Refused(f"The data folder {folder} cannot be made: {cause}.") from None


@contextmanager
def sole_app(folder: Path) -> Iterator[None]:
    """Hold the folder against a second app.

    SQLite's file lock works on every system, ends with the process however it dies, and leaves
    nothing behind that a copy of the folder could mistake for a running app.
    """
    prepare(folder)
    try:
        lock = sqlite3.connect(folder / "app.lock", timeout=0)
    except sqlite3.Error:
        raise Refused(f"The data folder {folder} cannot be written to.") from None
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise Refused(f"The data folder {folder} cannot be used: {error}.") from None
            raise AlreadyOpen(f"Dealer Trainer is already open on {folder}.") from None
        yield


def file_system_of(folder: Path, mounts: list[tuple[str, str]]) -> str:
    """The type of the innermost mount that holds `folder`. A later mount hides an earlier one."""
    holding = [(point, kind) for point, kind in reversed(mounts) if folder.is_relative_to(point)]
    return max(holding, key=lambda mount: len(mount[0]), default=("", ""))[1]


def _is_on_network(folder: Path) -> bool:
    if sys.platform == "win32":
        import ctypes

        is_remote = ctypes.windll.kernel32.GetDriveTypeW(folder.anchor) == _WINDOWS_REMOTE_DRIVE
        return is_remote or folder.drive.startswith("\\\\")
    return bool(_NETWORK_FILE_SYSTEMS.fullmatch(file_system_of(folder, _mounts())))


def _mounts() -> list[tuple[str, str]]:
    try:
        if sys.platform == "darwin":
            import subprocess

            listing = subprocess.run(["/sbin/mount"], capture_output=True, text=True).stdout
            return re.findall(r" on (.+) \((\w+)", listing)
        rows = [row.split() for row in os.fsdecode(Path("/proc/mounts").read_bytes()).splitlines()]
    except OSError:
        return []
    return [(row[1].replace("\\040", " "), row[2]) for row in rows if len(row) > 2]
