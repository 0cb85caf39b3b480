import shutil

import pytest

from tests.pcs import everything_in, plain_bytes
from trainer.backups import status
from trainer.backups.schedule import back_up, clear_traces, every_backup, local_backups
from trainer.backups.second_folder import (
    choose_second_folder,
    copy_to_second_folder,
    second_backup_folder,
)
from trainer.base.errors import Refused
from trainer.base.this_pc import remember
from trainer.records import Records, backups
from trainer.records.backups import BackupReason


@pytest.fixture
def stick(records, folder, tmp_path):
    (tmp_path / "stick").mkdir()
    choose_second_folder(folder, tmp_path / "stick")
    records.close()
    return tmp_path / "stick"


@pytest.fixture
def day(folder, clock):
    """A day on which a trainee is added, and the records are backed up."""

    def live(name, days=1, copy=True):
        clock.jump(days=days)
        with Records(folder, clock) as records:
            records.trainees.add(name)
            backup = back_up(records, BackupReason.DAILY)
        if copy:
            copy_to_second_folder(folder)
        return backup

    return live


def copies(folder):
    return backups.listed(second_backup_folder(folder))


def cut_short(file):
    file.write_bytes(file.read_bytes()[:-100])


def put_back(image, folder):
    shutil.rmtree(folder)
    shutil.copytree(image, folder)


@pytest.mark.parametrize(("days", "days_unplugged"), [(1, 0), (1, 4), (0, 0)])
def test_a_disk_image_put_back_loses_no_day(stick, day, folder, clock, days, days_unplugged):
    day("Ana")
    image = shutil.copytree(folder, folder.with_name("image"))
    for name in ("Lost Lena", "Lost Luis")[: days + 1]:
        day(name, days)
    put_back(image, folder)
    for number in range(14):
        newest = day(f"New {number}", days * 40, copy=number >= days_unplugged)
        if number >= days_unplugged:
            assert plain_bytes(copies(folder)[0].file) == plain_bytes(every_backup(folder)[0].file)
            assert copies(folder)[0].taken == newest.taken
    [kept] = [each.file for each in copies(folder) if each.reason is BackupReason.RESTORE]
    assert name.encode() in plain_bytes(kept)
    assert len({each.number for each in copies(folder)}) == len(copies(folder))
    assert f"merge the backup {kept}" in status.second_folder_state(folder, clock.now()).words
    with Records(folder, clock) as records:
        assert clear_traces(records) == [str(kept)]


def test_the_last_whole_copy_of_lost_days_is_the_one_kept(stick, day, folder):
    day("Ana")
    image = shutil.copytree(folder, folder.with_name("image"))
    day("Lost Lena")
    day("Lost Luis")
    cut_short(copies(folder)[0].file)
    put_back(image, folder)
    day("New")
    [kept] = [each.file for each in copies(folder) if each.reason is BackupReason.RESTORE]
    assert b"Lost Lena" in plain_bytes(kept)


def test_two_sticks_that_take_turns_are_not_mistaken_for_lost_days(stick, day, folder):
    other = shutil.copytree(stick, stick.with_name("other"))
    for number in range(16):
        day(f"Trainee {number}", days=0)
        if number % 8 == 7:
            pocket = stick.rename(stick.with_name("pocket"))
            other.rename(stick)
            pocket.rename(other)
    day("Last")
    assert {each.reason for each in copies(folder)} == {BackupReason.DAILY}
    assert copies(folder)[0].number == 17


@pytest.mark.parametrize("which", [0, 1])
def test_a_copy_that_is_cut_short_is_mended(stick, day, folder, which):
    day("Ana")
    day("Bodil")
    before = {each: each.file.read_bytes() for each in copies(folder)}
    cut_short(copies(folder)[which].file)
    copy_to_second_folder(folder)
    assert {each: each.file.read_bytes() for each in copies(folder)} == before


def test_a_short_copy_that_cannot_be_mended_is_removed(stick, day, folder):
    day("Ana").file.unlink()
    cut_short(copies(folder)[0].file)
    (second_backup_folder(folder) / ".0123456789abcdef.gz").touch()
    newest = day("Bodil").file
    assert [each.name for each in second_backup_folder(folder).iterdir()] == [newest.name]


def test_a_short_backup_never_replaces_a_good_copy(stick, day, folder):
    cut_short(day("Ana").file)
    copy_to_second_folder(folder)
    cut_short(day("Bodil", copy=False).file)
    with pytest.raises(Refused, match="damaged and was not copied"):
        copy_to_second_folder(folder)
    assert (len(copies(folder)), b"Ana" in everything_in(stick)) == (1, True)


def test_the_first_releases_plain_copies_are_own_and_are_mended(stick, day, folder):
    day("Ana")
    day("Bodil")
    for each in every_backup(folder):
        each.file.with_suffix("").write_bytes(plain_bytes(each.file))
        each.file.unlink()
    newest, oldest = local_backups(folder)
    remember(folder, copies={}, last_copied=newest.file.name)
    oldest.file.unlink()
    cut_short(copies(folder)[0].file)
    day("Cem")
    assert [(each.number, each.reason) for each in copies(folder)] == [
        (number, BackupReason.DAILY) for number in (3, 2, 1)
    ]
    assert copies(folder)[1].file.read_bytes() == newest.file.read_bytes()
