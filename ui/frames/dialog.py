"""A screen that is a card over the dimmed page from which it was opened."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget
from shiboken6 import isValid

from ui.app.screen import Screen
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Item, column, panel, row
from ui.widgets.zoom import px, sized

_SHADE = QColor(4, 6, 9, 175)
_MARGIN = 24


class _Body(QScrollArea):
    """As tall as its content. It scrolls only if the window is too low for that."""

    def __init__(self, content: QWidget, width: int) -> None:
        super().__init__(widgetResizable=True)
        self._content, self._width = content, width
        self.setWidget(content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setStyleSheet("_Body, _Body > QWidget, _Body > QWidget > QFrame { background: none; }")
        self.viewport().setAutoFillBackground(False)
        content.setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        content, width = self._content, px(self._width) - px(4)
        height = content.heightForWidth(width) if content.hasHeightForWidth() else -1
        return QSize(width, content.sizeHint().height() if height < 0 else height)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)


class DialogScreen(Screen):
    is_dialog = True

    def __init__(self) -> None:
        super().__init__()
        self._backdrop = QPixmap()
        self._page_behind: Screen | None = None

    def lay_out(self, title: str, body: Sequence[Item], *foot: Item, width: int = 680) -> None:
        """The title and the foot are always in view."""
        content = _Body(panel(column(*body)), width - 2 * _MARGIN)
        heading = Label(title, "headline", wrap=True)
        card = panel(column(heading, content, *foot, gap=14, margin=(_MARGIN, 20)), "dialog")
        centred = row(SPACE, sized(card, width=width), SPACE)
        self.setLayout(column(SPACE, centred, SPACE, gap=0, margin=(0, 12)))

    def draw_over(self, page: Screen) -> None:
        self._page_behind = page
        self._backdrop = page.grab()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The page is hidden, so nothing else keeps it the size of the window."""
        if self._page_behind and isValid(self._page_behind):
            self._page_behind.resize(self.size())
            self._backdrop = self._page_behind.grab()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._backdrop)
            painter.fillRect(self.rect(), _SHADE)
