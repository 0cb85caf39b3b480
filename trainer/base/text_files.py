"""Reads and decodes the text files that users supply, within limits on size and nesting."""

import re
from itertools import accumulate
from pathlib import Path
from typing import BinaryIO, NamedTuple

from trainer.base.errors import Malformed, cause_text
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import quoted

DEEPEST_NESTING = 32

CODE_PAGES = {
    # Translators: this and the next texts describe the character encodings of files.
    "Windows-1252": Message("Western European"),
    "Windows-1250": Message("Central European"),
    "Windows-1251": Message("Cyrillic"),
    "Windows-1253": Message("Greek"),
    "Windows-1254": Message("Turkish"),
    "Windows-1255": Message("Hebrew"),
    "Windows-1256": Message("Arabic"),
    "Windows-1257": Message("Baltic"),
    "cp1258": Message("Vietnamese"),
    "GB18030": Message("Simplified Chinese"),
    "Big5": Message("Traditional Chinese"),
    "CP932": Message("Japanese"),
    "CP949": Message("Korean"),
}
"""The encodings that can be guessed, under the names that chardet gives them."""
ENCODING_LABELS = CODE_PAGES | {
    "MacRoman": Message("Western, older Macs"),
    "CP850": Message("Western, MS-DOS"),
}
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
        raise Malformed(tr("This is not a text file."))
    try:
        text = data.decode(encoding, errors)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Malformed(
            tr("Line {line} is not UTF-8 text. Save the file as UTF-8.", line=line)
        ) from None
    except (LookupError, ValueError):
        raise Malformed(
            tr(
                "{encoding} is not a known encoding. Use a name such as utf-8 or windows-1250.",
                encoding=quoted(encoding),
            )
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
        raise Malformed(tr("The file cannot be read. {cause}", cause=cause_text(error))) from None


def _read_at_most(stream: BinaryIO, largest: int) -> bytes:
    data = stream.read(largest + 1)
    if len(data) > largest:
        raise Malformed(
            tr("The file is larger than the maximum of {size}.", size=size_words(largest))
        )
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
        raise Malformed(
            tr(
                "The file is nested deeper than the maximum of {levels} levels.",
                levels=DEEPEST_NESTING,
            )
        )
