"""Rows from text that is separated by commas, semicolons or tabs."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from trainer.base.errors import Malformed
from trainer.i18n.messages import tr
from trainer.roster.headings import find_headings
from trainer.roster.sheets import (
    HEADING_DEPTH,
    MOST_COLUMNS,
    MOST_ROWS,
    InputSheet,
    Row,
    too_many_rows,
)

# The tab comes first and wins a tie, so that a single column keeps "Lee, Ann" whole.
_SEPARATORS = "\t,;|"
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="(.*)"')


def read_delimited(text: str) -> InputSheet:
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\n")
    if "\0" in text:
        raise Malformed(tr("This is not a text file or a workbook. Save it as CSV or XLSX."))
    if text.count("\n") > MOST_ROWS:
        raise too_many_rows()
    if declared := _DECLARATION.match(text):
        return InputSheet("", list(_rows(text[declared.end() :], declared[1])))
    return InputSheet("", list(_rows(text, max(_SEPARATORS, key=lambda each: _fit(text, each)))))


def _fit(text: str, separator: str) -> tuple[int, int]:
    try:
        headings = find_headings(list(islice(_rows(text, separator), HEADING_DEPTH)))
    except Malformed:
        return 0, 0
    return (len(headings.used), len(headings.row.cells)) if headings else (0, 0)


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Yield the rows that are not blank, numbered as a spreadsheet shows them."""
    number = 0
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        for number, cells in enumerate(reader, 1):
            values = [_value(cell) for cell in cells[:MOST_COLUMNS]]
            if any(value.strip(",;") for value in values):
                yield Row(number, values)
    except csv.Error:
        raise Malformed(
            tr(
                "Row {row} has a cell that is too long. Check for a missing quotation mark.",
                row=number + 1,
            )
        ) from None


def _value(cell: str) -> str:
    formula = _KEPT_AS_TEXT.fullmatch(cell.strip())
    return (formula[1] if formula else cell).strip()
