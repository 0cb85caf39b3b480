import shutil
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.pcs import contents, sync
from tests.school import PASSWORD, School, finish
from tests.support import practise, question_set, stored
from tests.ui.user import Key
from trainer.backups.schedule import back_up, local_backups
from trainer.base.this_pc import remember, this_pc
from trainer.exams.disputes import contest
from trainer.records import Records
from trainer.records.backups import BackupReason
from trainer.site.supervisors import all_supervisors
from ui.app import scheduler
from ui.launch.application import ErrorReporter
from ui.launch.recovery import recover
from ui.supervisor.area import open_supervisor_area
from ui.supervisor.records.page import StateCard
from ui.trainee.area import open_trainee_area
from ui.widgets import file_dialogs


@pytest.fixture
def keeping(user, monkeypatch):
    """The window's own backups and syncing, sped up. Call it to wait for a few of their looks."""
    monkeypatch.setattr(scheduler, "FIRST_POLL_MS", 1)
    monkeypatch.setattr(scheduler, "_POLL_EVERY_MS", 5)
    own = user.app.scheduler

    def let_it_work():
        with user.qtbot.waitSignal(own._timer.timeout):
            own.start()
        user.qtbot.wait(30)
        user.qtbot.waitUntil(lambda: own.syncing.worker.is_idle and own.backing_up.worker.is_idle)

    return let_it_work


def at_records(user, school):
    open_supervisor_area(user.app, school.sam)
    user.click("Backup and sync")


def when_a_dialog_opens(action):
    def look():
        if QApplication.activeModalWidget():
            timer.stop()
            action()

    timer = QTimer(QApplication.instance(), interval=10)
    timer.timeout.connect(look)
    timer.start()


def test_a_sync_waits_for_a_run_to_end_and_a_backup_does_not(
    user, keeping, records, ana, pcs, tmp_path
):
    sync(tmp_path / "share", records, other := pcs.new())
    remember(records.folder, place=str(tmp_path / "share"))
    open_trainee_area(user.app, ana).open_set(question_set(), 5)
    user.answer(user.screen.run.question.key)
    keeping()
    sync(tmp_path / "share", other)
    assert (len(local_backups(records.folder)), stored(other.folder)) == (1, [])
    user.press(Key.Key_Escape)
    keeping()
    sync(tmp_path / "share", other)
    assert len(stored(other.folder)) == 1
    user.qtbot.waitUntil(lambda: len(stored(records.folder, "day_totals")) == 1)


def test_a_supervisor_is_warned_of_a_cloud_folder(user, school, tmp_path):
    (tmp_path / ".dropbox.cache").mkdir()
    open_supervisor_area(user.app, school.sam)
    user.waits_to_read("use sync")
    user.window.notice.hide()
    assert not user.reads("use sync")
    user.click("Backup and sync")
    assert user.reads("use sync")


def test_a_nearly_full_disk_is_announced_between_runs(user, keeping, ana, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=150_000_000))
    open_trainee_area(user.app, ana).open_set(question_set(), 5)
    keeping()
    assert not user.reads("only 150 MB free")
    user.press(Key.Key_Escape)
    keeping()
    assert user.reads("only 150 MB free")


def test_a_fault_shows_on_the_card_that_it_concerns(
    user, keeping, school, folder, tmp_path, clock, monkeypatch
):
    def faults():
        clock.wait(61)
        keeping()
        return [card.tag.text == "Failed" for card in user.screen.findChildren(StateCard)]

    remember(folder, second_folder=str(tmp_path / "unplugged"))
    at_records(user, school)
    assert faults() == [False, True, False]
    clock.jump(days=1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    assert faults() == [True, False, False]


def test_lost_days_are_announced_until_they_are_merged(user, school, folder, pcs, monkeypatch):
    lost = pcs.backup_of(school.records)
    remember(folder, second_folder=str(lost.parent), copy_to_merge=str(lost))
    monkeypatch.setattr(file_dialogs, "file_to_open", lambda *_: lost)
    at_records(user, school)
    user.waits_to_read("This PC may have lost records")
    assert user.reads(f"merge the backup {lost}")
    for button in ("Merge a backup…", "Merge"):
        user.click(button)
    assert not user.reads(f"merge the backup {lost}")


def test_the_time_of_closing_is_remembered(user, keeping, ana, folder, clock):
    user.app.navigator.show_welcome()
    keeping()
    clock.jump(seconds=30)
    user.window.close()
    assert this_pc(folder).latest_time == clock.now().timestamp()


def test_a_place_that_is_down_is_shown_and_tried_again(
    user, keeping, school, records, tmp_path, clock
):
    at_records(user, school)
    user.click("Set up sync…")
    user.fill(place="postgresql://room:hunter2@127.0.0.1/room")
    assert user.reads("Remove the password")
    user.fill(place=str(share := tmp_path / "share"))
    keeping()
    share.rename(tmp_path / "away")
    clock.wait(31)
    keeping()
    assert user.reads("Check the connection")
    (tmp_path / "away").rename(share)
    clock.wait(31)
    keeping()
    assert (user.reads(f"{share}: just now"), user.reads("connection")) == (True, False)


def test_a_new_pc_joins_from_the_first_screen(user, keeping, pcs, tmp_path, records, clock):
    first = School(pcs.new()).records
    sync(share := tmp_path / "share", first)
    user.app.navigator.show_welcome()
    user.press(Key.Key_F5)
    user.fill(place=str(tmp_path / "shaer"))
    assert user.reads("No sync data was found at")
    user.fill(place=str(share))
    assert "Supervisor sign-in" in user.buttons()
    assert this_pc(records.folder).place == str(share)
    first.trainees.add("Bodil")
    sync(share, first)
    keeping()
    assert [each.name for _, each in user.screen.list.shown] == ["Bodil"]


def test_back_up_merge_accept_and_restore(
    user, keeping, school, records, ana, pcs, tmp_path, monkeypatch
):
    foreign, before = School(pcs.new()).records, contents(records.folder)
    practise(foreign, foreign.trainees.add("Ana"), [True])
    monkeypatch.setattr(file_dialogs, "file_to_open", lambda *_: pcs.backup_of(foreign))
    monkeypatch.setattr(file_dialogs, "folder_to_use", lambda *_: tmp_path)
    at_records(user, school)
    user.click("Choose a folder…")
    keeping()
    assert user.reads(f"in {tmp_path}: just now")
    records.clock.wait(1)
    for button in ("Merge a backup…", "Merge", "Review…"):
        user.click(button)
    user.press(Key.Key_Space)
    user.click("Accept")
    assert len(all_supervisors(records)) == 2
    for button in ("Merge profiles…", "Merge profiles", "Check the records"):
        user.click(button)
    assert (user.reads("found no problems"), len(records.trainees.known())) == (True, 1)
    user.click("Close")
    user.click("Restore…")
    user.press(Key.Key_Down)
    user.click("Restore")
    assert (contents(records.folder), "Supervisor sign-in" in user.buttons()) == (before, True)


def test_damaged_records_are_set_aside_and_the_newest_good_backup_offered(user, pcs, monkeypatch):
    broken = School(pcs.new()).records
    back_up(broken, BackupReason.DAILY)
    before = contents(broken.folder)
    broken.close()
    (broken.folder / "records.sqlite").write_text("rubbish")

    def answer():
        assert user.reads("The newest good backup is from")
        user.facing.name.widget.setText("Sam")
        user.facing.password.widget.setText(PASSWORD)
        user.facing.restore.click()

    told = []
    monkeypatch.setattr("ui.launch.recovery.tell", lambda _, title, text: told.append(text))
    when_a_dialog_opens(answer)
    assert recover(broken.folder, "It is damaged.")
    assert "from after the backup may be missing" in told[0]
    assert contents(broken.folder) == before
    assert [each.read_text() for each in broken.folder.glob("damaged/*/*")] == ["rubbish"]


def test_starting_empty_needs_a_supervisor_from_the_backups(user, pcs, monkeypatch):
    broken, refused = School(pcs.new()).records, []
    back_up(broken, BackupReason.DAILY)
    broken.close()
    (broken.folder / "records.sqlite").write_text("rubbish")
    monkeypatch.setattr("ui.launch.recovery.confirm", lambda *_, yes: True)

    def answer():
        user.click("Start empty…")
        refused.append(user.reads("Type a supervisor's name and password."))
        user.facing.name.widget.setText("Sam")
        user.facing.password.widget.setText(PASSWORD)
        user.click("Start empty…")

    when_a_dialog_opens(answer)
    assert recover(broken.folder, "It is damaged.")
    with Records(broken.folder) as fresh:
        assert (refused, fresh.is_empty()) == ([True], True)


def test_a_fault_gets_a_calm_dialog_and_a_log(user, school, records, monkeypatch):
    faults, said, before = ErrorReporter(user.app), [], contents(records.folder)
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: faults.report(error))
    monkeypatch.setattr("trainer.site.supervisors.sign_in", lambda _, name, typed: int(typed))
    when_a_dialog_opens(lambda: (said.append(user.reads("records are safe")), user.facing.accept()))
    user.app.navigator.show_welcome()
    user.press(Key.Key_F2)
    user.enter(PASSWORD)
    log = (records.folder / "faults.log").read_text()
    assert (said, "ValueError" in log, PASSWORD in log) == ([True], True, False)
    assert (user.screen.submit.isEnabled(), contents(records.folder)) == (True, before)


def test_a_replacement_pc_restores_from_the_first_screen(user, records, pcs, monkeypatch):
    old = School(pcs.new()).records
    monkeypatch.setattr(file_dialogs, "file_to_open", lambda *_: pcs.backup_of(old))
    user.app.navigator.show_welcome()
    for button in ("Restore a backup", "Choose a file…", "Restore"):
        user.click(button)
    assert contents(records.folder) == contents(old.folder)


def test_a_sign_off_is_backed_up_at_once_and_synced_at_closing(
    user, keeping, school, records, ana, pcs, tmp_path
):
    sync(tmp_path / "share", records, other := pcs.new())
    remember(records.folder, place=str(tmp_path / "share"))
    finish(school.start(ana))
    open_supervisor_area(user.app, school.sam)
    keeping()
    for button in ("Exams", "Sign off…", "Sign off"):
        user.click(button)
    keeping()
    assert local_backups(records.folder)[0].reason is BackupReason.EXAM
    records.trainees.add("Bodil")
    user.window.close()
    sync(tmp_path / "share", other)
    assert contents(other.folder) == contents(records.folder)


def test_an_open_list_shows_what_a_sync_brings(user, keeping, school, records, ana, pcs, tmp_path):
    sync(tmp_path / "share", records, other := pcs.new())
    remember(records.folder, place=str(tmp_path / "share"))
    open_supervisor_area(user.app, school.sam)
    user.click("Exams")
    sitting = finish(School.at(other).start(ana))
    sync(tmp_path / "share", other)
    keeping()
    user.settle()
    assert user.screen.page.chosen.id == sitting


def test_a_trainee_and_a_dispute_that_arrive_by_sync_are_shown(
    user, keeping, school, records, ana, pcs, tmp_path
):
    sync(tmp_path / "share", records, other := pcs.new())
    remember(records.folder, place=str(tmp_path / "share"))
    sitting = finish(School.at(other).start(ana), wrong=[1])
    open_supervisor_area(user.app, school.sam)
    user.click("People")
    other.trainees.add("Bodil")
    contest(other, sitting, 1, "The chips were hidden")
    sync(tmp_path / "share", other)
    keeping()
    user.settle()
    assert [each.name for each in user.screen.page.things] == ["Ana", "Bodil"]
    assert user.buttons()["Disputes"].count == 1


def test_an_idle_app_prepares_the_first_overview(user, keeping, records, school, ana, monkeypatch):
    practise(records, ana, [True, False])
    keeping()
    user.qtbot.waitUntil(lambda: len(stored(records.folder, "summaries")) == 1)
    monkeypatch.delattr("trainer.records.totals.Totals.read")
    page = open_supervisor_area(user.app, school.sam).shell.page
    user.qtbot.waitUntil(lambda: page.overview is not None)
    assert page.overview.lines[0].overall == (2, 1)
