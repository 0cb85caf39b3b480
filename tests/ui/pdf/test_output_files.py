import errno
import os

import pytest

from trainer.base.errors import Refused
from trainer.base.output_files import replacing, safe_file_name


@pytest.fixture
def old(tmp_path):
    (tmp_path / "out.csv").write_text("old")
    return tmp_path / "out.csv"


def write(file, failure=None):
    with replacing(file) as draft:
        draft.write_text("new")
        if failure:
            raise OSError(failure, os.strerror(failure))


def contents(folder):
    return [each.read_text() for each in folder.iterdir()]


def test_a_file_is_replaced_and_keeps_its_permissions(old):
    old.chmod(0o600)
    mode = old.stat().st_mode
    write(old)
    assert contents(old.parent) == ["new"]
    assert old.stat().st_mode == mode


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (errno.ENOSPC, "The disk is full"),
        (errno.EACCES, "You do not have permission, or another program has the file open"),
    ],
)
def test_a_failed_write_leaves_only_the_old_file(old, failure, cause):
    with pytest.raises(Refused, match=cause):
        write(old, failure)
    assert contents(old.parent) == ["old"]


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(Refused, match="A folder has that name"):
        write(tmp_path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Refused, match="not an ordinary file"):
        write(tmp_path / "pipe")
    assert (tmp_path / "pipe").is_fifo()


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("../x", "x"),
        ("..", "unnamed"),
        ("CON", "_CON"),
        ("lpt1.pdf", "_lpt1.pdf"),
        ("Conrad", "Conrad"),
        ("a:b", "a-b"),
        ("C:\\a\0\nb. ", "C-a b"),
        ("Nguyễn Thị", "Nguyễn Thị"),
        ("王" * 100, "王" * 50),
    ],
)
def test_safe_file_names(text, name):
    assert safe_file_name(text) == name
