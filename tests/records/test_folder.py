import os
import re
import stat
import struct
import sys

import pytest

from trainer.base.errors import Refused
from trainer.records import Records
from trainer.records import folder as folders
from trainer.records.locks import sole_app

FILES = ("app.lock", "records.sqlite", "records.sqlite-shm", "records.sqlite-wal")

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the modes are those of Linux")


@pytest.fixture(autouse=True)
def _private_umask():
    before = os.umask(0o077)
    yield
    os.umask(before)


def modes_in_use(folder):
    with sole_app(folder), Records(folder):
        (folder / "more").mkdir(exist_ok=True)
        (folder / "more" / "file").touch()
        names = (*FILES, "more/file", "more")
        return [stat.S_IMODE((folder / name).stat().st_mode) & 0o777 for name in names]


@pytest.mark.parametrize("mode", [0o700, 0o775, 0o2755, 0o1777])
def test_an_ordinary_folder_stays_private(folder, mode):
    folder.mkdir()
    folder.chmod(mode)
    assert modes_in_use(folder) == [0o600] * 5 + [0o700]


def test_a_groups_folder_shares_all_that_is_made_in_it(folder):
    folder.mkdir()
    folder.chmod(0o2770)
    assert modes_in_use(folder) == [0o660] * 5 + [0o770]


def test_a_default_access_list_shares_it_and_leaves_the_umask_alone(folder):
    folder.mkdir()
    folder.chmod(0o777)
    # What `setfacl -m d:u::rwx,d:g::rwx,d:o::rwx` stores.
    entries = b"".join(struct.pack("<HHi", tag, 7, -1) for tag in (0x01, 0x04, 0x20))
    os.setxattr(folder, "system.posix_acl_default", struct.pack("<I", 2) + entries)
    assert modes_in_use(folder) == [0o666] * 5 + [0o777]
    assert os.umask(0o077) == 0o077


def test_records_from_before_the_sharing_are_shared_when_their_owner_opens_them(folder):
    modes_in_use(folder)
    folder.chmod(0o2770)
    assert modes_in_use(folder)[:4] == [0o660] * 4


@pytest.mark.parametrize("name", ["", "records.sqlite", "app.lock"])
def test_what_this_login_cannot_write_is_named(folder, monkeypatch, name):
    modes_in_use(folder)
    monkeypatch.setattr(os, "access", lambda path, mode: path != folder / name)
    with pytest.raises(Refused) as refusal:
        modes_in_use(folder)
    assert re.search(
        f"cannot write to the .* {re.escape(str(folder / name))}\\. ", str(refusal.value)
    )


def test_the_refusal_of_a_network_drive_points_to_merge_and_sync(folder, monkeypatch):
    monkeypatch.setattr(folders, "_mounts", lambda: [("/", "nfs4")])
    with pytest.raises(Refused, match="is on a network drive"):
        folders.prepare(folder)
