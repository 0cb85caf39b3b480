"""The form that restores a backup, from Backup and sync or from the welcome screen."""

from collections.abc import Callable
from pathlib import Path

from trainer.backups.schedule import local_backups
from trainer.backups.status import backup_words
from trainer.base.errors import Malformed
from trainer.base.this_pc import this_pc
from trainer.i18n.messages import Message, tr
from trainer.records import Records
from trainer.site.session import Session
from trainer.sync.restore import Restored, restore_over
from ui.app.context import AppContext
from ui.frames.form import FormScreen, Values, fill_in
from ui.widgets import fields, file_dialogs
from ui.widgets.buttons import Button

_WHAT_IT_DOES = Message(
    "Records that are newer than the backup will be removed from this PC. "
    "The app first makes a backup of the current records. "
    "To get the newer records back, merge the new backup."
)
_WITH_SYNC = Message(
    "This PC syncs, so records that were already synced will come back at the next sync."
)


def restore(
    app: AppContext, session: Session | None, then: Callable[[], object], chosen: Path | None = None
) -> None:
    folder, zone = app.records.folder, app.records.clock.now().tzinfo

    def choose_another() -> None:
        if file := file_dialogs.file_to_open(
            app.window, tr("Choose a backup"), file_dialogs.backups()
        ):
            app.navigator.pop()
            restore(app, session, then, file)

    def work(records: Records, values: Values) -> Restored:
        if values["file"] is None:
            raise Malformed(tr("Choose a backup first."))
        return restore_over(records, values["file"], session)

    def finish(restored: Restored) -> None:
        then()
        kept = (
            [tr("The records from before the restore are kept as a backup.")]
            if restored.kept
            else []
        )
        app.notify(" ".join([tr("The backup is restored."), *kept, *restored.notes]))

    options: list[tuple[str, Path | None]] = [
        (chosen.name, chosen) if chosen else (tr("Choose…"), None)
    ]
    options += [(backup_words(each, zone), each.file) for each in local_backups(folder)]
    body = [_WHAT_IT_DOES(), _WITH_SYNC()] if this_pc(folder).place else [_WHAT_IT_DOES()]
    asked = {"file": fields.one_of(tr("Backup"), options, chosen)}
    extras = [Button(tr("Choose a file…"), choose_another)]
    form = FormScreen(tr("Restore a backup"), body, asked, tr("Restore"), extras=extras)
    fill_in(app, form, work, finish)
