import os
import subprocess
import sys

import pytest

from tests.pcs import contents, sync
from trainer.backups import schedule, second_folder
from trainer.base.crash_log import log_fault
from trainer.base.errors import Refused
from trainer.base.output_files import write_text_file
from trainer.records import Records
from trainer.records.backups import BackupReason
from trainer.records.locks import sole_app

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")


@pytest.fixture
def kept(school, records, folder, tmp_path, pcs):
    """Every file of an open data folder, a closed one, a second folder and a sync folder."""
    (tmp_path / "stick").mkdir()
    second_folder.choose_second_folder(folder, tmp_path / "stick")
    schedule.back_up(records, BackupReason.DAILY)
    second_folder.copy_to_second_folder(folder)
    sync(tmp_path / "share", records)
    log_fault(folder, ValueError())
    pcs.new().close()
    for name in (
        "data-folder.txt",
        "data/damaged/2026/records.sqlite",
        "data/damaged/rows.json",
        "data/backups/00001_2025-01-01T090000Z_daily.sqlite",
        "spoilt/records.sqlite",
    ):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("kept")
    with sole_app(folder):
        yield [each for each in tmp_path.rglob("*") if each.is_file()]


def identities(files):
    return [(each.stat().st_ino, each.stat().st_size) for each in files]


def assert_refused(file):
    with pytest.raises(Refused, match="own records or settings"):
        write_text_file(file, "export")


def test_no_file_that_the_app_wrote_can_be_replaced_in_any_case_of_letters(kept):
    before = identities(kept)
    assert len(kept) >= 17
    for file in kept:
        assert_refused(file)
        if "damaged" not in file.parts:
            assert_refused(file.with_name(file.name.upper()))
    assert identities(kept) == before


@needs_links
def test_links_do_not_reach_them(kept, tmp_path):
    before = identities(kept)
    for number, file in enumerate(kept):
        (tmp_path / f"{number}.csv").symlink_to(file)
        (tmp_path / f"{number}").symlink_to(file.parent)
        assert_refused(tmp_path / f"{number}.csv")
        assert_refused(tmp_path / f"{number}" / file.name)
        os.link(file, tmp_path / f"{number}.pdf")
        write_text_file(tmp_path / f"{number}.pdf", "export")
    assert identities(kept) == before


@needs_links
def test_records_that_are_a_link_are_guarded_where_they_lie(records, folder, tmp_path):
    records.close()
    (folder / "records.sqlite").rename(moved := tmp_path / "moved.db")
    (folder / "records.sqlite").symlink_to(moved)
    for file in (folder / "records.sqlite", moved, tmp_path / "moved.db-wal"):
        assert_refused(file)


@needs_links
def test_looking_at_open_records_keeps_their_lock(records, folder, tmp_path):
    script = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('SELECT * FROM answers')"
    records.trainees.add("Ana")
    assert_refused(folder / "records.sqlite")
    os.link(folder / "records.sqlite", tmp_path / "link")
    write_text_file(tmp_path / "link", "export")
    # A program that finds no lock takes itself for the last one, and deletes the log.
    subprocess.run(
        [sys.executable, "-c", f"{script}.connection.close()", folder / "records.sqlite"]
    )
    assert (folder / "records.sqlite-wal").exists()


def test_a_log_cannot_be_planted_beside_closed_records(folder):
    Records(folder).close()
    for ending in ("wal", "shm", "journal"):
        assert_refused(folder / f"records.sqlite-{ending}")


@pytest.mark.parametrize("command", [["keys", "--output"], ["backup"]])
def test_commands_are_refused(run, signed_in, kept, folder, command):
    before = contents(folder)
    for file in (folder / "records.sqlite", schedule.local_backups(folder)[0].file):
        result = run(*command, file)
        assert (result.exit_code, "Choose another name" in result.stderr) == (1, True)
    assert contents(folder) == before


@pytest.mark.parametrize("name", ["stick/records.sqlite", "data/mine.sqlite", "damaged/a.sqlite"])
def test_a_backup_saved_by_hand_can_be_saved_again(run, records, tmp_path, name):
    (file := tmp_path / name).parent.mkdir(exist_ok=True)
    for trainee in ("Ana", "Bodil"):
        records.trainees.add(trainee)
        assert run("backup", file).exit_code == 0
    assert b"Bodil" in file.read_bytes()


def test_an_ordinary_file_can_go_in_the_data_folder(run, school, folder):
    for _ in range(2):
        assert run("keys", "--output", folder / "keys.json").exit_code == 0


def test_an_export_does_not_replace_a_backup_saved_by_hand(run, school, records, pcs):
    backup = pcs.backup_of(records)
    before = backup.read_bytes()
    done = run("keys", "--output", backup)
    assert (done.exit_code, "may be a backup" in done.stderr) == (1, True)
    assert backup.read_bytes() == before
