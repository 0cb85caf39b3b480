"""Compressing a backup with gzip, and unpacking it again."""

import gzip
import os
import shutil
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from trainer.base.errors import Damaged, Refused, cause_text
from trainer.i18n.messages import tr

_GZIP_MAGIC = b"\x1f\x8b"
_SPOILT = (gzip.BadGzipFile, EOFError, zlib.error)
_LEVEL = 3
_CHUNK = 1 << 20


def compress(plain: Path, packed: Path, check_cancelled: Callable[[], object]) -> None:
    with packed.open("wb") as file, gzip.GzipFile("", "wb", _LEVEL, file) as stream:
        for chunk in chunks_of(plain, check_cancelled):
            stream.write(chunk)
            # One large flush at the end would make an answer wait for the disk.
            os.fsync(file.fileno())


def chunks_of(file: Path, check_cancelled: Callable[[], object]) -> Iterator[bytes]:
    with file.open("rb") as stream:
        while chunk := stream.read(_CHUNK):
            check_cancelled()
            yield chunk


def is_complete(file: Path, check_cancelled: Callable[[], object]) -> bool:
    """Whether a backup matches its gzip checksum, or if plain, the length in its SQLite header."""
    with file.open("rb") as stream:
        header = stream.read(32)
    if not header.startswith(_GZIP_MAGIC):
        page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
        return 0 < page_size * pages <= file.stat().st_size
    try:
        with gzip.open(file) as packed:
            while packed.read(_CHUNK):
                check_cancelled()
    except _SPOILT:
        return False
    return True


def unpacked(file: Path, scratch: Path) -> Path:
    """Returns `file` itself unless it is compressed, and else a plain copy of it in `scratch`."""
    if not _is_compressed(file):
        return file
    plain = scratch / "unpacked.sqlite"
    try:
        with gzip.open(file) as packed, plain.open("wb") as stream:
            shutil.copyfileobj(packed, stream)
    except _SPOILT:
        raise Damaged(tr("The backup {file} is damaged or incomplete.", file=file)) from None
    except OSError as error:
        raise Refused(
            tr("The backup {file} cannot be unpacked. {cause}", cause=cause_text(error), file=file)
        ) from None
    return plain


def _is_compressed(file: Path) -> bool:
    """False for a file that cannot be read, so that its reader says why."""
    try:
        if not file.is_file():
            return False
        with file.open("rb") as stream:
            return stream.read(len(_GZIP_MAGIC)) == _GZIP_MAGIC
    except OSError:
        return False
