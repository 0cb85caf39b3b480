"""The installer for Windows, as far as it can be checked without running it."""

import re
import shutil
import subprocess
import sys

import pytest

from scripts.standalone import installer
from scripts.standalone.icons import write_icon
from trainer.base.data_folder import POINTER_NAME
from trainer.base.kept_files import DATABASE_NAME

SCRIPT = installer._SCRIPT.read_text(encoding="utf-8")
needs_nsis = pytest.mark.skipif(not shutil.which("makensis"), reason="NSIS is not installed")


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "Učilnica 2"
    (folder / "_internal" / "Qt").mkdir(parents=True)
    for name in ("Dealer Trainer.exe", "_internal/Qt/$INSTDIR č.dll"):
        (folder / name).write_text("code")
    return folder


@needs_nsis
def test_the_script_compiles_without_a_warning(qapp, folder, tmp_path, capfd):
    """NSIS warns of a line that one of the languages lacks."""
    icon, setup = write_icon(tmp_path / "icon.ico"), tmp_path / "made.exe"
    installer.make_installer("makensis", folder, icon, tmp_path, setup)
    assert capfd.readouterr() == ("", "")
    assert setup.read_bytes().startswith(b"MZ")


@needs_nsis
def test_a_fault_in_nsis_stops_the_build(folder, tmp_path):
    with pytest.raises(subprocess.CalledProcessError):
        installer.make_installer("makensis", folder, tmp_path / "no.ico", tmp_path, tmp_path / "a")


def test_removal_names_each_file_and_then_each_folder_from_the_inside(folder):
    assert installer.removal_macros(folder).splitlines() == [
        "!macro DeleteFiles",
        r'Delete "$INSTDIR\_internal\Qt\$$INSTDIR č.dll"',
        r'Delete "$INSTDIR\Dealer Trainer.exe"',
        "!macroend",
        "!macro RemoveEmptyFolders",
        r'RMDir "$INSTDIR\_internal\Qt"',
        r'RMDir "$INSTDIR\_internal"',
        "!macroend",
    ]


def test_the_script_deletes_nothing_by_a_wildcard_or_with_its_contents():
    deleted = re.findall(r"^\s*(?:Delete|RMDir) (.*)", SCRIPT, re.MULTILINE | re.IGNORECASE)
    assert deleted
    assert [each for each in deleted if re.search(r"/r\b|[*?]|DataFolder", each)] == []


@pytest.mark.parametrize("name", [POINTER_NAME, DATABASE_NAME])
def test_the_script_knows_the_apps_files_by_their_names(name):
    assert f'\\{name}"' in SCRIPT


def test_nsis_is_found_on_the_path_or_else_in_its_usual_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "tools"))
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path))
    monkeypatch.delenv("PROGRAMFILES", raising=False)
    assert installer.find_makensis() is None
    for place in (tmp_path / "NSIS", tmp_path / "tools"):
        place.mkdir()
        program = place / ("makensis.exe" if sys.platform == "win32" else "makensis")
        program.touch(0o755)
        assert program.samefile(installer.find_makensis())
