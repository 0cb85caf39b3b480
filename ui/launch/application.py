"""Runs the Qt application, with its routes and its reports of errors."""

import gc
import signal
import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from trainer.base.errors import Damaged, Refused
from trainer.i18n.language import current_language, set_language
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences
from trainer.records import Records
from trainer.records.people import Trainee
from ui.app.context import AppContext
from ui.app.languages import system_language
from ui.launch.icon import icon
from ui.start.welcome import WelcomeController
from ui.widgets import theme, zoom
from ui.widgets.dialogs import confirm, tell

if TYPE_CHECKING:
    from trainer.site.session import Session


_FAILED_START_SHOWS_MS = 4000
_GOING_ON = Message(
    "Your answers so far are saved, and the records are safe. You can continue. "
    "If this happens again, close the app and open it again."
)


class AppRoutes:
    """The signed-in areas are imported when first opened, which keeps start-up fast."""

    def __init__(self, app: AppContext) -> None:
        self._app = app

    def welcome(self) -> None:
        self._app.languages.speak_to()
        WelcomeController(self._app)

    def trainee(self, trainee: Trainee) -> None:
        from ui.trainee.area import open_trainee_area
        from ui.trainee.today.introduction import introduce

        introduce(open_trainee_area(self._app, trainee))

    def supervisor(self, session: "Session", page: str = "") -> None:
        from ui.supervisor.area import open_supervisor_area

        context = open_supervisor_area(self._app, session)
        if page:
            context.shell.visit(page)

    def prepare_supervisor(self, name: str) -> Callable[["Session"], object]:
        """Uses the time that a password check takes. Returns what then opens the area."""
        from trainer.site.supervisors import find_supervisor
        from ui.supervisor.area import open_supervisor_area
        from ui.supervisor.read_ahead import ReadAhead

        ahead = ReadAhead(self._app, find_supervisor(self._app.records, name))
        return partial(open_supervisor_area, self._app, ahead=ahead)

    def help(self) -> None:
        from ui.frames.help import show_help

        show_help(self._app)


class ErrorReporter:
    """Tells the user when something breaks while the window is open."""

    def __init__(self, app: AppContext) -> None:
        self.damage = ""
        """Set when the window has closed so that the records can be restored."""
        self._app, self._window, self._folder = app, app.window, app.records.folder
        app.damage_found.connect(self._offer_restore)

    def report(self, error: BaseException) -> None:
        window = self._window
        if isinstance(error, Damaged) and self._app.records.folder == self._folder:
            self._offer_restore(str(error))
        elif isinstance(error, Refused):
            tell(window, tr("The action was not completed"), str(error))
        else:
            from trainer.base.crash_log import log_fault

            log = log_fault(self._folder, error)
            if not QApplication.activeModalWidget():
                where = (
                    tr("The details are in {file}. That file holds no passwords.", file=log)
                    if log
                    else ""
                )
                tell(window, tr("Something went wrong"), sentences(_GOING_ON(), where))

    def _offer_restore(self, damage: str) -> None:
        text = sentences(
            damage, tr("A supervisor should restore a backup. The damaged file will be kept.")
        )
        if QApplication.activeModalWidget():
            return
        if confirm(
            self._window, tr("The records are damaged"), text, yes=tr("Restore…"), no=tr("Not now")
        ):
            self.damage = damage if self._window.close() else ""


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
    if not current_language().is_requested:
        set_language(system_language())
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = AppContext(records, AppRoutes, scheduled=True)
    errors = ErrorReporter(app)
    sys.excepthook = lambda kind, error, trace: errors.report(error)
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
    if errors.damage:
        raise Damaged(errors.damage)


def explain_failed_start(cause: str) -> None:
    """Shows the cause in a dialog if there is no terminal. For a script, it closes by itself."""
    if sys.stderr is None or not sys.stderr.isatty():
        application()
        is_for_a_person = "windowed" in sys._xoptions
        limit_ms = 0 if is_for_a_person else _FAILED_START_SHOWS_MS
        tell(None, "Dealer Trainer", cause, closes_after_ms=limit_ms)


def _show(app: AppContext, first: Callable[[AppContext], object] | None) -> None:
    window = app.window
    available = window.screen().availableSize()
    roomy = (
        available.width() > zoom.DESIGN.width() and available.height() > zoom.DESIGN.height() + 40
    )
    window.resize((available * 0.8).expandedTo(zoom.DESIGN) if roomy else available)
    window.fit()
    app.navigator.show_welcome()
    if first:
        first(app)
    if roomy:
        window.show()
    else:
        window.showMaximized()
    window.activateWindow()
