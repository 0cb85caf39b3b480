"""Banners over the window: a passing notice, and the strip that marks a sample class."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFrame, QWidget

from trainer.i18n.messages import tr
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, QUIET, Button, Look, keyless, shortcut
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, row
from ui.widgets.zoom import px, sized

_SHOWS_MS = 10_000
_SAME_MOMENT_MS = 500
STRIP_HEIGHT = 28
_ON_STRIP = Look(colours.GOLD, colours.ON_GOLD, colours.ON_GOLD)


class Notice(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._file = Path()
        self._text = Label(wrap=True)
        self._open = keyless(Button("", self._open_file, look=PRIMARY))
        self._timer = QTimer(self, singleShot=True, interval=_SHOWS_MS)
        self._timer.timeout.connect(self.hide)
        self.setProperty("role", "felt")
        self._close = keyless(Button("", self.hide, look=QUIET))
        self.setLayout(row(Grow(self._text), self._open, self._close, margin=(16, 10)))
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
        # The language may have changed since the last notice.
        self._open.relabel(tr("Open the file"))
        self._close.relabel(tr("Close"))
        self._open.setVisible(file is not None and file.suffix != ".sqlite")
        window = self.window()
        width = min(px(720), window.width() - px(56))
        height = self.heightForWidth(width)
        top = px(8) if on_top else window.height() - height - px(76)
        self.setGeometry(window.width() - width - px(28), top, width, height)
        self.show()
        self.raise_()
        self._timer.start()

    def hide_if_read(self) -> None:
        """A notice belongs to the screen that it appeared with, and does not follow the user."""
        if _SHOWS_MS - self._timer.remainingTime() > _SAME_MOMENT_MS:
            self.hide()
        self.raise_()

    def _open_file(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._file))


class SampleStrip(QFrame):
    def __init__(self, go_back: Callable[[], object] | None) -> None:
        super().__init__()
        self.setStyleSheet(f"SampleStrip {{ background: {colours.GOLD}; }}")
        words = Label(role="strong")
        words.say(
            tr("This is a sample class. Its people and results are not real."), colours.ON_GOLD
        )
        line = row(Grow(words), margin=(16, 0))
        if go_back:
            back = keyless(Button(tr("Leave the sample"), go_back, "F8", _ON_STRIP))
            line.addWidget(sized(back, height=STRIP_HEIGHT))
            shortcut(back, "F8", back.click, back.accessibleName())
        self.setLayout(line)
        sized(self, height=STRIP_HEIGHT)
