"""Plain-text tables."""

import unicodedata
from collections.abc import Sequence


def columns(rows: Sequence[Sequence[object]], align: str) -> str:
    """`align` has a `<` or `>` for each column."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(_padded, row, widths, align)).rstrip() for row in cells)


def _padded(cell: str, width: int, side: str) -> str:
    padding = " " * (width - _width(cell))
    return cell + padding if side == "<" else padding + cell


def _width(cell: str) -> int:
    """Chinese characters take two columns of a terminal, and accents none."""
    return sum(
        1 + (unicodedata.east_asian_width(each) in "WF") - bool(unicodedata.combining(each))
        for each in cell
    )
