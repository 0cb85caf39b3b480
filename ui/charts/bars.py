"""A few counts as bars, longest first."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.i18n.formats import number_text
from trainer.i18n.messages import tr_plural
from trainer.reports.overview import MistakeLine
from ui.charts.line import ON_SCREEN, Inks
from ui.widgets.text import paint_text
from ui.widgets.zoom import px

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Bar(NamedTuple):
    label: str
    value: int
    note: str


def mistake_bars(mistakes: Sequence[MistakeLine]) -> list[Bar]:
    return [Bar(each.title, each.times, _how_often(each)) for each in mistakes]


def _how_often(mistake: MistakeLine) -> str:
    times = tr_plural("{count} time", "{count} times", mistake.times)
    trainees = tr_plural("{count} trainee", "{count} trainees", mistake.trainees)
    return f"{times} · {trainees}"


def paint_bars(
    painter: QPainter, rect: QRectF, bars: Sequence[Bar], inks: Inks = ON_SCREEN
) -> None:
    """Paint as many of the bars as fit."""
    metrics = painter.fontMetrics()
    line = metrics.height() * 1.7
    shown = bars[: max(1, int(rect.height() / line))]

    def width_of(texts: Iterable[str]) -> float:
        return max(map(metrics.horizontalAdvance, texts)) + line / 2

    labels = min(width_of(bar.label for bar in shown), rect.width() * 0.75)
    if labels + width_of(bar.note for bar in shown) + 2 * line > rect.width():
        shown = [bar._replace(note=number_text(bar.value)) for bar in shown]
    notes = width_of(bar.note for bar in shown)
    longest = max(rect.width() - labels - notes, line)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for index, bar in enumerate(shown):
        top, length = rect.top() + index * line, longest * bar.value / max(shown[0].value, 1)
        painter.setPen(QColor(inks.text))
        paint_text(
            painter, QRectF(rect.left(), top, labels - line / 4, line), _LEFT.value, bar.label
        )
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
        self._empty, self._is_loaded = empty, False
        self.setAccessibleName(name)

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars, self._is_loaded = bars, True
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
            elif self._is_loaded:
                painter.setPen(QColor(ON_SCREEN.muted))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self._empty)
