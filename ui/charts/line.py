"""A figure by day, against its target."""

from collections.abc import Sequence
from datetime import date
from itertools import accumulate, pairwise
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.i18n.formats import (
    date_text,
    day_text,
    number_text,
    percent_text,
)
from trainer.i18n.messages import tr
from ui.widgets import colours
from ui.widgets.zoom import px

_MOST_DOTS = 90
_LONGEST_GAP_DAYS = 10
"""A longer time away is drawn as this many days, with a break in the line."""
_Align = Qt.AlignmentFlag


class Inks(NamedTuple):
    text: str
    muted: str
    grid: str
    line: str
    target: str
    bar: str


ON_SCREEN = Inks(
    colours.TEXT, colours.MUTED, colours.BORDER, colours.RIGHT, colours.GOLD, colours.WRONG
)


class Series(NamedTuple):
    points: Sequence[tuple[date, float]]
    """The oldest point is first."""
    unit: str
    target: float | None = None
    ceiling: float | None = None
    """The most that the figure can be, such as 100%."""

    def value_text(self, value: float) -> str:
        decimals = 1 if value % 1 else 0
        if self.unit == "%":
            return percent_text(value, decimals)
        return number_text(value, decimals) + self.unit


def axis_range(series: Series) -> tuple[int, int]:
    """Choose round ends that hold every point and the target, with a whole number halfway."""
    values = [value for _, value in series.points] + ([series.target] if series.target else [])
    if series.ceiling:
        return min(floor(min(values) / 20) * 20, int(series.ceiling) - 20), int(series.ceiling)
    step = 2 if max(values) < 20 else 10 ** (len(str(int(max(values)))) - 1)
    return 0, step * ceil(max(values) * 1.05 / step) or 2


def paint_line_chart(
    painter: QPainter, rect: QRectF, series: Series, inks: Inks = ON_SCREEN
) -> None:
    line = painter.fontMetrics().height()
    low, high = axis_range(series)
    margin = max(3 * line, painter.fontMetrics().horizontalAdvance(series.value_text(high)) + line)
    plot = rect.adjusted(margin, line * 0.7, -line / 2, -line * 1.6)
    first, last = series.points[0][0], series.points[-1][0]

    def y(value: float) -> float:
        return plot.bottom() - plot.height() * (value - low) / (high - low)

    steps = [
        min((later[0] - earlier[0]).days, _LONGEST_GAP_DAYS)
        for earlier, later in pairwise(series.points)
    ]
    along = [step / sum(steps) for step in accumulate(steps, initial=0)] if steps else [0.5]
    name = day_text if first.year == last.year else date_text
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for value in (low, (low + high) // 2, high):
        painter.setPen(QColor(inks.grid))
        painter.drawLine(QPointF(plot.left(), y(value)), QPointF(plot.right(), y(value)))
        painter.setPen(QColor(inks.muted))
        label = QRectF(rect.left(), y(value) - line / 2, margin - 0.4 * line, line)
        painter.drawText(label, _Align.AlignRight, series.value_text(value))
    days = QRectF(plot.left(), rect.bottom() - line, plot.width(), line)
    painter.drawText(days, _Align.AlignRight if last > first else _Align.AlignHCenter, name(last))
    if last > first:
        painter.drawText(days, _Align.AlignLeft, name(first))
    if series.target:
        height = y(series.target)
        painter.setPen(QPen(QColor(inks.target), 1, Qt.PenStyle.DashLine))
        painter.drawLine(QPointF(plot.left(), height), QPointF(plot.right(), height))
        painter.drawText(QPointF(plot.left() + line / 2, height + line), tr("Target"))
    corners = [
        QPointF(plot.left() + plot.width() * part, y(value))
        for part, (_, value) in zip(along, series.points, strict=True)
    ]
    painter.setPen(QPen(QColor(inks.line), line / 6, c=Qt.PenCapStyle.RoundCap))
    painter.setBrush(QColor(inks.line))
    for step, ends in zip(steps, pairwise(corners), strict=True):
        if step < _LONGEST_GAP_DAYS:
            painter.drawLine(*ends)
    for corner in corners if len(corners) <= _MOST_DOTS else corners[-1:]:
        painter.drawEllipse(corner, line / 7, line / 7)


class LineChart(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.series = Series((), "")
        self._empty = ""
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_series(self, series: Series, empty: str) -> None:
        self.series, self._empty = series, empty
        spoken = (
            f"{day_text(day)}: {series.value_text(value)}" for day, value in series.points[-7:]
        )
        self.setAccessibleDescription(", ".join(spoken) or empty)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(100))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            font = painter.font()
            font.setPixelSize(px(13))
            painter.setFont(font)
            if self.series.points:
                paint_line_chart(painter, QRectF(self.rect()), self.series)
            else:
                painter.setPen(QColor(colours.MUTED))
                flags = _Align.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
                painter.drawText(self.rect(), flags, self._empty)
