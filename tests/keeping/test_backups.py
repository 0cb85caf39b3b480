import shutil
import sqlite3
from datetime import UTC, datetime, timedelta

import pytest

from tests.pcs import contents, everything_in
from tests.support import practise, stored
from trainer.errors import Cancelled, Refused
from trainer.keeping import backing_up, words
from trainer.keeping.backing_up import back_up, back_up_if_due, local_backups
from trainer.keeping.restoring import newest_good_backup
from trainer.records import backups
from trainer.records.backups import Reason
from trainer.records.copies import copy_checked
from trainer.roster import changes


def reasons(folder):
    return [each.reason for each in local_backups(folder)]


def test_one_backup_a_day_of_use_and_none_of_nothing(records, folder, clock):
    back_up_if_due(records)
    assert reasons(folder) == []
    records.trainees.add("Ana")
    for days in (0, 0, 1, 0, 5):
        clock.jump(days=days)
        back_up_if_due(records)
    assert reasons(folder) == [Reason.DAILY] * 3


def test_an_import_and_a_merge_are_each_preceded_by_one(run, ana, folder, pcs, tmp_path):
    (tmp_path / "class.csv").write_text("Name\nBodil\n")
    run("roster", "import", tmp_path / "class.csv")
    run("merge", pcs.backup_of(pcs.new()))
    merged, imported = local_backups(folder)
    assert (merged.reason, imported.reason) == (Reason.MERGE, Reason.IMPORT)
    assert [b"Bodil" in each.file.read_bytes() for each in (merged, imported)] == [True, False]


def test_a_copy_is_of_one_moment_while_answers_go_on(records, ana, tmp_path, monkeypatch):
    practise(records, ana, [True] * 30)
    before, copy = contents(records.folder), tmp_path / "copy" / "records.sqlite"
    copy.parent.mkdir()
    monkeypatch.setattr("trainer.records.copies._PAGES_AT_A_TIME", 20)
    copy_checked(records.folder / copy.name, copy, lambda: practise(records, ana, [True]))
    assert contents(copy.parent) == before != contents(records.folder)


def test_a_backup_that_fails_or_stops_leaves_no_file_and_thins_nothing(records, ana, folder):
    first = back_up(records, Reason.DAILY)

    def stop():
        raise Cancelled("Stopped.")

    with pytest.raises(Cancelled):
        back_up(records, Reason.ERASURE, stop)
    assert list(first.file.parent.iterdir()) == [first.file]


def test_three_years_of_backups_thin_to_a_few_that_reach_far_back(tmp_path):
    start = datetime(2024, 1, 1, tzinfo=UTC)
    (tmp_path / "my own.sqlite").touch()
    for day in range(1096):
        reason = Reason.RESTORE if day == 40 else Reason.DAILY
        file = tmp_path / f"{day}_{start + timedelta(days=day):%Y-%m-%dT%H%M%SZ}_{reason}.sqlite"
        file.touch()
        backups.thin(backups.named(file))
    kept = [each.taken.strftime("%y-%m-%d") for each in backups.listed(tmp_path)]
    assert kept[:7] == [f"26-12-{day}" for day in range(31, 24, -1)]
    assert kept[7:10] == ["26-12-20", "26-12-13", "26-11-30"]
    assert kept[-4:] == ["26-01-31", "25-12-31", "24-12-31", "24-02-10"]
    assert (tmp_path / "my own.sqlite").exists()


def test_the_second_folder_gets_the_newest_and_its_age_shows(records, ana, folder, tmp_path, clock):
    (stick := tmp_path / "stick").mkdir()
    backing_up.choose_second_folder(folder, stick)
    backup = back_up(records, Reason.DAILY)
    backing_up.copy_to_second_folder(folder)
    assert everything_in(stick) == backup.file.read_bytes()
    stick.rename(tmp_path / "pocket")
    clock.jump(days=9)
    back_up_if_due(records)
    with pytest.raises(Refused, match="connect its stick"):
        backing_up.copy_to_second_folder(folder)
    state = words.second_folder_state(folder, clock.now())
    assert ("9 days ago" in state.words, state.is_well, stick.exists()) == (True, False, False)


def test_an_erasure_reaches_the_backups_in_both_folders(school, records, folder, tmp_path, clock):
    leaver = records.trainees.add("Quillon Vex")
    practise(records, leaver, [True])
    (stick := tmp_path / "stick").mkdir()
    backing_up.choose_second_folder(folder, stick)
    back_up_if_due(records)
    backing_up.copy_to_second_folder(folder)
    clock.jump(days=1)
    assert changes.erase(records, school.sam, leaver.id) == []
    for _ in range(6):
        back_up(records, Reason.EXAM)
    backing_up.copy_to_second_folder(folder)
    assert b"Quillon" not in everything_in(folder) + everything_in(stick)
    assert stored(folder)[0]["id"].encode() in everything_in(stick)


def test_the_command_writes_one_whole_file_and_never_over_the_records(run, ana, folder, tmp_path):
    assert run("backup", folder / "records.sqlite").exit_code == 1
    assert run("backup", tmp_path / "no" / "such.sqlite").exit_code == 1
    file = tmp_path / "a ?#% b.sqlite"
    assert run("backup", file).exit_code == 0
    connection = sqlite3.connect(file)
    assert connection.execute("SELECT name FROM trainee_details").fetchall() == [("Ana",)]
    assert connection.execute("PRAGMA journal_mode").fetchall() == [("delete",)]
    connection.close()


def test_a_day_with_a_wrong_clock_does_not_outrank_later_backups(
    records, ana, folder, tmp_path, clock
):
    backing_up.choose_second_folder(folder, tmp_path)
    for days in (365, -364):
        clock.jump(days=days)
        practise(records, ana, [True])
        back_up_if_due(records)
        backing_up.copy_to_second_folder(folder)
    shutil.rmtree(folder / "backups")
    assert newest_good_backup(folder).taken.year == 2026


def test_cloned_pcs_keep_apart_in_one_second_folder(records, ana, tmp_path, pcs):
    (share := tmp_path / "share").mkdir()
    backing_up.choose_second_folder(records.folder, share)
    for each in (pcs.clone(records), records):
        back_up(each, Reason.ERASURE)
        backing_up.copy_to_second_folder(each.folder)
    assert len({file.parent for file in share.rglob("*.sqlite")}) == 2


def test_a_backup_never_lands_on_another_folders_records(run, ana, pcs):
    assert "own records" in run("backup", pcs.new().folder / "records.sqlite").stderr
