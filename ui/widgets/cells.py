"""The columns and cells of a list: what they hold, how wide they are, and how they are painted."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen

from trainer.base.search import natural_order
from trainer.i18n.formats import NOTHING, date_text, moment_text, number_text, seconds_text
from ui.widgets import colours
from ui.widgets.meter import paint_meter
from ui.widgets.tags import Tone, paint_tag, tag_width
from ui.widgets.text import paint_text
from ui.widgets.theme import HEADING_PADDING
from ui.widgets.zoom import px

_LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
_CENTRE = Qt.AlignmentFlag.AlignCenter.value
_RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value
_LEAST_BAR = 80
_colour = cache(QColor)


class Column(NamedTuple):
    title: str
    share: float = 1
    """Its share of the width that is left when every column has what it needs."""
    is_figure: bool = False
    is_centred: bool = False
    """A list with centred columns is a grid, whose widths follow the shares alone."""
    least: int = 150
    """A longer text may be shortened to this width. Beyond that, the list scrolls sideways."""
    narrowest: int = 0
    """Its width even when it has only short texts."""
    order: Callable[[int], Any] | None = None
    """Gives a row's sort key from its index, which saves making every row of a long list."""

    @property
    def alignment(self) -> int:
        if self.is_centred:
            return _CENTRE
        return _RIGHT if self.is_figure else _LEFT


class Cell(NamedTuple):
    text: str
    colour: str | None = None
    bar: float | None = None
    """The length of a bar to the left of the text, from 0 to 1."""
    fill: str | None = None
    tone: Tone | None = None
    """Shows the text as a status tag."""
    value: float | date | None = None
    """What the cell is sorted by. Give one for every figure and date."""
    is_strong: bool = False

    @property
    def order(self) -> tuple[int, Any]:
        """Values come first, then texts, then empty cells."""
        if isinstance(self.value, datetime):
            return 0, self.value.timestamp()
        if self.value is not None:
            return 0, self.value.toordinal() if isinstance(self.value, date) else self.value
        return (2, 0) if self.text in ("", NOTHING) else (1, natural_order(self.text))

    @property
    def may_be_shortened(self) -> bool:
        """Part of a name or a note still says something. Part of a figure or a status misleads."""
        return self.value is None and self.tone is None


Row: TypeAlias = Sequence[str | Cell]


def as_cell(cell: str | Cell) -> Cell:
    return Cell(cell) if isinstance(cell, str) else cell


def date_cell(when: date | None, colour: str | None = None) -> Cell:
    """For a day, or for a moment with its time."""
    if when is None:
        return Cell(NOTHING, colours.MUTED)
    text = moment_text(when) if isinstance(when, datetime) else date_text(when)
    return Cell(text, colour, value=when)


def count_cell(count: int) -> Cell:
    return Cell(number_text(count), value=count)


def seconds_cell(ms: int | None, colour: str | None = None) -> Cell:
    return Cell(seconds_text(ms), colour, value=ms)


class LazyRows:
    """Rows that are made when they are first looked at, since few of a long list ever are."""

    def __init__(self, count: int, make: Callable[[int], Row]) -> None:
        self._count, self._make = count, cache(make)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Row:
        return self._make(index)


def _strong(font: QFont) -> QFont:
    font = QFont(font)
    font.setWeight(QFont.Weight.DemiBold)
    return font


def measure_column(cells: Iterable[Cell], column: Column, font: QFont) -> tuple[int, int]:
    """The column's least width, and the width that shows these cells whole."""
    metrics = QFontMetrics(font)
    widths = {cell: _cell_width(cell, font, metrics) for cell in set(cells)}
    short = px(column.least)
    least = (
        min(width, short) if cell.may_be_shortened else width for cell, width in widths.items()
    )
    return max(least, default=0), max(widths.values(), default=0)


def _cell_width(cell: Cell, font: QFont, metrics: QFontMetrics) -> int:
    if cell.tone:
        return tag_width(cell.text, font) + 2 * px(HEADING_PADDING)
    if cell.is_strong:
        metrics = QFontMetrics(_strong(font))
    text = metrics.horizontalAdvance(cell.text) + 2
    return (
        text
        + 2 * px(4 if cell.fill else HEADING_PADDING)
        + (0 if cell.bar is None else px(_LEAST_BAR))
    )


def paint_cell(painter: QPainter, rect: QRect, cell: Cell, column: Column, is_chosen: bool) -> None:
    painter.save()
    if cell.fill:
        _paint_tile(painter, QRectF(rect), cell.fill, is_chosen=is_chosen)
    elif is_chosen:
        painter.fillRect(rect, _colour(colours.SELECTED))
    else:
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, _colour(colours.RAISED))
    margin = 0 if cell.fill else px(HEADING_PADDING)
    room = rect.adjusted(margin, 0, -margin, 0)
    if cell.tone:
        paint_tag(painter, QRectF(room), cell.text, cell.tone)
    else:
        if cell.is_strong:
            painter.setFont(_strong(painter.font()))
        painter.setPen(_colour(cell.colour or colours.TEXT))
        paint_text(painter, room, column.alignment if cell.bar is None else _RIGHT, cell.text)
    if cell.bar is not None:
        words = max(px(52), painter.fontMetrics().horizontalAdvance(cell.text) + px(12))
        width = max(rect.width() - px(32) - words, 0)
        bar = QRectF(rect.left() + px(20), rect.center().y() - px(3), width, px(6))
        paint_meter(painter, bar, cell.bar, cell.colour or colours.GOLD)
    painter.restore()


def _paint_tile(painter: QPainter, rect: QRectF, fill: str, *, is_chosen: bool) -> None:
    gap, radius = px(2), px(5)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(_colour(colours.TEXT), gap) if is_chosen else Qt.PenStyle.NoPen)
    painter.setBrush(_colour(fill))
    painter.drawRoundedRect(rect.adjusted(gap, gap, -gap, -gap), radius, radius)


def share_out(
    least: Sequence[int], wanted: Sequence[int], shares: Sequence[float], room: int
) -> list[int]:
    """Column widths. When room is short the widest give way first, but none below its least."""
    widths = [max(pair) for pair in zip(least, wanted, strict=True)]
    cap = max(widths, default=0)
    while sum(widths) > room and cap > 0:
        cap -= max(2, cap // 50)
        widths = [max(low, min(width, cap)) for low, width in zip(least, widths, strict=True)]
    spare = max(room - sum(widths), 0)
    return [
        width + int(spare * share / sum(shares))
        for width, share in zip(widths, shares, strict=True)
    ]
