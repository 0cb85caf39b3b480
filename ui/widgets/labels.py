"""Labels, which show text as typed and never as HTML, and a large figure over its caption."""

from PySide6.QtCore import QMargins, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QSizePolicy, QWidget

from trainer.i18n.formats import NOTHING
from ui.widgets.flow import Flow
from ui.widgets.layouts import SPACE, column, row
from ui.widgets.text import paint_text


class Label(QLabel):
    """One line, or with `wrap`, a paragraph. Its text shrinks if it must."""

    def __init__(self, text: str = "", role: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setIndent(0)
        self.setText(text)
        self._colour: QColor | None = None

    def say(self, text: str, colour: str | None = None) -> None:
        """A colour set here costs nothing, where a new style would restyle the widget."""
        self._colour = QColor(colour) if colour else None
        self.setText(text)
        self.update()

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), 3 * self.fontMetrics().height()), hint.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        room, flags = self.contentsRect(), self.alignment().value
        with QPainter(self) as painter:
            painter.setPen(self._colour or self.palette().color(QPalette.ColorRole.WindowText))
            paint_text(painter, room, flags, self.text(), wraps=self.wordWrap())


class Figure(QFrame):
    def __init__(self, caption: str, value: str = NOTHING) -> None:
        super().__init__()
        self.value = Label(value, "title")
        self.caption = Label(caption, "muted", wrap=True)
        self.setProperty("role", "card")
        self.setLayout(column(self.value, self.caption, SPACE, gap=2, margin=(16, 10)))


def page_heading(title: str, *beside: QWidget) -> QLayout:
    """A page's title, with its main buttons at the right. They wrap when room is short."""
    heading = Label(title, "title")
    heading.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
    return row(heading, SPACE, Flow(*beside))


class Picture(QWidget):
    """A picture on white, as it would be on paper."""

    def __init__(self, name: str, picture: QPixmap) -> None:
        super().__init__()
        self._picture = picture
        self.setAccessibleName(name)

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.size().shrunkBy(QMargins(6, 6, 6, 6))
        place = QRect(
            QPoint(), self._picture.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        )
        place.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            painter.drawPixmap(place, self._picture)
