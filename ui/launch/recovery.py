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
from trainer.i18n.messages import tr
from trainer.i18n.prose import sentences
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
        self.name = fields.text(tr("Supervisor (if this PC has a site)"))
        self.password = fields.secret(tr("Password at the time of the backup"))
        self.offer, self.message = Label(role="strong", wrap=True), Label(wrap=True)
        sync = tr("The next sync brings back the records that were already synced.") * bool(
            this_pc(folder).place
        )
        self.offer.setText(
            sentences(
                tr(
                    "The newest good backup is from {backup}. "
                    "Newer records are kept too, if they can still be read.",
                    backup=backup_words(good, None),
                ),
                sync,
            )
            if good
            else tr(
                "There is no good automatic backup. If you have your own backup, choose it. "
                "Without a backup, the app keeps the records that can still be read."
            )
        )
        kept = tr(
            "Nothing was deleted. The damaged files are in {folder}.",
            folder=folder / DAMAGED_FOLDER_NAME,
        )
        asked = [
            column(Label(each.label, "muted"), each.widget, gap=3)
            for each in (self.name, self.password)
        ]
        words = Label(f"{damage} {kept * (folder / DAMAGED_FOLDER_NAME).exists()}", wrap=True)
        super().__init__(
            None, tr("The records must be restored"), words, self.offer, *asked, self.message
        )
        self.setStyleSheet(style_sheet(1))
        sized(self, width=860)
        action = tr("Restore") if good else tr("Keep what can be read")
        self.restore = Button(action, self._restore, "Enter", PRIMARY)
        self.add_button(Button(tr("Start empty…"), self._start_empty, look=QUIET))
        self.add_button(Button(tr("Choose a backup…"), self._choose))
        self.add_button(Button(tr("Quit"), self.reject, "Esc"))
        self.add_button(self.restore)
        self.name.widget.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.restore.click()
        else:
            super().keyPressEvent(event)

    def _choose(self) -> None:
        if file := file_dialogs.file_to_open(self, tr("Choose a backup"), file_dialogs.backups()):
            self._file = file
            self.offer.setText(tr("You chose the backup {file}.", file=file))
            self.restore.relabel(tr("Restore"), "Enter")

    def _restore(self) -> None:
        file, check_supervisor = self._file, self._check_supervisor()
        self._attempt(
            lambda: (
                restore.restore_after_damage(self._folder, file, Clock(), check_supervisor).notes
            )
        )

    def _start_empty(self) -> None:
        text = tr(
            "The app will have no trainees, exams or supervisors. "
            "The old records and backups stay in the folder “{folder}”.",
            folder=DAMAGED_FOLDER_NAME,
        )
        if confirm(self, tr("Start with no records?"), text, yes=tr("Start empty")):
            check_supervisor = self._check_supervisor()
            self._attempt(lambda: restore.start_empty(self._folder, Clock(), check_supervisor))

    def _check_supervisor(self) -> restore.SupervisorCheck:
        """Reads the fields now, since the work is done on another thread."""
        name, password = self.name.read(), self.password.read()

        def check_supervisor(records: Records) -> Session | None:
            if records.actions.exist() and not (name and password):
                raise Refused(tr("Type a supervisor's name and password."))
            return require_supervisor(records, name, password)

        return check_supervisor

    def _attempt(self, work: Callable[[], list[str] | None]) -> None:
        self.message.say(tr("Please wait…"), colours.MUTED)
        try:
            sentences = _wait_for(work)
        except Refused as refusal:
            self.message.say(str(refusal), colours.WRONG)
            return
        self.message.setText("")
        if sentences:
            tell(self, tr("The restore is finished"), "\n\n".join(sentences))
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
