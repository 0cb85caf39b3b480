"""Sheets as XLSX and CSV. Text stays text, and numbers and dates stay numbers and dates."""

import csv
import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

from trainer.base.errors import Refused
from trainer.base.output_files import replacing
from trainer.i18n.formats import or_list
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted
from trainer.reports.sheet import Sheet, SheetColumn, Unit, Value

CSV, XLSX = ".csv", ".xlsx"

# For each unit: what its whole number is divided by, its format, and what its heading adds.
_UNITS = {
    Unit.TEXT: (1, "@", ""),
    Unit.COUNT: (1, "#,##0", ""),
    Unit.PERCENT: (100, "0%", ""),
    Unit.CENTS: (100, "#,##0.00", ""),
    Unit.SECONDS: (1000, "0.0", " (s)"),
    Unit.HOURS: (3_600_000, "0.00", " (h)"),
    Unit.DAY: (1, "yyyy-mm-dd", ""),
    Unit.MOMENT: (1, "yyyy-mm-dd hh:mm", ""),
}
_STARTS_A_FORMULA = tuple("=+-@\t\r")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_NOT_IN_A_TAB = re.compile(r"[\x00-\x1f\\/*?:\[\]\ufffe\uffff]")
_LONGEST_TAB = 31
_CHARACTERS_IN_A_SHARE = 11


def _title(heading: SheetColumn) -> str:
    return heading.title + _UNITS[heading.unit][2]


def write_sheet(file: Path, sheet: Sheet, *, decimal_comma: bool = False) -> None:
    """Write one table. The file's ending picks the format."""
    if file_ending(file, (CSV, XLSX)) == XLSX:
        write_xlsx(file, [sheet])
    else:
        write_csv(file, sheet.headings, sheet.rows, decimal_comma=decimal_comma)


def file_ending(file: Path, allowed: Sequence[str]) -> str:
    if file.suffix.lower() not in allowed:
        raise Refused(
            tr(
                "The file name {name} must end in {endings}.",
                name=quoted(file.name),
                endings=or_list(allowed),
            )
        )
    return file.suffix.lower()


def write_xlsx(file: Path, sheets: Sequence[Sheet]) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for sheet in sheets:
        page = book.create_sheet(_NOT_IN_A_TAB.sub(" ", sheet.title)[:_LONGEST_TAB].strip(" '"))
        for column, heading in enumerate(sheet.headings, 1):
            divisor, number_format, _ = _UNITS[heading.unit]
            top = page.cell(1, column, _xlsx_value(_title(heading), 1))
            top.data_type = "s"
            top.font = Font(bold=True)
            top.alignment = Alignment(horizontal="right" if heading.is_figure else "left")
            width = max(heading.share * _CHARACTERS_IN_A_SHARE, len(_title(heading)) + 5)
            page.column_dimensions[get_column_letter(column)].width = width
            for row, values in enumerate(sheet.rows, 2):
                cell = page.cell(row, column, _xlsx_value(values[column - 1], divisor))
                cell.number_format = number_format
                if isinstance(cell.value, str):
                    # openpyxl takes any text that starts with = for a formula.
                    cell.data_type = "s"
        page.freeze_panes = "B2"
        page.auto_filter.ref = page.dimensions
    with replacing(file) as draft:
        book.save(draft)


def _xlsx_value(value: Value, divisor: int) -> str | int | Decimal | date | None:
    if isinstance(value, str):
        return _NOT_IN_XML.sub("", value)
    if isinstance(value, datetime):
        return value.replace(tzinfo=None, microsecond=0)
    return Decimal(value) / divisor if isinstance(value, int) and divisor > 1 else value


def write_csv(
    file: Path,
    headings: Sequence[SheetColumn],
    rows: Iterable[Sequence[Value]],
    *,
    decimal_comma: bool = False,
) -> None:
    """Write UTF-8 with the byte-order mark that Excel needs. A decimal comma brings semicolons."""
    units, mark = [heading.unit for heading in headings], "," if decimal_comma else "."
    with replacing(file) as draft, draft.open("w", encoding="utf-8-sig", newline="") as stream:
        writer = csv.writer(stream, delimiter=";" if decimal_comma else ",")
        writer.writerow(_csv_text(_title(each), Unit.TEXT, mark) for each in headings)
        writer.writerows(
            [_csv_text(*each, mark) for each in zip(row, units, strict=True)] for row in rows
        )


def _csv_text(value: Value, unit: Unit, mark: str) -> str:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(_STARTS_A_FORMULA) else value
    if value is None:
        return ""
    if isinstance(value, date):
        return f"{value:%Y-%m-%d %H:%M:%S}" if isinstance(value, datetime) else value.isoformat()
    if unit in (Unit.COUNT, Unit.PERCENT):
        return f"{value}%" if unit is Unit.PERCENT else str(value)
    places = 2 if unit is Unit.CENTS else 3
    return f"{Decimal(value) / _UNITS[unit][0]:.{places}f}".replace(".", mark)
