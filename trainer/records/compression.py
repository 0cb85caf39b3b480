"""Compressing a backup with gzip, and unpacking it again."""

import gzip
import shutil
import zlib
from pathlib import Path

from trainer.errors import Damaged, Refused, system_words

_GZIP_MAGIC = b"\x1f\x8b"


def unpacked(file: Path, scratch: Path) -> Path:
    """Returns `file` itself unless it is compressed, and else a plain copy of it in `scratch`."""
    if not _is_compressed(file):
        return file
    plain = scratch / "unpacked.sqlite"
    try:
        with gzip.open(file) as packed, plain.open("wb") as stream:
            shutil.copyfileobj(packed, stream)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Damaged(f"The backup {file} is damaged or incomplete.") from None
    except OSError as error:
        raise Refused(f"The backup {file} cannot be unpacked: {system_words(error)}.") from None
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
