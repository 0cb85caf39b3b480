"""Opens a list by its true format, whatever the file's name says."""

import io
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from trainer.base.errors import Malformed
from trainer.base.text_files import decode, read_file_bytes, size_words
from trainer.i18n.messages import Message, tr
from trainer.roster import workbook
from trainer.roster.delimited import read_delimited
from trainer.roster.sheets import LARGEST_FILE, LARGEST_UNPACKED, InputSheet

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DOS_END_OF_FILE = re.compile(rb"(?<=[\n -~])\x1a\Z")
_DOCUMENT = Message("This is a text document, not a spreadsheet.")
_ARCHIVE = Message("This is a compressed archive. The list may be inside it.")
_OTHER_FILES = {
    rb"\s*%PDF": Message("This is a PDF."),
    rb"{\\rtf": _DOCUMENT,
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*": Message("This is a picture."),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": _ARCHIVE,
    rb"SQLite format 3": Message("This is a database."),
}
_OTHER_TEXTS = {
    r"<(\?xml|!doctype|!--|(html|head|meta|body|table|style|div|p|tr)\b)|<\w+[^<>]*>\s*<"
    r"|MIME-Version:": Message("This is a web page or an XML file."),
    r"""(\[\s*)*(\{\s*"[^"]*"\s*:|\[\s*")""": Message("This is a JSON file."),
    r"```|.*\n\|? *:?-{3,}:? *\|": Message("This is Markdown text."),
    r"BEGIN:VCARD": Message("This is a file of contact cards."),
    r"ID;P[A-Z]*(;.*)?\n[A-Z]+;[A-Z].*\n[BCFOP];": Message("This is a SYLK file."),
}
_OTHER_PACKAGES = {
    "word/": _DOCUMENT,
    "ppt/": Message("This is a presentation."),
    "Index/": Message("This is an Apple Numbers or Pages file."),
    "xl/workbook.bin": Message("This is a binary Excel workbook (.xlsb)."),
}


class ListFile(NamedTuple):
    name: str
    """It is empty for a pasted list."""
    sheets: Sequence[InputSheet]
    """Empty sheets are left out."""
    guessed_encoding: str | None = None
    text: bytes = b""
    """A text file's bytes, for reading in another encoding."""
    has_lost_formats: bool = False

    def in_encoding(self, encoding: str | None) -> "ListFile":
        return _text_file(self.name, self.text, encoding) if self.text and encoding else self


@contextmanager
def naming_the_file(name: str) -> Iterator[None]:
    try:
        yield
    except Malformed as fault:
        raise Malformed(
            tr("The file {file} cannot be imported. {cause}", file=name, cause=fault)
            if name
            else tr("This list cannot be added. {cause}", cause=fault)
        ) from None


def open_file(file: Path) -> ListFile:
    with naming_the_file(file.name):
        data = read_file_bytes(file, LARGEST_FILE)
        for start, kind in _OTHER_FILES.items():
            if re.match(start, data):
                raise _other_format(kind)
        if not data.startswith((_ZIP, _OLD_OFFICE)):
            return _text_file(file.name, _DOS_END_OF_FILE.sub(b"", data))
        parse = _parser_of_package(data) if data.startswith(_ZIP) else _parser_of_old_file(data)
        sheets = [each for each in workbook.read_workbook(parse, data) if each.rows]
        return ListFile(file.name, sheets, has_lost_formats=parse is not workbook.parse_xlsx)


def open_pasted(text: str) -> ListFile:
    with naming_the_file(""):
        return ListFile("", _text_sheets(text))


def _text_file(name: str, data: bytes, encoding: str | None = None) -> ListFile:
    # Bytes that do not fit become U+FFFD, so that their rows can be named.
    text, guess = decode(data, encoding, errors="replace")
    return ListFile(name, _text_sheets(text.replace("\ufeff", "")), guess, data)


def _text_sheets(text: str) -> list[InputSheet]:
    for start, kind in _OTHER_TEXTS.items():
        if re.match(start, text[:2000].lstrip(), re.IGNORECASE):
            raise _other_format(kind)
    return [sheet] if (sheet := read_delimited(text)).rows else []


def _parser_of_package(data: bytes) -> workbook.Parser:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
            if sum(each.file_size for each in parts) > LARGEST_UNPACKED:
                raise Malformed(
                    tr(
                        "When unpacked, the file is larger than the maximum of {size}.",
                        size=size_words(LARGEST_UNPACKED),
                    )
                )
            names = archive.namelist()
            kind = b"".join(
                _start_of(archive, each) for each in ("mimetype", "_rels/.rels") if each in names
            )
    except (BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        raise Malformed(workbook.DAMAGED()) from None
    for start, other in _OTHER_PACKAGES.items():
        if any(name.startswith(start) for name in names):
            raise _other_format(other)
    if b"opendocument.spreadsheet" in kind or b"purl.oclc.org/ooxml" in kind:
        return workbook.parse_without_formats
    if "[Content_Types].xml" in names:
        return workbook.parse_xlsx
    raise _other_format(_DOCUMENT if b"opendocument" in kind else _ARCHIVE)


def _start_of(archive: ZipFile, name: str) -> bytes:
    with archive.open(name) as part:
        return part.read(4096)


def _parser_of_old_file(data: bytes) -> workbook.Parser:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise Malformed(workbook.HAS_A_PASSWORD())
    if "WordDocument".encode("utf-16-le") in data:
        raise _other_format(_DOCUMENT)
    return workbook.parse_without_formats


def _other_format(kind: Message) -> Malformed:
    return Malformed(tr("{cause} Save the list as XLSX or CSV.", cause=kind()))
