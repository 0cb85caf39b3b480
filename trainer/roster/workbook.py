"""Rows from a workbook, with each cell as a spreadsheet shows it.

A small file can make any parser use minutes or gigabytes, so the parsing has a process of its own.
"""

import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, datetime
from functools import partial
from itertools import islice
from typing import Any
from zipfile import ZipFile

from trainer.base.errors import Malformed
from trainer.base.text_files import size_words
from trainer.i18n.messages import Message, tr
from trainer.roster import sheets
from trainer.roster.sheets import UNCALCULATED, InputSheet, Row

DAMAGED = Message("The workbook is damaged. Save it again as XLSX or CSV.")
HAS_A_PASSWORD = Message("The workbook has a password. Save it again with no password.")
_EXCEL_ROWS = 1 << 20
_ROW_TAG = re.compile(rb"<(?:\w+:)?row[ />]")
_FORMULA_TAG = re.compile(rb"<(?:\w+:)?f[ />]")
_FORMAT_PIECE = re.compile(r'"([^"]*)"|\\(.)|\[[^\]]*\]|[_*].|(.)')

Parser = Callable[[bytes], list[InputSheet]]
_Refusal = Callable[[], Malformed]


class _Stop(Exception):
    """Holds a `_Refusal`. The app's own process calls it, since that knows the user's language."""


def read_workbook(parse: Parser, data: bytes) -> list[InputSheet]:
    """Hidden sheets are left out."""
    from trainer.base.child_process import ChildFailed, OverLimit, run_within_limits

    try:
        work = partial(_sheets_or_refusal, parse, data)
        found = run_within_limits(work, sheets.MOST_SECONDS, sheets.MOST_MEMORY)
    except ChildFailed:
        raise Malformed(DAMAGED()) from None
    except OverLimit:
        raise Malformed(
            tr(
                "The workbook needs more than {seconds} seconds or {size} of memory to read. "
                "Copy the people into a new workbook.",
                seconds=sheets.MOST_SECONDS,
                size=size_words(sheets.MOST_MEMORY),
            )
        ) from None
    if callable(found):
        raise found()
    return found


def parse_xlsx(data: bytes) -> list[InputSheet]:
    """Only openpyxl gives a cell's format, which is what makes 7 a staff id of 007."""
    from openpyxl import load_workbook

    with ZipFile(io.BytesIO(data)) as archive:
        parts = [archive.read(name) for name in archive.namelist() if "worksheets/" in name]
    if sum(len(_ROW_TAG.findall(part)) for part in parts) > sheets.MOST_ROWS:
        raise _Stop(sheets.too_many_rows)
    load = partial(load_workbook, read_only=True)
    results = load(io.BytesIO(data), data_only=True)
    formulas = load(io.BytesIO(data)) if any(map(_FORMULA_TAG.search, parts)) else None
    _check_sheet_count(results.worksheets)
    return [
        _sheet(each.title, _xlsx_rows(each, formulas and formulas[each.title]))
        for each in results.worksheets
        if each.sheet_state == "visible"
    ]


def parse_without_formats(data: bytes) -> list[InputSheet]:
    """For XLS, ODS and Strict XLSX."""
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        raise _Stop(_has_a_password) from None
    _check_sheet_count(book.sheet_names)
    return [
        _sheet(each.name, _plain_rows(book.get_sheet_by_name(each.name)))
        for each in book.sheets_metadata
        if each.visible == SheetVisibleEnum.Visible and each.typ == SheetTypeEnum.WorkSheet
    ]


def _sheets_or_refusal(parse: Parser, data: bytes) -> list[InputSheet] | _Refusal:
    try:
        return parse(data)
    except _Stop as stop:
        refusal: _Refusal = stop.args[0]
        return refusal


def _has_a_password() -> Malformed:
    return Malformed(HAS_A_PASSWORD())


def _check_sheet_count(every: Sequence[object]) -> None:
    if len(every) > sheets.MOST_SHEETS:
        raise _Stop(sheets.too_many_sheets)


def _sheet(title: str, rows: Iterable[Row]) -> InputSheet:
    most = sheets.MOST_PEOPLE + sheets.HEADING_DEPTH
    filled = list(islice((row for row in rows if any(row.cells)), most + 1))
    if len(filled) > most:
        raise _Stop(sheets.too_many_people)
    return InputSheet(title, filled)


def _plain_rows(sheet: Any) -> Iterator[Row]:
    top, left = sheet.start or (0, 0)
    for number, values in enumerate(sheet.to_python(), top + 1):
        yield Row(number, list(map(_text, ([""] * left + values)[: sheets.MOST_COLUMNS])))


def _xlsx_rows(results: Any, formulas: Any) -> Iterator[Row]:
    written = formulas and _stored_rows(formulas)
    for number, cells in _stored_rows(results):
        yield Row(number, list(map(_xlsx_text, cells, next(written)[1] if written else cells)))


def _stored_rows(sheet: Any) -> Iterator[tuple[int, Any]]:
    # The size that a sheet claims is often wrong, in either direction.
    sheet.reset_dimensions()
    for number, cells in enumerate(islice(sheet.iter_rows(), _EXCEL_ROWS), 1):
        if cells:
            yield number, cells[: sheets.MOST_COLUMNS]


def _xlsx_text(cell: Any, source: Any) -> str:
    if cell.value is None:
        return UNCALCULATED if source.data_type == "f" and cell.data_type == "n" else ""
    if isinstance(cell.value, str):
        from openpyxl.utils.escape import unescape

        return _text(unescape(cell.value))
    # Some programs write an empty style, which openpyxl cannot look up.
    return _text(cell.value, cell.number_format if cell._style_id else "")


def _text(value: Any, pattern: str = "") -> str:
    if isinstance(value, date):
        return (value.date() if isinstance(value, datetime) else value).isoformat()
    if type(value) in (int, float) and value == int(value):
        return _formatted(int(value), pattern or "")
    return str(value).strip()[: sheets.LONGEST_CELL]


def _formatted(number: int, pattern: str) -> str:
    """7 is `007` under `000`, and `E-007` under `"E-"000`. Under any other kind it is `7`."""
    pieces = _FORMAT_PIECE.findall(pattern.split(";")[0])
    codes = "".join(code for _, _, code in pieces)
    if number < 0 or "0" not in codes or not re.fullmatch(r"[0# /-]+", codes):
        return str(number)
    digits, shown = list(str(number).zfill(codes.count("0"))), ""
    slots = codes.count("0") + codes.count("#")
    for literal, escaped, code in reversed(pieces):
        if code in ("0", "#"):
            slots -= 1
            start = -1 if slots else 0
            shown, digits = "".join(digits[start:]) + shown, digits[:start]
        else:
            shown = (literal or escaped or code) + shown
    return shown.strip()
