"""What the user is told when something breaks while the window is open."""

from PySide6.QtWidgets import QApplication

from trainer.base.errors import Damaged, Refused
from ui.app.context import AppContext
from ui.widgets.dialogs import confirm, tell

_GOING_ON = (
    "Every answer that you have seen marked is saved, and the records are intact. "
    "You can go on; if it happens again, close the app and open it once more."
)


class Faults:
    def __init__(self, app: AppContext) -> None:
        self.damage = ""
        """Set when the window has closed so that the records can be restored."""
        self._app, self._window, self._folder = app, app.window, app.records.folder
        app.damage_found.connect(self._offer_restore)

    def report(self, error: BaseException) -> None:
        window = self._window
        if isinstance(error, Damaged) and self._app.records.folder == self._folder:
            self._offer_restore(error.sentence)
        elif isinstance(error, Refused):
            tell(window, "That could not be done", error.sentence)
        else:
            from trainer.base.crash_log import log_fault

            log = log_fault(self._folder, error)
            if not QApplication.activeModalWidget():
                where = f" The details, with no passwords, are in {log}." * bool(log)
                tell(window, "Something went wrong", _GOING_ON + where)

    def _offer_restore(self, damage: str) -> None:
        text = f"{damage} A supervisor should restore a backup. The damaged file will be kept."
        if QApplication.activeModalWidget():
            return
        if confirm(self._window, "The records are damaged", text, yes="Restore…", no="Not now"):
            self.damage = damage * self._window.close()
