"""Reading the text files that people bring, however their editor saved them."""

import codecs
import re
from itertools import accumulate
from pathlib import Path
from typing import BinaryIO

from trainer.base.errors import Malformed

DEEPEST_NESTING = 32

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}'
    r"|'{3}(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_BRACKET = re.compile(r"[\[\]{}]")
_DEEP_DOTTED_KEY = re.compile(rf"\.(?:[\w \t-]*+\.){{{DEEPEST_NESTING}}}")


def read_text_file(file: Path, largest: int) -> str:
    try:
        with file.open("rb") as stream:
            return read_text_stream(stream, largest)
    except OSError as error:
        raise Malformed(f"it cannot be read ({(error.strerror or 'no access').lower()})") from None


def read_text_stream(stream: BinaryIO, largest: int) -> str:
    data = stream.read(largest + 1)
    if len(data) > largest:
        raise Malformed(f"it is larger than the limit of {size_words(largest)}")
    return _decode(data).replace("\r\n", "\n").replace("\r", "\n")


def size_words(size: int) -> str:
    return f"{size >> 20} MiB" if size >= 1 << 20 else f"{size >> 10} KiB"


def check_nesting(text: str) -> None:
    """Refuse JSON or TOML that would take a parser too deep."""
    structure = _STRING_OR_COMMENT.sub("", text)
    depths = accumulate(
        (1 if bracket[0] in "[{" else -1 for bracket in _BRACKET.finditer(structure)),
        lambda depth, change: max(0, depth + change),
    )
    # The time and memory that tomllib needs grow with the square of a dotted key's length.
    if any(depth > DEEPEST_NESTING for depth in depths) or _DEEP_DOTTED_KEY.search(structure):
        raise Malformed(f"it is nested deeper than the limit of {DEEPEST_NESTING} levels")


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Malformed(f"line {line} is not UTF-8 text, so save the file as UTF-8") from None
