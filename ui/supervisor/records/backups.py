"""Backing up, merging and checking, as a supervisor asks for them."""

from pathlib import Path

from trainer.backups import schedule, second_folder
from trainer.backups.full_check import Checked, check_records
from trainer.base.this_pc import remember, this_pc
from trainer.records import Records
from trainer.records.backups import Reason
from trainer.sync.arrivals import Arrivals
from trainer.sync.merge_backup import merge
from ui.screens.form import FormScreen
from ui.screens.form_work import fill_in, save_file
from ui.supervisor.context import Desk
from ui.widgets import file_dialogs

_MOST_FAULTS_SHOWN = 12


def back_up_now(desk: Desk) -> None:
    window = desk.window

    def finish(_: object) -> None:
        window.keeper.backing_up.run_now()
        window.notify("Backed up and checked.")

    window.notify("Backing up…")
    window.background.run(
        lambda records: schedule.back_up(records, Reason.ASKED, window.background.pulse),
        desk,
        finish,
    )


def save_one(desk: Desk) -> None:
    name = f"Dealer Trainer backup {desk.records.clock.today()}"
    save_file(desk.window, name, ".sqlite", schedule.back_up_to)


def choose_second(desk: Desk) -> None:
    def finish(_: None) -> None:
        desk.refresh()
        desk.window.keeper.backing_up.run_now()

    if chosen := file_dialogs.folder_to_use(desk.window, "A second folder for backups"):
        desk.window.background.run(
            lambda records: second_folder.choose_second_folder(records.folder, chosen), desk, finish
        )


def check(desk: Desk) -> None:
    def show(checked: Checked) -> None:
        desk.window.hide_notice()
        title = "Faults were found" if checked.faults else "All is well"
        lines = [checked.sentence, checked.repairs, *checked.faults[:_MOST_FAULTS_SHOWN]]
        desk.read_out(title, *filter(None, lines))

    desk.window.notify("Checking…")
    desk.window.background.run(check_records, desk, show)


def merge_one(desk: Desk) -> None:
    def work(records: Records, file: Path) -> Arrivals:
        arrivals = merge(records, file, desk.window.background.pulse)
        if file.name == Path(this_pc(records.folder).copy_to_merge).name:
            remember(records.folder, copy_to_merge="")
        return arrivals

    def finish(arrivals: Arrivals) -> None:
        desk.refresh()
        desk.window.notify(f"Merged: added {arrivals}.")

    if file := file_dialogs.file_to_open(desk.window, "Another PC's backup", file_dialogs.BACKUPS):
        body = [f"All in {file.name} that this PC lacks is added. A backup is taken first."]
        fill_in(
            desk.window,
            FormScreen("Merge a backup", body, {}, "Merge"),
            lambda records, _: work(records, file),
            finish,
        )
