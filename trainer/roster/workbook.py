"""Rows from an XLSX workbook, with each cell as Excel shows it."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, closing
from datetime import date, datetime
from itertools import islice
from typing import Any
from zipfile import ZipFile

from trainer.base.errors import Malformed
from trainer.base.text_files import size_words
from trainer.i18n.messages import Message, tr
from trainer.roster import sheets
from trainer.roster.sheets import UNCALCULATED, InputSheet, Row

_EXCEL_ROWS = 1 << 20
_ROW_TAG = re.compile(rb"<(?:\w+:)?row[ />]")
_FORMULA_TAG = re.compile(rb"<(?:\w+:)?f[ />]")
_FORMAT_PIECE = re.compile(r'"([^"]*)"|\\(.)|\[[^\]]*\]|[_*].|(.)')
_UNREADABLE = Message(
    "The file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV."
)


def read_workbook(data: bytes) -> list[InputSheet]:
    """Hidden sheets are left out."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _read(data, has_formulas=_check_limits_and_find_formulas(data))
    except Malformed:
        raise
    # openpyxl has no error of its own: a damaged file raises whatever its parsers happen to.
    except Exception as error:
        raise Malformed(_UNREADABLE()) from error


def _check_limits_and_find_formulas(data: bytes) -> bool:
    """Check the limits before any XML is parsed, and say whether there are formulas."""
    with ZipFile(io.BytesIO(data)) as archive:
        if sum(each.file_size for each in archive.infolist()) > sheets.LARGEST_UNPACKED:
            limit = size_words(sheets.LARGEST_UNPACKED)
            raise Malformed(
                tr("When unpacked, the workbook is larger than the maximum of {size}.", size=limit)
            )
        parts = [archive.read(name) for name in archive.namelist() if "worksheets/" in name]
    if sum(len(_ROW_TAG.findall(part)) for part in parts) > sheets.MOST_ROWS:
        raise sheets.too_many_rows()
    return any(map(_FORMULA_TAG.search, parts))


def _read(data: bytes, has_formulas: bool) -> list[InputSheet]:
    from openpyxl import load_workbook

    with ExitStack() as opened:

        def load(data_only: bool) -> Any:
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
            return opened.enter_context(closing(book))

        results = load(data_only=True)
        formulas = load(data_only=False) if has_formulas else None
        if len(results.worksheets) > sheets.MOST_SHEETS:
            raise Malformed(
                tr(
                    "The workbook has more than the maximum of {maximum} sheets.",
                    maximum=sheets.MOST_SHEETS,
                )
            )
        return [
            _sheet(each, formulas and formulas[each.title])
            for each in results.worksheets
            if each.sheet_state == "visible"
        ]


def _sheet(results: Any, formulas: Any) -> InputSheet:
    rows, written = [], formulas and _stored_rows(formulas)
    for number, cells in _stored_rows(results):
        sources = next(written)[1] if written else cells
        if any(values := list(map(_text, cells, sources))):
            rows.append(Row(number, values))
        if len(rows) > sheets.MOST_PEOPLE + sheets.HEADING_DEPTH:
            raise sheets.too_many_people()
    return InputSheet(results.title, rows)


def _stored_rows(sheet: Any) -> Iterator[tuple[int, Any]]:
    # The size that a sheet claims is often wrong, in either direction.
    sheet.reset_dimensions()
    before = None
    every_row = islice(sheet.iter_rows(max_col=sheets.MOST_COLUMNS), _EXCEL_ROWS)
    for number, cells in enumerate(every_row, 1):
        # openpyxl fills a gap between rows by repeating one empty tuple.
        if cells is not before:
            yield number, cells
        before = cells


def _text(cell: Any, source: Any) -> str:
    value = cell.value
    if value is None:
        return UNCALCULATED if source.data_type == "f" and cell.data_type == "n" else ""
    if isinstance(value, date):
        return (value.date() if isinstance(value, datetime) else value).isoformat()
    if type(value) in (int, float) and value == int(value):
        return _formatted(int(value), cell.number_format or "")
    return str(value).strip()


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
