"""The Qt application."""

import gc
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from trainer.base.errors import Damaged
from trainer.records import Records
from ui.app.context import AppContext
from ui.launch.faults import Faults
from ui.launch.icon import icon
from ui.launch.routes import AppRoutes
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


def run(records: Records, first: Callable[[AppContext], object] | None) -> None:
    """Raises `Damaged` if it ends so that the records can be restored."""
    qt = application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = AppContext(records, AppRoutes, scheduled=True)
    faults = Faults(app)
    sys.excepthook = lambda kind, error, trace: faults.report(error)
    try:
        _show(app, first)
        gc.freeze()
        gc.enable()
        qt.exec()
    finally:
        sys.excepthook = sys.__excepthook__
        app.close()
        app.window.deleteLater()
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


def _show(app: AppContext, first: Callable[[AppContext], object] | None) -> None:
    window = app.window
    room = window.screen().availableSize()
    roomy = room.width() > zoom.DESIGN.width() and room.height() > zoom.DESIGN.height() + 40
    window.resize((room * 0.8).expandedTo(zoom.DESIGN) if roomy else room)
    window.fit()
    app.navigator.show_welcome()
    if first:
        first(app)
    if roomy:
        window.show()
    else:
        window.showMaximized()
    window.activateWindow()
