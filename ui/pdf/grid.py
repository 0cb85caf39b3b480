"""A table as strips: its header, and one for each row."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from ui.pdf import inks
from ui.pdf.blocks import Grid, GridColumn, Shaded, Strip, height_of
from ui.pdf.lettering import LEFT, RIGHT, Style, WrappedText, fitted
from ui.pdf.writer import draw_rule

_SIZES = (11, 10, 9, 8, 7)
_PAD_ACROSS = 6
_PAD_DOWN = 4
_SHARE_OF_A_PAGE = 0.8
_LONGEST_TURNED = 110
_LONGEST_UNBROKEN = 12
"""Longer words may be broken, so that one of them cannot squeeze every other column."""


class _Cell(NamedTuple):
    words: WrappedText
    width: float
    fill: str | None


def grid_strips(grid: Grid, room: QSizeF) -> Iterator[Strip]:
    if not grid.columns:
        return
    for style, widths in _fits(grid, room.width()):
        header, *rows = _grid_strips(grid, room, style, widths)
        tallest = sorted(rows, key=lambda row: -row.height)[: grid.rows_on_a_page]
        if height_of([header, *tallest]) <= room.height() * _SHARE_OF_A_PAGE:
            break
    yield from (header, *rows)


def _grid_strips(grid: Grid, room: QSizeF, style: Style, widths: list[float]) -> Iterator[Strip]:
    @cache
    def cell(content: str | Shaded, place: int, is_title: bool = False) -> _Cell:
        text, fill = content if isinstance(content, Shaded) else (content, None)
        own = style._replace(
            align=RIGHT if grid.columns[place].is_figure else LEFT,
            colour=inks.GREEN if is_title else _ink_on(fill),
            is_bold=is_title,
        )
        return _Cell(WrappedText(text, own, widths[place] - 2 * _PAD_ACROSS), widths[place], fill)

    titles = [
        cell(Shaded("" if column.is_turned else column.title, inks.WASH), place, True)
        for place, column in enumerate(grid.columns)
    ]
    header = _strip(titles, slice(None), inks.GREEN)
    if any(column.is_turned for column in grid.columns):
        header = _turned_header(grid.columns, titles)
    yield header._replace(space_above=10, stays_with_next=bool(grid.rows))
    most_lines = max(1, int((room.height() * _SHARE_OF_A_PAGE - header.height) / style.line_height))
    for row in grid.rows:
        cells = [cell(_content(row, place), place) for place in range(len(widths))]
        # Only a row that would nearly fill a page by itself comes in more than one piece.
        for first in range(0, max(each.words.line_count for each in cells), most_lines):
            yield _strip(cells, slice(first, first + most_lines), inks.RULE)._replace(header=header)


def _turned_header(columns: Sequence[GridColumn], cells: list[_Cell]) -> Strip:
    style = cells[0].words.style._replace(align=LEFT, leading=1.1)
    longest = max(style.width_of(column.title) for column in columns if column.is_turned)
    length = min(longest + 2, _LONGEST_TURNED)
    height = length + 2 * _PAD_DOWN

    def paint(painter: QPainter) -> None:
        _paint_row(cells, slice(None), height, inks.GREEN, painter)
        painter.translate(0, height - _PAD_DOWN)
        painter.rotate(-90)
        for column, cell in zip(columns, cells, strict=True):
            if column.is_turned:
                title = fitted(column.title, style, length, cell.width - _PAD_ACROSS)
                title.paint(painter, 0, cell.width - _PAD_ACROSS - title.height)
            painter.translate(0, cell.width)

    return Strip(height, paint)


def _content(row: Sequence[str | Shaded], place: int) -> str | Shaded:
    return row[place] if place < len(row) else ""


def _ink_on(fill: str | None) -> str:
    if fill is None:
        return inks.TEXT
    colour = QColor(fill)
    brightness = 0.3 * colour.redF() + 0.59 * colour.greenF() + 0.11 * colour.blueF()
    return inks.TEXT if brightness > 0.45 else "white"


def _fits(grid: Grid, width: float) -> Iterator[tuple[Style, list[float]]]:
    """Each lettering at which no figure or short word is broken, from the largest down."""
    words = [_longest_words(grid, place) for place in range(len(grid.columns))]
    for size in _SIZES:
        style = Style(size)
        least = [_least_width(*pair, style) for pair in zip(grid.columns, words, strict=True)]
        if sum(least) <= width:
            yield style, _shared_out(width, [column.share for column in grid.columns], least)
        elif size == _SIZES[-1]:
            yield style, [each * width / sum(least) for each in least]


def _longest_words(grid: Grid, place: int) -> list[str]:
    contents = {_content(row, place) for row in grid.rows}
    texts = {each.text if isinstance(each, Shaded) else each for each in contents}
    if not grid.columns[place].is_figure:
        texts = {word for text in texts for word in text.split()}
    short = sorted(text for text in texts if len(text) <= _LONGEST_UNBROKEN)
    return sorted(short, key=len)[-20:]


def _least_width(column: GridColumn, words: list[str], style: Style) -> float:
    bold = style._replace(is_bold=True)
    title = [] if column.is_turned else column.title.split()
    widths = [*map(bold.width_of, title), *map(style.width_of, words)]
    return max(widths, default=0) + 2 * _PAD_ACROSS + 1


def _shared_out(width: float, shares: list[float], least: list[float]) -> list[float]:
    """Share the width out, with roomy columns giving way to those that need more."""
    fair = [width * share / sum(shares) for share in shares]
    spare = [max(0, given - needed) for given, needed in zip(fair, least, strict=True)]
    kept = (width - sum(least)) / (sum(spare) or 1)
    return [needed + extra * kept for needed, extra in zip(least, spare, strict=True)]


def _strip(cells: list[_Cell], lines: slice, rule: str) -> Strip:
    count = len(range(max(cell.words.line_count for cell in cells))[lines])
    height = count * cells[0].words.style.line_height + 2 * _PAD_DOWN
    return Strip(height, partial(_paint_row, cells, lines, height, rule))


def _paint_row(
    cells: list[_Cell], lines: slice, height: float, rule: str, painter: QPainter
) -> None:
    left = 0.0
    for words, width, fill in cells:
        if fill:
            painter.fillRect(QRectF(left, 0, width, height), QColor(fill))
        words.paint(painter, left + _PAD_ACROSS, _PAD_DOWN, lines)
        left += width
    draw_rule(painter, QPointF(0, height - 0.4), left, rule, 0.8)
