"""Rows of text, whichever kind of file they came from, and the limits on them."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.i18n.formats import number_text
from trainer.i18n.messages import tr

LARGEST_FILE = 5 << 20
LARGEST_UNPACKED = 20 << 20
MOST_SECONDS = 30
MOST_MEMORY = 300 << 20
"""What reading one workbook may use."""
MOST_PEOPLE = 5_000
MOST_ROWS = 50_000
"""The limit counts blank rows too."""
MOST_COLUMNS = 200
MOST_SHEETS = 50
LONGEST_CELL = 300
"""Longer than any name or heading can be, so the rest of a cell is never needed."""
HEADING_DEPTH = 50
"""How many filled rows are searched for the headings."""

UNCALCULATED = "#UNCALCULATED!"
"""Stands for a formula whose result was never saved."""


class Row(NamedTuple):
    number: int
    cells: Sequence[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class InputSheet(NamedTuple):
    title: str
    rows: Sequence[Row]
    """Blank rows are left out."""
    is_text: bool = False
    """In a text file, one stray separator moves the rest of a row to the wrong columns."""


def column_letter(column: int) -> str:
    """As a spreadsheet names it: 0 is A, and 26 is AA."""
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def too_many_people() -> Malformed:
    return Malformed(
        tr(
            "The list has more than the maximum of {maximum} people.",
            maximum=number_text(MOST_PEOPLE),
        )
    )


def too_many_rows() -> Malformed:
    return Malformed(
        tr(
            "The list has more than the maximum of {maximum} rows, including empty rows. "
            "Copy the people into a new sheet.",
            maximum=number_text(MOST_ROWS),
        )
    )


def too_many_sheets() -> Malformed:
    return Malformed(
        tr("The workbook has more than the maximum of {maximum} sheets.", maximum=MOST_SHEETS)
    )
