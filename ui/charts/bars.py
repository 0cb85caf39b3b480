"""A few counts as bars, longest first."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.i18n.prose import counted
from trainer.reports.overview import MistakeLine
from ui.charts.line import ON_SCREEN, Inks
from ui.widgets.zoom import px

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Bar(NamedTuple):
    label: str
    value: int
    note: str


def mistake_bars(mistakes: Sequence[MistakeLine]) -> list[Bar]:
    return [
        Bar(title, times, f"{counted(times, 'time')}, {counted(trainees, 'trainee')}")
        for title, times, trainees in mistakes
    ]


def paint_bars(
    painter: QPainter, rect: QRectF, bars: Sequence[Bar], inks: Inks = ON_SCREEN
) -> None:
    """Paint as many of the bars as fit."""
    metrics = painter.fontMetrics()
    line = metrics.height() * 1.45
    shown = bars[: max(1, int(rect.height() / line))]
    labels = min(
        max(metrics.horizontalAdvance(bar.label) for bar in shown) + line / 2, rect.width() / 2
    )
    notes = max(metrics.horizontalAdvance(bar.note) for bar in shown) + line / 2
    longest = max(rect.width() - labels - notes, line)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for index, bar in enumerate(shown):
        top, length = rect.top() + index * line, longest * bar.value / max(shown[0].value, 1)
        label = metrics.elidedText(bar.label, Qt.TextElideMode.ElideRight, int(labels - line / 4))
        painter.setPen(QColor(inks.text))
        painter.drawText(QRectF(rect.left(), top, labels, line), _LEFT, label)
        painter.setPen(QColor(inks.muted))
        painter.drawText(
            QRectF(rect.left() + labels + length + line / 3, top, notes, line), _LEFT, bar.note
        )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(inks.bar))
        painter.drawRoundedRect(
            QRectF(rect.left() + labels, top + line * 0.28, length, line * 0.44), 2, 2
        )


class BarChart(QWidget):
    def __init__(self, name: str, empty: str) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self._empty = empty
        self.setAccessibleName(name)

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        spoken = "; ".join(f"{bar.label}: {bar.note}" for bar in bars[:5])
        self.setAccessibleDescription(spoken or self._empty)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            font = painter.font()
            font.setPixelSize(px(13))
            painter.setFont(font)
            if self.bars:
                paint_bars(painter, QRectF(self.rect()), self.bars)
            else:
                painter.setPen(QColor(ON_SCREEN.muted))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self._empty)
