"""The form that restores a backup, from Records or from the welcome screen of a new PC."""

from collections.abc import Callable
from pathlib import Path

from trainer.backups.schedule import local_backups
from trainer.backups.status import backup_words
from trainer.base.errors import Malformed
from trainer.base.this_pc import this_pc
from trainer.records import Records
from trainer.site.session import Session
from trainer.sync.restore import Restored, restore_over
from ui.app.context import AppContext
from ui.frames.form import FormScreen, Values, fill_in
from ui.widgets import fields, file_dialogs
from ui.widgets.buttons import Button

_WHAT_IT_DOES = (
    "Everything recorded since that backup leaves this PC's records. A backup of them as they are "
    "now is kept first, so this can be undone, and merging that one brings the later records back."
)
_WITH_SYNC = "This PC syncs, so all that has reached the room will come straight back."


def restore(
    app: AppContext, session: Session | None, then: Callable[[], object], chosen: Path | None = None
) -> None:
    folder, zone = app.records.folder, app.records.clock.now().tzinfo

    def choose_another() -> None:
        if file := file_dialogs.file_to_open(app.window, "A backup", file_dialogs.BACKUPS):
            app.navigator.pop()
            restore(app, session, then, file)

    def work(records: Records, values: Values) -> Restored:
        if values["file"] is None:
            raise Malformed("Choose a backup, and then Restore.")
        return restore_over(records, values["file"], session)

    def finish(restored: Restored) -> None:
        then()
        kept = ["What it replaced is among the backups."] if restored.kept else []
        app.notify(" ".join(["Restored.", *kept, *restored.notes]))

    options: list[tuple[str, Path | None]] = [
        (chosen.name, chosen) if chosen else ("Choose…", None)
    ]
    options += [(backup_words(each, zone), each.file) for each in local_backups(folder)]
    body = [_WHAT_IT_DOES, _WITH_SYNC] if this_pc(folder).place else [_WHAT_IT_DOES]
    asked = {"file": fields.one_of("The backup", options, chosen)}
    extras = [Button("Choose a file…", choose_another)]
    form = FormScreen("Restore a backup", body, asked, "Restore", extras=extras)
    fill_in(app, form, work, finish)
