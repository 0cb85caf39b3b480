"""Backing up, merging and checking, as a supervisor asks for them."""

from pathlib import Path

from trainer.backups import schedule, second_folder
from trainer.backups.full_check import Checked, check_records
from trainer.base.this_pc import remember, this_pc
from trainer.i18n.messages import tr
from trainer.i18n.prose import sentences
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
        app.notify(tr("The backup is made and checked."))

    app.notify(tr("Making a backup…"))
    app.background.run(
        lambda records: schedule.back_up(
            records, BackupReason.ASKED, app.background.check_cancelled
        ),
        context,
        finish,
    )


def save_backup(context: SupervisorContext) -> None:
    name = tr("Dealer Trainer backup {date}", date=context.records.clock.today().isoformat())
    save_file(context.app, name, ".sqlite", schedule.back_up_to)


def choose_folder(context: SupervisorContext) -> None:
    def finish(_: None) -> None:
        context.refresh()
        context.scheduler.backing_up.run_now()

    if chosen := file_dialogs.folder_to_use(context.window, tr("Choose a second backup folder")):
        context.background.run(
            lambda records: second_folder.choose_second_folder(records.folder, chosen),
            context,
            finish,
        )


def check(context: SupervisorContext) -> None:
    def show(checked: Checked) -> None:
        context.window.notice.hide()
        title = tr("Problems were found") if checked.faults else tr("No problems")
        lines = [
            checked.sentence,
            checked.details,
            checked.repairs,
            *checked.faults[:_MOST_FAULTS_SHOWN],
        ]
        context.read_out(title, *filter(None, lines))

    context.app.notify(tr("Checking…"))
    context.background.run(check_records, context, show)


def merge_file(context: SupervisorContext) -> None:
    def work(records: Records, file: Path) -> Arrivals:
        arrivals = merge(records, file, context.background.check_cancelled)
        if file.name == Path(this_pc(records.folder).copy_to_merge).name:
            remember(records.folder, copy_to_merge="")
        return arrivals

    def finish(arrivals: Arrivals) -> None:
        context.refresh()
        context.app.notify(sentences(tr("The backup is merged."), str(arrivals)))

    if file := file_dialogs.file_to_open(
        context.window, tr("Choose a backup to merge"), file_dialogs.backups()
    ):
        body = [
            tr(
                "New records from {file} will be added to this PC. The app makes a backup first.",
                file=file.name,
            )
        ]
        fill_in(
            context.app,
            FormScreen(tr("Merge a backup"), body, {}, tr("Merge")),
            lambda records, _: work(records, file),
            finish,
        )
