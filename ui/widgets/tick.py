"""A box to tick, whose text is always shown as typed."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from ui.widgets import colours
from ui.widgets.text import paint_text
from ui.widgets.zoom import px

_TEXT_LEFT = 32
_MARK = ((0.24, 0.53), (0.43, 0.71), (0.77, 0.31))


class Tick(QCheckBox):
    """`note` is a few quiet words at the right."""

    def __init__(self, text: str, checked: bool = False) -> None:
        super().__init__()
        self.note = ""
        self.relabel(text)
        self.setChecked(checked)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def relabel(self, text: str) -> None:
        self._text = text
        self.setText(text.replace("&", "&&"))
        self.setAccessibleName(text)

    def show_note(self, note: str) -> None:
        self.note = note
        self.setAccessibleDescription(note)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self._text) + px(_TEXT_LEFT + 10), px(30))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(80), px(30))

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            self._paint_ground(painter)
            self._paint_box(painter)
            self._paint_words(painter)

    def _paint_ground(self, painter: QPainter) -> None:
        is_pointed_at = self.isEnabled() and self.underMouse()
        painter.setPen(QPen(QColor(colours.GOLD), px(2)) if self.hasFocus() else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.RAISED) if is_pointed_at else Qt.BrushStyle.NoBrush)
        inset = px(2) / 2
        ground = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        painter.drawRoundedRect(ground, px(6), px(6))

    def _paint_box(self, painter: QPainter) -> None:
        side = px(17)
        box = QRectF(px(7), (self.height() - side) / 2, side, side)
        painter.setPen(QPen(QColor(colours.GOLD if self.isChecked() else colours.MUTED), px(1)))
        painter.setBrush(QColor(colours.GOLD if self.isChecked() else colours.BACKGROUND))
        painter.drawRoundedRect(box, px(4), px(4))
        if self.isChecked():
            painter.setPen(QPen(QColor(colours.ON_GOLD), px(2)))
            painter.drawPolyline([box.topLeft() + QPointF(x, y) * side for x, y in _MARK])

    def _paint_words(self, painter: QPainter) -> None:
        align, metrics = Qt.AlignmentFlag, self.fontMetrics()
        room = self.rect().adjusted(px(_TEXT_LEFT), 0, -px(8), 0)
        note = min(metrics.horizontalAdvance(self.note) + 2, room.width() // 2) if self.note else 0
        for words, colour, place, side in (
            (self._text, colours.TEXT, room.adjusted(0, 0, -note, 0), align.AlignLeft),
            (
                self.note,
                colours.MUTED,
                room.adjusted(room.width() - note, 0, 0, 0),
                align.AlignRight,
            ),
        ):
            painter.setPen(QColor(colour))
            paint_text(painter, place, (align.AlignVCenter | side).value, words)
