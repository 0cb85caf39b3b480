"""Writes files atomically, and refuses to overwrite the app's own."""

import errno
import os
import re
import secrets
import stat
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from trainer.base.errors import Refused, cause_text
from trainer.base.kept_files import is_a_database, is_kept
from trainer.i18n.messages import tr

# Most file systems allow 255 bytes; the rest is room for what callers add.
_LONGEST_NAME_BYTES = 150
_TRIES_ON_WINDOWS = 10
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]+')
_WINDOWS_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *(\.|$)", re.I)


@contextmanager
def replacing(file: Path, *, is_own: bool = False) -> Iterator[Path]:
    """Yield an empty file, which takes the place of `file` once the block ends well.

    A file that the app keeps is refused, unless `is_own` says that the app itself chose the path.
    A backup that was saved by hand can be replaced only by another backup.
    """
    try:
        if not is_own and is_kept(file):
            raise Refused(
                tr(
                    'The file "{file}" is part of Dealer Trainer\'s own records or settings. '
                    "Choose another name.",
                    file=file,
                )
            )
        target = Path(os.path.realpath(file))
        permissions = _permissions_to_keep(target)
        draft = target.with_name(f".{secrets.token_hex(8)}{target.suffix[:8]}")
        draft.touch(exist_ok=False)
        try:
            yield draft
            if not is_own and is_a_database(target) and not is_a_database(draft):
                raise Refused(
                    tr('The file "{file}" may be a backup. Choose another name.', file=file)
                )
            _put_in_place(draft, target, permissions)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        is_folder_missing = isinstance(error, FileNotFoundError)
        cause = tr("The folder does not exist.") if is_folder_missing else cause_text(error)
        raise Refused(
            tr('The file "{file}" cannot be written. {cause}', file=file, cause=cause)
        ) from None


def write_text_file(file: Path, text: str) -> None:
    with replacing(file) as draft:
        draft.write_text(text, encoding="utf-8")


def safe_file_name(text: str) -> str:
    """One harmless part of a path on every system, as near to `text` as can be."""
    visible = "".join(each if each.isprintable() else " " for each in text)
    name = " ".join(_FORBIDDEN.sub("-", unicodedata.normalize("NFC", visible)).split())
    name = name.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").strip(" .-~")
    return f"_{name}" if _WINDOWS_DEVICE.match(name) else name or "unnamed"


def _permissions_to_keep(target: Path) -> int | None:
    """Return the file's permissions. Refuse a file that a plain write could not change."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(mode):
        raise OSError(errno.EISDIR, "")
    if not stat.S_ISREG(mode):
        raise Refused(tr('"{file}" is not an ordinary file. Choose another name.', file=target))
    if not os.access(target, os.W_OK):
        raise OSError(errno.EPERM, "")
    return stat.S_IMODE(mode)


def _put_in_place(draft: Path, target: Path, permissions: int | None) -> None:
    with draft.open("rb+") as stream:
        os.fsync(stream.fileno())
    if permissions is not None:
        # Memory sticks and some shares have no permissions to set.
        with suppress(OSError):
            draft.chmod(permissions)
    # On Windows a virus scanner can hold either file for a moment.
    for _ in range(_TRIES_ON_WINDOWS if os.name == "nt" else 0):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(0.1)
    draft.replace(target)
