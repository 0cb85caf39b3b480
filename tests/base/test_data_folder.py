import sys
from pathlib import Path

import platformdirs
import pytest

from trainer.base.data_folder import data_folder
from trainer.base.errors import Refused


@pytest.fixture
def pointer(tmp_path, monkeypatch):
    monkeypatch.delenv("DEALER_TRAINER_DATA")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "dealer-trainer"))
    return tmp_path / "data-folder.txt"


def test_the_option_beats_the_variable_which_beats_the_file(pointer, tmp_path, monkeypatch):
    assert data_folder() == platformdirs.user_data_path("dealer-trainer", appauthor=False)
    pointer.write_text(str(tmp_path / "file"))
    assert data_folder() == tmp_path / "file"
    pointer.write_text("")
    monkeypatch.setenv("DEALER_TRAINER_DATA", str(tmp_path / "variable"))
    assert data_folder() == tmp_path / "variable"
    assert data_folder(tmp_path / "option") == tmp_path / "option"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_the_file_is_read_as_notepad_saves_it(pointer, tmp_path, encoding):
    pointer.write_bytes(f'# Room 2\r\n\r\n "{tmp_path / "Učilnica #2"}" \r\n'.encode(encoding))
    assert data_folder() == tmp_path / "Učilnica #2"


def test_a_guessed_encoding_must_name_a_folder_that_exists(pointer, tmp_path):
    pointer.write_bytes("Učilnica".encode("cp1250"))
    with pytest.raises(Refused, match=r"read as Windows-1250, .* Save the file as UTF-8"):
        data_folder()
    (tmp_path / "Učilnica").mkdir()
    assert data_folder() == tmp_path / "Učilnica"


def test_a_doubled_ending_a_variable_and_a_relative_path_all_work(pointer, monkeypatch):
    monkeypatch.setenv("ROOM", "two")
    Path(f"{pointer}.txt").write_text("rooms/${ROOM}")
    assert data_folder() == pointer.parent / "rooms" / "two"


def test_on_a_mac_the_file_lies_beside_the_app(pointer, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "A.app" / "Contents" / "MacOS" / "A"))
    pointer.write_text("records")
    assert data_folder() == tmp_path / "records"


@pytest.mark.parametrize("text", ["", "# nothing", '""', "one\ntwo", "one\0two"])
def test_a_faulty_file_is_refused_by_name(pointer, run, text):
    pointer.write_text(text)
    done = run("report")
    assert done.exit_code == 1
    assert done.stderr.startswith(f"The file {pointer} does not name a data folder. ")
