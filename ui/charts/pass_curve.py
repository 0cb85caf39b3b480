"""The chance of passing an exam, against a dealer's accuracy."""

from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.blueprints.blueprint import Blueprint
from trainer.blueprints.chances import pass_chance
from trainer.i18n.formats import percent_text
from trainer.i18n.messages import tr
from ui.charts.line import ON_SCREEN
from ui.widgets.zoom import px

_LOWEST, _STEP = 80, 5
_Align = Qt.AlignmentFlag


class PassCurve(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.points: list[tuple[float, float]] = []
        """Each accuracy with its chance, both in percent."""
        self.setAccessibleName(tr("Chance of passing"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_exam(self, adapted: Blueprint | None) -> None:
        accuracies = [Fraction(half, 2) for half in range(2 * _LOWEST, 201)]
        self.points = [
            (float(each), 100 * float(pass_chance(adapted, each / 100)))
            for each in accuracies
            if adapted
        ]
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(220), px(110))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            font = painter.font()
            font.setPixelSize(px(13))
            painter.setFont(font)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, painter.fontMetrics().height())

    def _paint(self, painter: QPainter, line: int) -> None:
        plot = QRectF(self.rect()).adjusted(3.2 * line, line / 2, -1.6 * line, -1.4 * line)

        def at(accuracy: float, chance: float) -> QPointF:
            across = (accuracy - _LOWEST) / (100 - _LOWEST)
            return QPointF(
                plot.left() + plot.width() * across, plot.bottom() - plot.height() * chance / 100
            )

        for chance in (0, 50, 100):
            painter.setPen(QColor(ON_SCREEN.grid))
            painter.drawLine(at(_LOWEST, chance), at(100, chance))
            painter.setPen(QColor(ON_SCREEN.muted))
            label = QRectF(0, at(_LOWEST, chance).y() - line / 2, 2.9 * line, line)
            painter.drawText(label, _Align.AlignRight, percent_text(chance))
        for accuracy in range(_LOWEST, 101, _STEP):
            label = QRectF(at(accuracy, 0).x() - 1.6 * line, self.height() - line, 3.2 * line, line)
            painter.drawText(label, _Align.AlignHCenter, percent_text(accuracy))
        painter.setPen(QPen(QColor(ON_SCREEN.line), line / 6))
        painter.drawPolyline([at(*each) for each in self.points])
