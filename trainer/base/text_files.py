"""Reads and decodes the text files that users supply, within limits on size and nesting."""

import re
from itertools import accumulate
from pathlib import Path
from typing import BinaryIO, NamedTuple

from trainer.base.errors import Malformed
from trainer.i18n.prose import quoted

DEEPEST_NESTING = 32

CODE_PAGES = {
    "Windows-1252": "Western European",
    "Windows-1250": "Central European",
    "Windows-1251": "Cyrillic",
    "Windows-1253": "Greek",
    "Windows-1254": "Turkish",
    "Windows-1255": "Hebrew",
    "Windows-1256": "Arabic",
    "Windows-1257": "Baltic",
    "cp1258": "Vietnamese",
    "GB18030": "Simplified Chinese",
    "Big5": "Traditional Chinese",
    "CP932": "Japanese",
    "CP949": "Korean",
}
"""The encodings that can be guessed, under the names that chardet gives them."""
OFFERED_ENCODINGS = CODE_PAGES | {"MacRoman": "Western, older Macs", "CP850": "Western, MS-DOS"}
_WITH_BYTE_ORDER_MARK = ("UTF-8-SIG", "UTF-16", "UTF-32")
_CANDIDATES = ("ascii", "utf-8", "utf-16-le", "utf-16-be", *_WITH_BYTE_ORDER_MARK, *CODE_PAGES)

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


class Decoded(NamedTuple):
    text: str
    guessed_encoding: str | None
    """The code page that was guessed, or None if the file is Unicode or the user chose one."""


def decode(data: bytes, chosen: str | None = None, errors: str = "strict") -> Decoded:
    """Decode a text file. A byte-order mark leaves no doubt, so it outranks `chosen`."""
    import chardet

    found = chardet.detect(data, include_encodings=_CANDIDATES, max_bytes=len(data) + 1)["encoding"]
    encoding = chosen if chosen and found not in _WITH_BYTE_ORDER_MARK else found
    if encoding is None:
        raise Malformed("it is not a text file")
    try:
        text = data.decode(encoding, errors)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Malformed(f"line {line} is not UTF-8 text, so save the file as UTF-8") from None
    except (LookupError, ValueError):
        raise Malformed(
            f"{quoted(encoding)} is not a known encoding, such as utf-8 or windows-1250"
        ) from None
    guess = encoding if encoding in CODE_PAGES and not chosen else None
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), guess)


def read_text_file(file: Path, largest: int) -> str:
    return decode(read_file_bytes(file, largest)).text


def read_text_stream(stream: BinaryIO, largest: int) -> str:
    return decode(_read_at_most(stream, largest)).text


def read_file_bytes(file: Path, largest: int) -> bytes:
    try:
        with file.open("rb") as stream:
            return _read_at_most(stream, largest)
    except OSError as error:
        raise Malformed(f"it cannot be read ({(error.strerror or 'no access').lower()})") from None


def _read_at_most(stream: BinaryIO, largest: int) -> bytes:
    data = stream.read(largest + 1)
    if len(data) > largest:
        raise Malformed(f"it is larger than the limit of {size_words(largest)}")
    return data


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
