"""The frame around the navigator's screens."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout

from trainer.i18n.messages import tr
from ui.app.navigator import Navigator
from ui.app.screen import Busy, Screen
from ui.widgets import zoom
from ui.widgets.buttons import shortcut
from ui.widgets.guard import GuardedWindow
from ui.widgets.hold import Hold
from ui.widgets.keyboard import shortcut_by_place
from ui.widgets.layouts import Grow, column
from ui.widgets.notice import STRIP_HEIGHT, Notice, SampleStrip

_TITLE = "Dealer Trainer"


class Window(GuardedWindow):
    closing = Signal()

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self._navigator = navigator
        self._strip: SampleStrip | None = None
        self._column = column(Grow(navigator), gap=0)
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._column)
        self.notice = Notice(self)
        self.hold = Hold(self)
        navigator.currentChanged.connect(lambda: self.guard.raise_())
        navigator.pushed.connect(self.notice.hide_if_read)
        navigator.started_over.connect(self.notice.hide)
        self.setMinimumSize(zoom.SMALLEST)
        self.resize(zoom.DESIGN)
        shortcut(self, "F11", self._toggle_full_screen)
        self._help = shortcut(self, "F1", navigator.show_help)
        navigator.currentChanged.connect(self._offer_help)

    def mark_as_sample(self, is_sample: bool, go_back: Callable[[], object] | None) -> None:
        if self._strip:
            self._strip.hide()
            self._strip.deleteLater()
        self._strip = SampleStrip(go_back) if is_sample else None
        if self._strip:
            self._column.insertWidget(0, self._strip)
        self.setWindowTitle(tr("{app} (sample class)", app=_TITLE) if is_sample else _TITLE)
        self.fit()

    def fit(self) -> None:
        zoom.fit(self, STRIP_HEIGHT if self._strip else 0)

    def event(self, event: QEvent) -> bool:
        """A key that no field wants comes here before Qt looks for its shortcut."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
            return super().event(event)
        if binding := shortcut_by_place(self, event):
            event.accept()
            if not event.isAutoRepeat():
                QTimer.singleShot(0, binding, binding.activated.emit)
        return bool(binding)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._navigator.may_leave():
            self.closing.emit()
        else:
            event.ignore()

    def _offer_help(self) -> None:
        """Help has a glossary of the rules, so it is closed during an exam."""
        screen = self._navigator.currentWidget()
        is_free = isinstance(screen, Screen) and not screen.uses_f1
        self._help.setEnabled(is_free and self._navigator.busy() is not Busy.EXAMINING)

    def _toggle_full_screen(self) -> None:
        if self.isFullScreen():
            self.showNormal()
        else:
            self.showFullScreen()
