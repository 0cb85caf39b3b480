"""A line at the foot of the window that says what was done, and goes by itself."""

from pathlib import Path

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFrame, QWidget

from ui.widgets.buttons import PRIMARY, QUIET, Button, keyless
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, row
from ui.widgets.zoom import px

_SHOWS_MS = 10_000


class Notice(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._file = Path()
        self._text = Label(wrap=True)
        self._open = keyless(Button("Open it", self._open_file, look=PRIMARY))
        self._timer = QTimer(self, singleShot=True, interval=_SHOWS_MS)
        self._timer.timeout.connect(self.hide)
        self.setProperty("role", "felt")
        close = keyless(Button("Close", self.hide, look=QUIET))
        self.setLayout(row(Grow(self._text), self._open, close, margin=(16, 10)))
        self.hide()

    def say(
        self,
        text: str,
        file: Path | None = None,
        colour: str | None = None,
        *,
        on_top: bool = False,
    ) -> None:
        self._file = file or Path()
        self._text.say(text, colour)
        self._open.setVisible(file is not None and file.suffix != ".sqlite")
        window, width = self.window(), px(720)
        height = self.heightForWidth(width)
        top = px(8) if on_top else window.height() - height - px(76)
        self.setGeometry(window.width() - width - px(28), top, width, height)
        self.show()
        self.raise_()
        self._timer.start()

    def _open_file(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._file))
