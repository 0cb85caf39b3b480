"""Backing up, merging and checking, as a supervisor asks for them."""

from pathlib import Path

from trainer.backups import schedule, second_folder
from trainer.backups.full_check import Checked, check_records
from trainer.base.this_pc import remember, this_pc
from trainer.records import Records
from trainer.records.backups import BackupReason
from trainer.sync.arrivals import Arrivals
from trainer.sync.merge_backup import merge
from ui.frames.form import FormScreen, fill_in
from ui.frames.long_work import save_file
from ui.supervisor.context import SupervisorContext
from ui.widgets import file_dialogs

_MOST_FAULTS_SHOWN = 12


def back_up_now(context: SupervisorContext) -> None:
    app = context.app

    def finish(_: object) -> None:
        app.scheduler.backing_up.run_now()
        app.notify("Backed up and checked.")

    app.notify("Backing up…")
    app.background.run(
        lambda records: schedule.back_up(
            records, BackupReason.ASKED, app.background.check_cancelled
        ),
        context,
        finish,
    )


def save_backup(context: SupervisorContext) -> None:
    name = f"Dealer Trainer backup {context.records.clock.today()}"
    save_file(context.app, name, ".sqlite", schedule.back_up_to)


def choose_folder(context: SupervisorContext) -> None:
    def finish(_: None) -> None:
        context.refresh()
        context.scheduler.backing_up.run_now()

    if chosen := file_dialogs.folder_to_use(context.window, "A second folder for backups"):
        context.background.run(
            lambda records: second_folder.choose_second_folder(records.folder, chosen),
            context,
            finish,
        )


def check(context: SupervisorContext) -> None:
    def show(checked: Checked) -> None:
        context.window.notice.hide()
        title = "Faults were found" if checked.faults else "All is well"
        lines = [checked.sentence, checked.repairs, *checked.faults[:_MOST_FAULTS_SHOWN]]
        context.read_out(title, *filter(None, lines))

    context.app.notify("Checking…")
    context.background.run(check_records, context, show)


def merge_file(context: SupervisorContext) -> None:
    def work(records: Records, file: Path) -> Arrivals:
        arrivals = merge(records, file, context.background.check_cancelled)
        if file.name == Path(this_pc(records.folder).copy_to_merge).name:
            remember(records.folder, copy_to_merge="")
        return arrivals

    def finish(arrivals: Arrivals) -> None:
        context.refresh()
        context.app.notify(f"Merged: added {arrivals}.")

    if file := file_dialogs.file_to_open(
        context.window, "Another PC's backup", file_dialogs.BACKUPS
    ):
        body = [f"All in {file.name} that this PC lacks is added. A backup is taken first."]
        fill_in(
            context.app,
            FormScreen("Merge a backup", body, {}, "Merge"),
            lambda records, _: work(records, file),
            finish,
        )
