"""Before the window opens: damaged records are set aside, and a backup is offered."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent

from trainer.backups.status import backup_words
from trainer.base.clock import Clock
from trainer.base.errors import Refused
from trainer.base.kept_files import DAMAGED_FOLDER_NAME
from trainer.base.this_pc import this_pc
from trainer.records import Records
from trainer.records.backups import Backup
from trainer.site.access import require_supervisor
from trainer.site.session import Session
from trainer.sync import restore
from ui.app.background import no_collection
from ui.widgets import colours, fields, file_dialogs
from ui.widgets.buttons import ENTER_KEYS, PRIMARY, QUIET, Button
from ui.widgets.dialogs import Dialog, confirm, tell
from ui.widgets.labels import Label
from ui.widgets.layouts import column
from ui.widgets.theme import style_sheet
from ui.widgets.zoom import sized

_Result = TypeVar("_Result")


def recover(folder: Path, damage: str) -> bool:
    """Whether the folder now holds records that can be opened."""
    restore.set_aside(folder, Clock())
    good = _wait_for(lambda: restore.newest_good_backup(folder))
    return RecoveryDialog(folder, damage, good).run()


class RecoveryDialog(Dialog):
    def __init__(self, folder: Path, damage: str, good: Backup | None) -> None:
        self._folder, self._file = folder, good.file if good else None
        self.name = fields.text("Supervisor, if a site was set up")
        self.password = fields.secret("Their password, as it was at the backup")
        self.offer, self.message = Label(role="strong", wrap=True), Label(wrap=True)
        sync = " A sync then brings back what had reached the room." * bool(this_pc(folder).place)
        self.offer.setText(
            f"The newest good backup is from {backup_words(good, None)}. "
            f"Later records are kept too, if they can still be read.{sync}"
            if good
            else "There is no good automatic backup. Choose one of your own, if you have any. "
            "With no backup, the app keeps the records that can still be read."
        )
        kept = f"Nothing has been deleted: what there was is in {folder / DAMAGED_FOLDER_NAME}."
        asked = [
            column(Label(each.label, "muted"), each.widget, gap=3)
            for each in (self.name, self.password)
        ]
        words = Label(f"{damage} {kept * (folder / DAMAGED_FOLDER_NAME).exists()}", wrap=True)
        super().__init__(
            None, "The records need restoring", words, self.offer, *asked, self.message
        )
        self.setStyleSheet(style_sheet(1))
        sized(self, width=720)
        action = "Restore it" if good else "Keep what can be read"
        self.restore = Button(action, self._restore, "Enter", PRIMARY)
        self.add_button(Button("Start empty…", self._start_empty, look=QUIET))
        self.add_button(Button("Another backup…", self._choose))
        self.add_button(Button("Quit", self.reject, "Esc"))
        self.add_button(self.restore)
        self.name.widget.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.restore.click()
        else:
            super().keyPressEvent(event)

    def _choose(self) -> None:
        if file := file_dialogs.file_to_open(self, "A backup", file_dialogs.BACKUPS):
            self._file = file
            self.offer.setText(f"You chose {file}.")
            self.restore.setText("Restore it")

    def _restore(self) -> None:
        file, check_supervisor = self._file, self._check_supervisor()
        self._attempt(
            lambda: (
                restore.restore_after_damage(self._folder, file, Clock(), check_supervisor).notes
            )
        )

    def _start_empty(self) -> None:
        text = (
            "The app will have no trainees, exams or supervisors. "
            f'The old records and backups are kept in the folder "{DAMAGED_FOLDER_NAME}".'
        )
        if confirm(self, "Start with no records?", text, yes="Start empty"):
            check_supervisor = self._check_supervisor()
            self._attempt(lambda: restore.start_empty(self._folder, Clock(), check_supervisor))

    def _check_supervisor(self) -> restore.SupervisorCheck:
        """Reads the fields now, since the work is done on another thread."""
        name, password = self.name.read(), self.password.read()

        def check_supervisor(records: Records) -> Session | None:
            if records.actions.exist() and not (name and password):
                raise Refused("Type a supervisor's name and password.")
            return require_supervisor(records, name, password)

        return check_supervisor

    def _attempt(self, work: Callable[[], list[str] | None]) -> None:
        self.message.say("Working…", colours.MUTED)
        try:
            sentences = _wait_for(work)
        except Refused as refusal:
            self.message.say(refusal.sentence, colours.WRONG)
            return
        self.message.setText("")
        if sentences:
            tell(self, "The restore is finished", "\n\n".join(sentences))
        self.accept()


def _wait_for(work: Callable[[], _Result]) -> _Result:
    """Painting goes on meanwhile, and input waits."""
    loop, timer = QEventLoop(), QTimer(interval=20)
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    with no_collection(), ThreadPoolExecutor(1) as pool:
        future = pool.submit(work)
        timer.timeout.connect(lambda: loop.quit() if future.done() else None)
        timer.start()
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    timer.stop()
    QGuiApplication.restoreOverrideCursor()
    return future.result()
