"""An entry in the side bar, with its icon and a count of what is waiting there."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from trainer.i18n.formats import number_text
from trainer.i18n.messages import tr_plural
from ui.widgets import colours
from ui.widgets.buttons import Pressable
from ui.widgets.icons import paint_icon
from ui.widgets.zoom import px

_TEXT_LEFT, _ICON, _BADGE = 40, 18, 20
_MOST_COUNTED = 99


class SideBarButton(Pressable):
    def __init__(self, title: str, icon: str, action: Callable[[], object]) -> None:
        super().__init__(title, action)
        self._title, self._icon, self.count = title, icon, 0
        self.setText(title.replace("&", "&&"))

    def show_count(self, count: int) -> None:
        self.count = count
        waiting = tr_plural("{count} is waiting", "{count} are waiting", count)
        self.setAccessibleDescription(waiting if count else "")
        self.update()

    def sizeHint(self) -> QSize:
        text = QFontMetrics(self._font(is_bold=True)).horizontalAdvance(self._title)
        return QSize(px(_TEXT_LEFT + _BADGE + 12) + text, px(33))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), px(28))

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = colours.TEXT if self.isChecked() else colours.MUTED
        with QPainter(self) as painter:
            self.paint_ground(painter, colours.RAISED if self.isChecked() else None)
            paint_icon(painter, self._icon, px(12), self.height() / 2, px(_ICON), colour)
            painter.setFont(self._font(is_bold=self.isChecked()))
            painter.setPen(QColor(colour))
            room = self.rect().adjusted(px(_TEXT_LEFT), 0, 0, 0)
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, self._title)
            if self.count:
                self._paint_count(painter)

    def _paint_count(self, painter: QPainter) -> None:
        size = px(_BADGE)
        badge = QRectF(self.width() - size - px(8), (self.height() - size) / 2, size, size)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.GOLD))
        painter.drawEllipse(badge)
        painter.setFont(self._font(is_bold=True, size=11))
        painter.setPen(QColor(colours.ON_GOLD))
        text = number_text(min(self.count, _MOST_COUNTED))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)

    def _font(self, *, is_bold: bool, size: int = 14) -> QFont:
        font = QFont(self.font())
        font.setPixelSize(px(size))
        font.setWeight(QFont.Weight.DemiBold if is_bold else QFont.Weight.Normal)
        return font


class SideBarMenu(QScrollArea):
    """As wide as its buttons. It scrolls only in a window that is too low for them all."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self._content = content
        self.setWidget(content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def sizeHint(self) -> QSize:
        return QSize(self._content.sizeHint().width() + px(14), 0)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()
