"""The Qt application."""

import gc
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from trainer.base.errors import Damaged
from trainer.records import Records
from ui.app.window import Window
from ui.launch.faults import Faults
from ui.launch.icon import icon
from ui.start.welcome import welcome
from ui.widgets import theme, zoom
from ui.widgets.dialogs import tell

_FAILED_START_SHOWS_MS = 4000


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication(["dealer-trainer", "-style", "fusion"])
    app.setApplicationName("Dealer Trainer")
    app.setPalette(theme.palette())
    app.setWindowIcon(icon())
    return app


def run(records: Records, first: Callable[[Window], object] | None) -> None:
    """Raises `Damaged` if it ends so that the records can be restored."""
    app = application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = Window(records, keeps_records=True)
    faults = Faults(window)
    sys.excepthook = lambda kind, error, trace: faults.report(error)
    try:
        _show(window, first or welcome)
        gc.freeze()
        gc.enable()
        app.exec()
    finally:
        sys.excepthook = sys.__excepthook__
        window.release()
        window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    if faults.damage:
        raise Damaged(faults.damage)


def explain_failed_start(cause: str) -> None:
    """Someone who clicked an icon has no terminal to read. A script must not be kept waiting."""
    if sys.stderr is None or not sys.stderr.isatty():
        application()
        is_for_a_person = "windowed" in sys._xoptions
        limit_ms = 0 if is_for_a_person else _FAILED_START_SHOWS_MS
        tell(None, "Dealer Trainer", cause, closes_after_ms=limit_ms)


def _show(window: Window, first: Callable[[Window], object]) -> None:
    room = window.screen().availableSize()
    roomy = room.width() > zoom.DESIGN.width() and room.height() > zoom.DESIGN.height() + 40
    window.resize((room * 0.8).expandedTo(zoom.DESIGN) if roomy else room)
    window.fit()
    first(window)
    if roomy:
        window.show()
    else:
        window.showMaximized()
    window.activateWindow()
