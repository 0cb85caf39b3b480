"""Turning a roster's bytes into text. Detectors misread short lists, so a guess is always named."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.i18n.prose import quoted

OFFERED = {
    "Windows-1252": "Western European",
    "Windows-1250": "Central European",
    "Windows-1251": "Cyrillic",
    "Windows-1253": "Greek",
    "Windows-1254": "Turkish",
    "Windows-1255": "Hebrew",
    "Windows-1256": "Arabic",
    "Windows-1257": "Baltic",
    "Windows-1258": "Vietnamese",
    "MacRoman": "Western, older Macs",
    "CP850": "Western, MS-DOS",
    "GB18030": "Simplified Chinese",
    "Big5": "Traditional Chinese",
    "CP932": "Japanese",
    "CP949": "Korean",
}
_GUESSES = ("Windows-1252", "Windows-1250")
_MARKS = (
    (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)
# What ř, č and ě become in Windows-1252, in a word with a letter that Western names never mix in.
_MISREAD_CZECH = re.compile(r"\b(?=\w*[øØèÈì])(?=\w*[šžýáíŠŽ])\w+")
_SAMPLE = 1 << 16


class Decoded(NamedTuple):
    text: str
    """With U+FFFD for bytes that do not fit, so that their rows can be named."""
    encoding: str
    is_guess: bool = False


def decode(data: bytes, chosen: str | None = None) -> Decoded:
    """A byte-order mark leaves no doubt, so it outranks `chosen`."""
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding := marked or chosen or _evident(data):
        return Decoded(_text(data, encoding), encoding)
    encoding = min(_GUESSES, key=lambda each: _oddities(_text(data[:_SAMPLE], each)))
    return Decoded(_text(data, encoding), encoding, is_guess=True)


def _evident(data: bytes) -> str | None:
    even, odd = data[0:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
    if abs(even - odd) > min(len(data), _SAMPLE) / 20:
        return "UTF-16-BE" if even > odd else "UTF-16-LE"
    try:
        data.decode()
    except UnicodeDecodeError:
        return None
    return "UTF-8"


def _oddities(text: str) -> int:
    """Signs that are not letters: the wrong code page turns Michał into Micha³."""
    signs = (unicodedata.category(each) for each in text if not each.isascii())
    return sum(not category.startswith("L") for category in signs) + len(
        _MISREAD_CZECH.findall(text)
    )


def _text(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding, "replace").replace("\ufeff", "")
    except (LookupError, ValueError):
        raise Malformed(
            f"{quoted(encoding)} is not a known encoding, such as utf-8 or windows-1250"
        ) from None
