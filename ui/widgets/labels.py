"""Labels, which show text as typed and never as HTML, and a large figure over its caption."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QFrame, QLabel

from trainer.i18n.formats import NOTHING
from ui.widgets.layouts import column


class Label(QLabel):
    """One line that ends in … when it does not fit, or with `wrap`, a paragraph."""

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
        text, flags = self.text(), self.alignment().value | Qt.TextFlag.TextForceLeftToRight.value
        if self.wordWrap():
            flags |= Qt.TextFlag.TextWordWrap.value
        elif self.sizeHint().width() > self.width():
            text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.setPen(self._colour or self.palette().color(QPalette.ColorRole.WindowText))
            painter.drawText(self.contentsRect(), flags, text)


class Figure(QFrame):
    def __init__(self, caption: str, value: str = NOTHING) -> None:
        super().__init__()
        self.value = Label(value, "title")
        self.caption = Label(caption, "muted")
        self.setProperty("role", "card")
        self.setLayout(column(self.value, self.caption, gap=2, margin=(18, 12)))
