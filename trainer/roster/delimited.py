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
    LONGEST_CELL,
    MOST_COLUMNS,
    MOST_ROWS,
    InputSheet,
    Row,
    too_many_rows,
)

# The tab comes first and wins a tie, so that a single column keeps "Lee, Ann" whole.
_SEPARATORS = "\t,;|"
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_SEVERAL_CELLS = re.compile(r"[,;|]\S|[,;|] \d|[,;].*[,;]")
_KEPT_AS_TEXT = re.compile(r'="(.*)"')


def read_delimited(text: str) -> InputSheet:
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\n")
    if "\0" in text:
        raise Malformed(tr("This is not a text file or a workbook. Save it as CSV or XLSX."))
    if text.count("\n") > MOST_ROWS:
        raise too_many_rows()
    if declared := _DECLARATION.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = max(_SEPARATORS, key=lambda each: _fit(text, each))
    return InputSheet("", list(_rows(text, separator)), is_text=True)


def _fit(text: str, separator: str) -> tuple[int, ...]:
    """Known headings decide. Without them, the separator that splits most lines does."""
    try:
        rows = list(islice(_rows(text, separator), HEADING_DEPTH))
    except Malformed:
        return ()
    if headings := find_headings(rows):
        return headings.score, len(headings.titles)
    lines = list(filter(str.strip, text.split("\n")))[:HEADING_DEPTH]
    split = sum(separator in line and ("\t" in line or has_several_cells(line)) for line in lines)
    return 0, split if 2 * split > len(lines) else 0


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
    return (formula[1] if formula else cell).strip()[:LONGEST_CELL]


def has_several_cells(line: str) -> bool:
    """Whether a line has separators, other than the comma in a name such as "Lee, Ann"."""
    return bool(_SEVERAL_CELLS.search(line.strip(",;")))
