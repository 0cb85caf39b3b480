import shutil
from pathlib import Path

import pytest

from tests.pcs import contents, sync
from tests.support import practise, stored
from trainer.base.errors import Refused, Unreachable
from trainer.sync import shared_folder
from trainer.sync.exchange import Sync


def files(share):
    return sorted(share.glob("pc-*/*/*"), key=lambda file: file.name)


def practise_and_sync(share, records, trainee, times):
    for _ in range(times):
        practise(records, trainee, [True])
        sync(share, records)


def test_files_are_written_once_and_never_again(records, ana, share):
    practise_and_sync(share, records, ana, 2)
    before = {file: file.read_bytes() for file in files(share)}
    practise_and_sync(share, records, ana, 1)
    assert [file.read_bytes() for file in files(share)[:2]] == list(before.values())
    assert len(files(share)) == 3


@pytest.mark.parametrize(
    "spoil", [Path.unlink, lambda file: file.write_bytes(file.read_bytes()[:-9])]
)
def test_a_late_or_half_copied_file_is_waited_for_and_not_skipped(records, ana, pcs, share, spoil):
    practise_and_sync(share, records, ana, 3)
    other, whole = pcs.new(), (late := files(share)[1]).read_bytes()
    spoil(late)
    with pytest.raises(Refused, match="could not be synced"):
        sync(share, other)
    assert len(stored(other.folder)) == 1
    late.write_bytes(whole)
    sync(share, other)
    assert contents(other.folder) == contents(records.folder)


def test_what_the_folder_loses_is_sent_again(records, ana, pcs, share):
    practise_and_sync(share, records, ana, 2)
    sync(share, other := pcs.new())
    shutil.rmtree(files(share)[0].parent.parent)
    sync(share, other, late := pcs.new())
    assert contents(late.folder) == contents(records.folder)


def test_two_images_of_one_pc_that_write_at_once_both_get_through(
    records, ana, pcs, share, tmp_path
):
    practise_and_sync(share, records, ana, 1)
    twin, lagging = pcs.clone(records), tmp_path / "lagging view"
    shutil.copytree(share, lagging)
    practise_and_sync(share, records, ana, 1)
    sync(share, reader := pcs.new())
    with pytest.MonkeyPatch.context() as patch:
        place = shared_folder.SharedFolder(lagging, records.folder)
        patch.setattr("trainer.sync.exchange.open_backend", lambda *_: place)
        practise_and_sync(lagging, twin, ana, 1)
    shutil.copytree(lagging, share, dirs_exist_ok=True)
    assert [file.name[:9] for file in files(share)][1:] == ["000000002"] * 2
    sync(share, reader, records, twin)
    assert [len(stored(each.folder)) for each in (reader, records, twin)] == [3, 3, 3]


def test_a_share_that_is_not_connected_is_not_mistaken_for_a_new_room(records, ana, share):
    sync(share, records)
    shutil.rmtree(share)
    with pytest.raises(
        Unreachable, match="Check the connection, and check that a supervisor has set up sync there"
    ):
        Sync(records, str(share)).run(may_create=False)
    assert not share.exists()


def test_looking_for_more_does_not_grow_with_the_files(records, ana, share, monkeypatch):
    monkeypatch.setattr(shared_folder, "_FILES_IN_A_FOLDER", 4)
    listed, names_in, counts = [], shared_folder._names_in, []
    monkeypatch.setattr(
        shared_folder,
        "_names_in",
        lambda folder: listed.extend(names_in(folder)) or names_in(folder),
    )
    for times in (5, 20):
        practise_and_sync(share, records, ana, times)
        listed.clear()
        sync(share, records)
        counts.append(len(listed))
    assert counts[0] == counts[1] > 0


def test_several_files_lost_from_the_middle_are_noticed(records, ana, pcs, share):
    practise_and_sync(share, records, ana, 5)
    for file in files(share)[1:4]:
        file.unlink()
    with pytest.raises(Refused, match="number 2 is missing"):
        sync(share, pcs.new())


def test_stray_files_are_passed_over(records, ana, pcs, tmp_path):
    sync(place := tmp_path / "strays", records)
    [room], [batch] = place.glob("room-*.json"), place.rglob("*.json.gz")
    for stray in (
        room.with_stem(f"{room.stem} (conflicted copy)"),
        room.with_stem(f"room-{'0' * 32}"),
        batch.with_name(f"{batch.name} (1)"),
        place / f"pc-{'0' * 32}",
        place / "desktop.ini",
    ):
        stray.touch()
    (place / "room-old.json").mkdir()
    sync(place, other := pcs.new(), records)
    assert [each.name for each in other.trainees.all()] == ["Ana"]


def test_a_damaged_room_file_is_named(records, ana, tmp_path):
    sync(place := tmp_path / "spoilt", records)
    [room] = place.glob("room-*.json")
    room.write_text("{")
    with pytest.raises(Refused, match=room.name):
        sync(place, records)
