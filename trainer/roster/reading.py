"""Reads the people in a file or a pasted list, with notes on how it was read."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.base.names import match_key
from trainer.base.text_files import decode, read_file_bytes
from trainer.i18n.formats import and_list
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import quoted
from trainer.roster.delimited import read_delimited
from trainer.roster.headings import Headings, find_headings
from trainer.roster.people import ListRow, is_one_cell, is_total, read_person
from trainer.roster.sheets import LARGEST_FILE, MOST_PEOPLE, InputSheet, Row, too_many_people
from trainer.roster.workbook import read_workbook

_ZIP = b"PK\x03\x04"
_DOS_END_OF_FILE = re.compile(rb"(?<=[\n -~])\x1a\Z")
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": Message("This is an old .xls workbook, or a workbook with a password."),
    b"%PDF": Message("This is a PDF."),
    b"{\\rtf": Message("This is a formatted text document."),
    **dict.fromkeys(
        (b"<?xml", b"<html", b"<!doctype", b"<table"), Message("This is a web page or an XML file.")
    ),
}


class Reading(NamedTuple):
    people: Sequence[ListRow]
    notes: Sequence[str] = ()
    guessed_encoding: str | None = None
    sheets: Sequence[str] = ()
    """The titles of the sheets that the user can choose from."""


def read_file(file: Path, encoding: str | None = None, sheet: str | None = None) -> Reading:
    """Read a CSV or XLSX file. Its contents decide which it is, whatever its name."""
    try:
        data = _contents(file)
        if data.startswith(_ZIP):
            every = [each for each in read_workbook(data) if each.rows]
            return _read(_chosen(every, sheet))._replace(sheets=[each.title for each in every])
        # Bytes that do not fit become U+FFFD, so that their rows can be named.
        text, guess = decode(_DOS_END_OF_FILE.sub(b"", data), encoding, errors="replace")
        return _read([read_delimited(text.replace("\ufeff", ""))])._replace(guessed_encoding=guess)
    except Malformed as fault:
        raise Malformed(
            tr("The file {file} cannot be imported. {cause}", file=file.name, cause=fault)
        ) from None


def read_pasted(text: str, group: str = "") -> Reading:
    """`group` is for those whose row gives none."""
    try:
        return _read([read_delimited(text)], group)
    except Malformed as fault:
        raise Malformed(tr("This list cannot be added. {cause}", cause=fault)) from None


def _contents(file: Path) -> bytes:
    data = read_file_bytes(file, LARGEST_FILE)
    start = data[:100].lstrip(b"\xef\xbb\xbf \r\n").lower()
    for mark, kind in _OTHER_KINDS.items():
        if start.startswith(mark.lower()):
            raise Malformed(
                tr("{cause} Save the list as XLSX or CSV, with no password.", cause=kind())
            )
    return data


def _chosen(sheets: list[InputSheet], title: str | None) -> list[InputSheet]:
    if title is None or not sheets:
        return sheets
    if found := [each for each in sheets if match_key(each.title) == match_key(title)]:
        return found
    titles = and_list(quoted(each.title) for each in sheets)
    raise Malformed(
        tr(
            "The workbook has no sheet {title}. Its sheets are: {titles}.",
            title=quoted(title),
            titles=titles,
        )
    )


def _read(sheets: Sequence[InputSheet], group: str = "") -> Reading:
    tables = _tables(sheets)
    people, notes = list[ListRow](), list[str]()
    for sheet, headings in tables:
        title = sheet.title if len(sheets) > 1 else ""
        rows, note = _body(sheet, headings)
        if len(people) + len(rows) > MOST_PEOPLE:
            raise too_many_people()
        people += [read_person(title, row, headings, group) for row in rows]
        notes.append(f"{title}: {note}" if title else note)
    if not people:
        raise Malformed(tr("No names were found."))
    taken = {sheet.title for sheet, _ in tables}
    if left := [each.title for each in sheets if each.title not in taken]:
        notes.append(
            tr(
                "These sheets have no heading for names and were skipped: {titles}.",
                titles=and_list(left),
            )
        )
    return Reading(people, notes)


def _tables(sheets: Sequence[InputSheet]) -> list[tuple[InputSheet, Headings]]:
    """Every sheet that has headings. If none has, the first may be a plain list of names."""
    filled = [each for each in sheets if each.rows]
    headed = [(each, headings) for each in filled if (headings := find_headings(each.rows))]
    if headed or not filled:
        return headed
    rows = filled[0].rows
    if 2 * sum(map(is_one_cell, rows)) <= len(rows):
        raise Malformed(
            tr(
                "The list has several columns, but no heading for the names. "
                "Add a row with these headings in English: Name, Staff ID, Group."
            )
        )
    column = next(at for at, cell in enumerate(rows[0].cells) if cell)
    return [(filled[0], Headings(Row(0, [""] * (column + 1)), (column,)))]


def _body(sheet: InputSheet, headings: Headings) -> tuple[list[Row], str]:
    """The rows that should each be a person, and a note on how they were read."""
    rows = [row for row in sheet.rows if row.number > headings.row.number]
    note = tr("There are no headings, so each row is read as a name.")
    if headings.row.number:
        rows = [row for row in rows if not headings.are_repeated_in(row)]
        note = headings.words
    while rows and is_total(rows[-1]):
        note += " " + tr(
            "Row {number} is a total or a footer, and was skipped.", number=rows.pop().number
        )
    return rows, note
