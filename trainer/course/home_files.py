"""The two kinds of file that travel between the casino and a trainee's home: gzipped JSON."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

from trainer.base.errors import Malformed, Refused, TooNew
from trainer.base.output_files import replacing
from trainer.base.text_files import read_file_bytes
from trainer.engine.notation import Json
from trainer.i18n.messages import tr

_FORMAT = 1
_LARGEST_FILE, _LARGEST_CONTENT = 16 << 20, 128 << 20


class HomeFile(StrEnum):
    """Each value is the kind that a file states, and the ending of its name."""

    TAKE_HOME = "take-home"
    RESULTS = "home-results"


def write_home_file(file: Path, kind: HomeFile, content: Json) -> None:
    text = json.dumps({"kind": kind.value, "format": _FORMAT, **content}, separators=(",", ":"))
    with replacing(file) as draft:
        draft.write_bytes(gzip.compress(text.encode()))


def read_home_file(file: Path, kind: HomeFile) -> Json:
    data = read_file_bytes(file, _LARGEST_FILE)
    with refusing_damage():
        content: Json = json.loads(gzip.GzipFile(fileobj=io.BytesIO(data)).read(_LARGEST_CONTENT))
        found, is_too_new = HomeFile(content["kind"]), content["format"] > _FORMAT
    if is_too_new:
        raise TooNew(tr("This file needs a newer Dealer Trainer. Update this PC."))
    if found is not kind:
        raise Malformed(
            tr("This is a take-home file. The trainee opens it on their own PC.")
            if found is HomeFile.TAKE_HOME
            else tr("This file has a trainee's results. Give it to a supervisor.")
        )
    return content


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Anyone can edit these files, so any value in one may be of the wrong kind."""
    try:
        yield
    except TooNew:
        raise
    except (
        ArithmeticError,
        AssertionError,
        AttributeError,
        EOFError,
        LookupError,
        OSError,
        Refused,
        RuntimeError,
        StopIteration,
        TypeError,
        ValueError,
        zlib.error,
    ):
        raise Malformed(
            tr("This file is damaged, or Dealer Trainer did not make it. Ask for a new copy.")
        ) from None
