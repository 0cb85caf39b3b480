import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from threading import Event
from time import sleep

import pytest

from tests.pcs import contents, everything_in, plain_bytes
from tests.support import practise, stored
from trainer.backups import schedule, status
from trainer.backups.schedule import back_up, back_up_if_due, local_backups
from trainer.backups.second_folder import choose_second_folder, copy_to_second_folder
from trainer.backups.status import backup_words
from trainer.base.errors import Cancelled, Refused
from trainer.base.this_pc import owe_a_backup
from trainer.records import Records, backups
from trainer.records.backup_writer import copy_checked
from trainer.records.backups import BackupReason
from trainer.roster import changes
from trainer.sync.restore import newest_good_backup


def reasons(folder):
    return [each.reason for each in local_backups(folder)]


def test_one_backup_a_day_of_use_and_none_of_nothing(records, folder, clock):
    back_up_if_due(records)
    assert reasons(folder) == []
    records.trainees.add("Ana")
    for days in (0, 0, 1, 0, 5):
        clock.jump(days=days)
        back_up_if_due(records)
    assert reasons(folder) == [BackupReason.DAILY] * 3


def test_an_import_and_a_merge_are_each_preceded_by_one(run, ana, folder, pcs, tmp_path):
    (tmp_path / "class.csv").write_text("Name\nBodil\n")
    run("roster", "import", tmp_path / "class.csv")
    run("merge", pcs.backup_of(pcs.new()))
    merged, imported = local_backups(folder)
    assert (merged.reason, imported.reason) == (BackupReason.MERGE, BackupReason.IMPORT)
    assert [b"Bodil" in plain_bytes(each.file) for each in (merged, imported)] == [True, False]


def test_a_copy_is_of_one_moment_while_answers_go_on(records, ana, tmp_path, monkeypatch):
    practise(records, ana, [True] * 30)
    before, copy = contents(records.folder), tmp_path / "copy" / "records.sqlite"
    copy.parent.mkdir()
    monkeypatch.setattr("trainer.records.copies._PAGES_AT_A_TIME", 20)
    copy_checked(records.folder / copy.name, copy, lambda: practise(records, ana, [True]))
    assert contents(copy.parent) == before != contents(records.folder)


def test_a_backup_that_fails_or_stops_leaves_no_file_and_thins_nothing(records, ana, folder):
    first = back_up(records, BackupReason.DAILY)

    def stop():
        raise Cancelled("Stopped.")

    with pytest.raises(Cancelled):
        back_up(records, BackupReason.ERASURE, stop)
    assert list(first.file.parent.iterdir()) == [first.file]


def test_three_years_of_backups_thin_to_a_few_that_reach_far_back(tmp_path):
    start = datetime(2024, 1, 1, tzinfo=UTC)
    (tmp_path / "my own.sqlite").touch()
    for day in range(1096):
        reason = BackupReason.RESTORE if day == 40 else BackupReason.DAILY
        file = tmp_path / f"{day}_{start + timedelta(days=day):%Y-%m-%dT%H%M%SZ}_{reason}.sqlite"
        file.touch()
        backups.thin(backups.named(file), 1)
    kept = [each.taken.strftime("%y-%m-%d") for each in backups.listed(tmp_path)]
    assert kept[:7] == [f"26-12-{day}" for day in range(31, 24, -1)]
    assert kept[7:10] == ["26-12-20", "26-12-13", "26-11-30"]
    assert kept[-4:] == ["26-01-31", "25-12-31", "24-12-31", "24-02-10"]
    assert (tmp_path / "my own.sqlite").exists()


def test_the_second_folder_gets_the_newest_and_its_age_shows(records, ana, folder, tmp_path, clock):
    (stick := tmp_path / "stick").mkdir()
    choose_second_folder(folder, stick)
    backup = back_up(records, BackupReason.DAILY)
    copy_to_second_folder(folder)
    assert everything_in(stick) == plain_bytes(backup.file)
    stick.rename(tmp_path / "pocket")
    clock.jump(days=9)
    back_up_if_due(records)
    with pytest.raises(Refused, match="Connect the USB drive or the network drive"):
        copy_to_second_folder(folder)
    state = status.second_folder_state(folder, clock.now())
    assert ("9 days ago" in state.words, state.is_well, stick.exists()) == (True, False, False)


def test_an_erasure_reaches_the_backups_in_both_folders(school, records, folder, tmp_path, clock):
    leaver = records.trainees.add("Quillon Vex")
    practise(records, leaver, [True])
    (stick := tmp_path / "stick").mkdir()
    choose_second_folder(folder, stick)
    back_up_if_due(records)
    copy_to_second_folder(folder)
    clock.jump(days=1)
    assert changes.erase(records, school.sam, leaver.id) == []
    for _ in range(6):
        back_up(records, BackupReason.EXAM)
    copy_to_second_folder(folder)
    assert b"Quillon" not in everything_in(folder) + everything_in(stick)
    assert stored(folder)[0]["id"].encode() in everything_in(stick)


def test_the_command_writes_one_whole_file_and_never_over_the_records(run, ana, folder, tmp_path):
    assert run("backup", folder / "records.sqlite").exit_code == 1
    assert run("backup", tmp_path / "no" / "such.sqlite").exit_code == 1
    file = tmp_path / ("a #% b.sqlite" if sys.platform == "win32" else "a ?#% b.sqlite")
    assert run("backup", file).exit_code == 0
    connection = sqlite3.connect(file)
    assert connection.execute("SELECT name FROM trainee_details").fetchall() == [("Ana",)]
    assert connection.execute("PRAGMA journal_mode").fetchall() == [("delete",)]
    connection.close()


def test_a_day_with_a_wrong_clock_does_not_outrank_later_backups(
    records, ana, folder, tmp_path, clock
):
    choose_second_folder(folder, tmp_path)
    for days in (365, -364):
        clock.jump(days=days)
        practise(records, ana, [True])
        back_up_if_due(records)
        copy_to_second_folder(folder)
    shutil.rmtree(folder / "backups")
    assert newest_good_backup(folder).taken.year == 2026


def test_cloned_pcs_keep_apart_in_one_second_folder(records, ana, tmp_path, pcs):
    (share := tmp_path / "share").mkdir()
    choose_second_folder(records.folder, share)
    for each in (pcs.clone(records), records):
        back_up(each, BackupReason.ERASURE)
        copy_to_second_folder(each.folder)
    assert len({file.parent for file in share.rglob("*.sqlite.gz")}) == 2


def test_a_backup_never_lands_on_another_folders_records(run, ana, pcs):
    assert "own records" in run("backup", pcs.new().folder / "records.sqlite").stderr


def work_a_day(records, trainee, clock, starts=1):
    for _ in range(starts):
        back_up_if_due(records)
        for _ in range(3):
            practise(records, trainee, [True])
            clock.jump(minutes=20)
            back_up_if_due(records)


def test_a_pc_that_boots_to_the_same_date_is_backed_up_each_day(records, ana, folder, clock):
    boot = clock.wall
    for day in range(3):
        clock.wall, answers = boot, stored(folder)
        work_a_day(records, ana, clock)
        assert reasons(folder) == [BackupReason.DAILY] * (day + 1)
        newest = plain_bytes(local_backups(folder)[0].file)
        assert all(each["id"].encode() in newest for each in answers)


def test_an_ordinary_day_and_idle_boots_add_no_pile_of_backups(records, ana, folder, clock):
    boot = clock.wall
    work_a_day(records, ana, clock, starts=4)
    assert len(reasons(folder)) == 1
    for minutes in (30, 20, 10):
        clock.wall = boot + timedelta(minutes=minutes)
        back_up_if_due(records)
    assert len(reasons(folder)) == 2


def test_much_work_is_backed_up_though_the_clock_stands_still(records, ana, folder, monkeypatch):
    monkeypatch.setattr(schedule, "_MUCH_WORK_ROWS", 15)
    counts = []
    for answers in (1, 8, 8, 8):
        practise(records, ana, [True] * answers)
        back_up_if_due(records)
        counts.append(len(reasons(folder)))
    assert counts == [1, 1, 2, 2]


def test_a_sign_off_during_a_backup_gets_its_own(records, ana, folder):
    owe_a_backup(folder)
    back_up_if_due(records, lambda: owe_a_backup(folder))
    for _ in range(2):
        back_up_if_due(records)
    assert reasons(folder) == [BackupReason.EXAM] * 2


def test_a_backup_stops_at_any_pulse_and_leaves_nothing(records, ana, folder, monkeypatch):
    monkeypatch.setattr("trainer.records.compression._CHUNK", 50_000)
    pulses = []
    first = back_up(records, BackupReason.DAILY, lambda: pulses.append(1))
    assert len(pulses) > 3

    def stop_at_the_last():
        pulses.pop()
        if not pulses:
            raise Cancelled("Stopped.")

    with pytest.raises(Cancelled):
        back_up(records, BackupReason.DAILY, stop_at_the_last)
    assert list(first.file.parent.iterdir()) == [first.file]


def test_an_erasure_clears_what_a_killed_program_left(records, ana, folder):
    shelf = back_up(records, BackupReason.DAILY).file.parent
    (folder / ".opened-1").mkdir()
    for file in (shelf / ".0123456789abcdef.gz", folder / ".opened-1" / "records.sqlite"):
        file.write_text("Quillon")
    assert schedule.clear_traces(records) == []
    assert b"Quillon" not in everything_in(folder)


def test_a_backup_under_way_does_not_outlive_an_erasure(school, records, folder, clock):
    leaver = records.trainees.add("Quillon Vex")
    back_up(records, BackupReason.DAILY)
    has_begun = Event()

    def slow_backup():
        with Records(folder, clock) as own:
            back_up(
                own, BackupReason.DAILY, lambda: has_begun.is_set() or (has_begun.set(), sleep(0.3))
            )

    with ThreadPoolExecutor() as pool:
        pool.submit(slow_backup)
        assert has_begun.wait(30)
        changes.erase(records, school.sam, leaver.id)
    assert b"Quillon" not in everything_in(folder / "backups")


def test_every_reason_for_a_backup_has_its_own_words(records, ana):
    backup = back_up(records, BackupReason.DAILY)
    said = {backup_words(backup._replace(reason=each), None) for each in BackupReason}
    assert len(said) == len(BackupReason)
