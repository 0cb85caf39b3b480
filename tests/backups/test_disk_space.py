import shutil
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from trainer.backups.schedule import back_up, back_up_if_due, local_backups
from trainer.base.errors import Refused
from trainer.records import backups
from trainer.records.backups import BackupReason
from trainer.records.folder import size_of_records

MB = 1_000_000
START = datetime(2025, 1, 1, tzinfo=UTC)


def stand_in(shelf, day, size, reason=BackupReason.DAILY, ending=".sqlite.gz"):
    shelf.mkdir(exist_ok=True)
    file = shelf / f"{day}_{START + timedelta(days=day):%Y-%m-%dT%H%M%SZ}_{reason}{ending}"
    file.write_bytes(bytes(size))
    return backups.named(file)


def used(shelf):
    return sum(each.stat().st_size for each in shelf.iterdir())


@pytest.fixture
def disk(folder, monkeypatch):
    """Call it with the free space. From then on, that follows the size of the backups."""

    def leave(free):
        total = free + used(folder / "backups")
        monkeypatch.setattr(
            shutil, "disk_usage", lambda _: SimpleNamespace(free=total - used(folder / "backups"))
        )

    return leave


@pytest.mark.parametrize(("shrinks", "plain_days"), [(5.5, 0), (2, 0), (5.5, 300)])
def test_a_year_of_backups_stays_within_four_times_the_records(tmp_path, shrinks, plain_days):
    """The records grow to 1,165 MiB, in units of 100 KiB. The first release's backups are plain."""
    for day in range(1, 366):
        size, reason = 32 * day, BackupReason.EXAM if day % 9 == 0 else BackupReason.DAILY
        if day <= plain_days:
            backups.thin(stand_in(tmp_path, day, size, reason, ".sqlite"), 100 * size)
        else:
            backups.thin(stand_in(tmp_path, day, int(size / shrinks), reason), size)
            assert used(tmp_path) <= 4 * size
    days = [each.number for each in backups.listed(tmp_path)]
    assert days[:2] == [365, 364]
    assert min(days) <= 334


def test_what_a_restore_replaced_is_kept_beyond_the_limit(tmp_path):
    kept = [stand_in(tmp_path, 1, 900, BackupReason.RESTORE), stand_in(tmp_path, 2, 5)]
    backups.thin(newest := stand_in(tmp_path, 3, 5), 10)
    assert backups.listed(tmp_path) == [newest, *kept[::-1]]


def test_an_automatic_backup_is_compressed(records, ana, folder):
    file = back_up(records, BackupReason.DAILY).file
    assert (file.name[-10:], file.read_bytes()[:2]) == (".sqlite.gz", b"\x1f\x8b")


def test_old_backups_make_way_for_a_new_one(records, ana, folder, disk):
    size = size_of_records(folder)
    for day in (1, 2, 3):
        stand_in(folder / "backups", day, size // 10)
    disk(50 * MB + size * 115 // 100)
    back_up(records, BackupReason.DAILY)
    assert [each.number for each in local_backups(folder)] == [4, 3]


def test_a_backup_that_cannot_fit_is_refused_and_deletes_nothing(records, ana, folder, disk):
    old = [stand_in(folder / "backups", day, 100) for day in (2, 1)]
    disk(50 * MB)
    with pytest.raises(Refused, match=r"not enough disk space .* Free at least \d MB"):
        back_up_if_due(records)
    assert local_backups(folder) == old
    assert back_up(records, BackupReason.UPGRADE)


def test_backups_give_way_to_answers_except_those_that_cannot_be_replaced(
    records, ana, folder, disk
):
    for day, reason in enumerate([BackupReason.RESTORE, BackupReason.DAILY, BackupReason.DAILY], 1):
        stand_in(folder / "backups", day, 100, reason)
    back_up_if_due(records)
    disk(10 * MB)
    back_up_if_due(records)
    assert [each.number for each in local_backups(folder)] == [4, 1]


@pytest.mark.parametrize(("free", "is_warned"), [(120, True), (900, False)])
def test_a_command_warns_of_a_nearly_full_disk(run, records, ana, disk, free, is_warned):
    back_up(records, BackupReason.DAILY)
    disk(free * MB)
    result = run("check")
    assert (result.exit_code, f"only {free} MB free" in result.stderr) == (0, is_warned)
