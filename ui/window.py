"""The window: a pile of screens, of which the top one shows."""

from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from trainer.records import Records
from ui.background import Background
from ui.widgets import zoom
from ui.widgets.buttons import shortcut
from ui.widgets.guard import Guard
from ui.widgets.notice import Notice


class Window(QWidget):
    def __init__(self, records: Records) -> None:
        super().__init__()
        self.records = records
        self.background = Background(records, self)
        self._screens = QStackedLayout(self)
        self._notice = Notice(self)
        self.notify = self._notice.say
        self.new_screen = Guard()
        self._screens.currentChanged.connect(lambda: self.new_screen.raise_())
        self._screens.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setWindowTitle("Dealer Trainer")
        self.setMinimumSize(zoom.SMALLEST)
        self.resize(zoom.DESIGN)
        zoom.fit(self)
        shortcut(self, "F11", self._toggle_full_screen)

    @property
    def top(self) -> QWidget:
        screen = self._screens.currentWidget()
        assert screen
        return screen

    def start_over(self, screen: QWidget) -> None:
        """Show a screen with nothing left behind it."""
        self._notice.hide()
        self.push(screen)
        while self._screens.count() > 1:
            self._discard(0)

    def push(self, screen: QWidget) -> None:
        self._screens.setCurrentIndex(self._screens.addWidget(screen))
        screen.setFocus()

    def replace(self, screen: QWidget) -> None:
        self.push(screen)
        self._discard(self._screens.count() - 2)

    def pop(self) -> None:
        last = self._screens.count() - 1
        self._screens.setCurrentIndex(last - 1)
        self._discard(last)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom.fit(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        """A screen that would lose something says so through its `may_close`."""
        may_close = getattr(self.top, "may_close", None)
        if may_close and not may_close():
            event.ignore()
        else:
            self.background.stop()

    def _discard(self, index: int) -> None:
        screen = self._screens.widget(index)
        assert screen
        self._screens.removeWidget(screen)
        screen.hide()
        screen.deleteLater()

    def _toggle_full_screen(self) -> None:
        if self.isFullScreen():
            self.showNormal()
        else:
            self.showFullScreen()
