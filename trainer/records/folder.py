"""Checks that a data folder is safe for the records: its kind of disk, and its free space."""

import os
import re
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path

from trainer.base.errors import Refused, cause_text
from trainer.base.kept_files import DATABASE_NAME as DATABASE_NAME
from trainer.i18n.messages import tr

MEGABYTE = 1_000_000
ROOM_FOR_ANSWERS = 50 * MEGABYTE
"""Backups leave this much of the disk free. It holds about 40,000 answers."""

_LOW_SPACE = 4 * ROOM_FOR_ANSWERS
_NETWORK_FILE_SYSTEMS = re.compile(
    r"nfs\d?|cifs|smb\w*|afpfs|afs|ceph|webdav|davfs|lustre|.*(sshfs|gvfs|glusterfs|rclone).*"
)
_CLOUD_FOLDERS = re.compile(
    r"(OneDrive|Dropbox|Google ?Drive|My Drive|Shared drives|Meine Ablage|Mi unidad|Mon Drive"
    r"|Il mio Drive|iCloud ?Drive|Mobile Documents|CloudStorage|Nextcloud|ownCloud|Box Sync"
    r"|pCloud ?Drive|MEGAsync|Proton Drive|Synology ?Drive)( - .+| \(.+\))?|.+ Dropbox",
    re.IGNORECASE,
)
_CLOUD_MARKERS = (".dropbox.cache", ".stfolder", ".tmp.driveupload")
"""Dropbox, Syncthing and Google Drive leave these in a folder that they copy."""
_WINDOWS_REMOTE_DRIVE = 4
_SHARED_BY_GROUP = stat.S_ISGID | stat.S_IWGRP


def prepare(folder: Path) -> None:
    """Call before SQLite opens the records."""
    prepare_for(folder / DATABASE_NAME)


def holds_records(folder: Path) -> bool:
    """An empty file holds none: `prepare` leaves one in a folder that logins share."""
    try:
        return (folder / DATABASE_NAME).stat().st_size > 0
    except PermissionError:
        prepare(folder)
        return True
    except OSError:
        return False


def size_of_records(folder: Path) -> int:
    return size_of(folder / DATABASE_NAME) + size_of(folder / f"{DATABASE_NAME}-wal")


def size_of(file: Path) -> int:
    """Zero for a file that is gone."""
    try:
        return file.stat().st_size
    except OSError:
        return 0


def free_space(folder: Path) -> int:
    """A folder that cannot be measured counts as having room."""
    try:
        return shutil.disk_usage(folder).free
    except OSError:
        return sys.maxsize


def folder_warnings(folder: Path) -> list[str]:
    """What puts the records at risk, although the folder can be used."""
    return [each for each in (space_warning(folder), _cloud_warning(folder)) if each]


def space_warning(folder: Path) -> str | None:
    if (free := free_space(folder)) >= _LOW_SPACE:
        return None
    return tr(
        "The disk that holds the records has only {size} MB free. "
        "When it is full, answers cannot be saved. Free some space on this disk now.",
        size=free // MEGABYTE,
    )


def _cloud_warning(folder: Path) -> str | None:
    real = Path(os.path.realpath(folder))
    for each in (real, *real.parents):
        is_marked = any(os.path.lexists(each / name) for name in _CLOUD_MARKERS)
        if is_marked or _CLOUD_FOLDERS.fullmatch(each.name):
            return tr(
                'The data folder is inside the cloud folder "{folder}". '
                "This can damage the records. Move the data folder out of the cloud folder. "
                "The manual shows how. To share records between PCs, use sync.",
                folder=each.name or each,
            )
    return None


def file_system_of(folder: Path, mounts: list[tuple[str, str]]) -> str:
    """The type of the innermost mount that holds `folder`. A later mount hides an earlier one."""
    holding = [(point, kind) for point, kind in reversed(mounts) if folder.is_relative_to(point)]
    return max(holding, key=lambda mount: len(mount[0]), default=("", ""))[1]


def prepare_for(file: Path) -> None:
    folder = file.parent
    if _is_on_network(Path(os.path.realpath(folder))):
        raise Refused(
            tr(
                "The data folder {folder} is on a network drive. Records can be lost there. "
                "Choose a folder on this PC's own disk. To share records between PCs, use sync.",
                folder=folder,
            )
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refused(
            tr(
                "The data folder {folder} cannot be made. {cause}",
                cause=cause_text(error),
                folder=folder,
            )
        ) from None
    if not _takes_new_files(folder):
        raise Refused(
            tr(
                "Your login on this PC cannot write to the data folder {folder}. "
                "Ask for permission, or choose another folder with --data.",
                folder=folder,
            )
        )
    if sys.platform == "linux" and _is_shared(folder):
        _share(file)
    if file.is_file() and not os.access(file, os.R_OK | os.W_OK):
        raise Refused(
            tr(
                "Your login on this PC cannot write to the file {file}. "
                "Ask an administrator to share the data folder and all its files. "
                "The manual shows how.",
                file=file,
            )
        )


def _takes_new_files(folder: Path) -> bool:
    if sys.platform == "win32":
        # There `os.access` knows nothing of a folder's permissions.
        try:
            os.close(os.open(folder / f".{os.urandom(8).hex()}", os.O_CREAT | os.O_TEMPORARY))
        except OSError as error:
            return not isinstance(error, PermissionError)
    return os.access(folder, os.W_OK | os.X_OK)


if sys.platform == "linux":
    # On Windows and macOS a folder's own permissions reach everything that is made in it.

    def _is_shared(folder: Path) -> bool:
        """Whether it was set up to hand its group, or its access list, down to new files."""
        with suppress(OSError):
            return bool(os.getxattr(folder, "system.posix_acl_default"))
        return folder.stat().st_mode & _SHARED_BY_GROUP == _SHARED_BY_GROUP

    def _share(file: Path) -> None:
        """Let the folder's other logins change `file`, and whatever else this process makes.

        SQLite lets only the owner write to a file that it makes. It keeps the mode of one that is
        there already, and copies that to the write-ahead log.
        """
        mode = file.parent.stat().st_mode
        if mode & _SHARED_BY_GROUP == _SHARED_BY_GROUP:
            os.umask(os.umask(0o007) & ~stat.S_IRWXG)
        # Never open one that exists: closing it would drop the locks that SQLite holds on it.
        with suppress(OSError):
            file.touch(exist_ok=False)
        for each in (file, Path(f"{file}-wal"), Path(f"{file}-shm")):
            with suppress(OSError):
                if stat.S_ISREG(had := each.lstat().st_mode):
                    each.chmod(stat.S_IMODE(had) | mode & 0o066)


def _is_on_network(folder: Path) -> bool:
    if sys.platform == "win32":
        import ctypes

        drive = folder.drive.removeprefix("\\\\?\\")
        is_remote = ctypes.windll.kernel32.GetDriveTypeW(f"{drive}\\") == _WINDOWS_REMOTE_DRIVE
        return is_remote or drive.upper().startswith(("\\\\", "UNC"))
    return bool(_NETWORK_FILE_SYSTEMS.fullmatch(file_system_of(folder, _mounts())))


def _mounts() -> list[tuple[str, str]]:
    try:
        if sys.platform == "darwin":
            import subprocess

            listing = subprocess.run(["/sbin/mount"], capture_output=True).stdout
            return re.findall(r" on (.+) \((\w+)", os.fsdecode(listing))
        rows = [row.split() for row in os.fsdecode(Path("/proc/mounts").read_bytes()).splitlines()]
    except OSError:
        return []
    return [(row[1].replace("\\040", " "), row[2]) for row in rows if len(row) > 2]
