"""What the build is made of, without running one."""

import os
import struct
import sys
from pathlib import Path

import click
import pytest
from PySide6 import QtCore
from PySide6.QtGui import QImageReader

from scripts.standalone import contents, entry, licences, notices
from scripts.standalone.icons import write_icon
from scripts.standalone.notices import MissingLicence
from ui.widgets import colours


def texts_for(file, kind):
    parts = licences.gather([(Path(file).name, str(file), kind)])
    return {part.name.split()[0]: "".join(part.texts.values()) for part in parts}


def test_each_file_brings_its_owners_licence():
    assert "Pallets" in texts_for(click.__file__, "PYMODULE")["click"]
    assert "PYTHON SOFTWARE FOUNDATION" in texts_for(struct.__file__, "PYMODULE")["Python"]
    qt = texts_for(QtCore.__file__, "EXTENSION")["PySide6_Essentials"]
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in qt
    assert "GNU GENERAL PUBLIC LICENSE" in qt
    assert texts_for(colours.__file__, "PYMODULE") == {}


@pytest.mark.parametrize(("name", "kind"), [("libnew.so.1", "BINARY"), ("new.py", "PYMODULE")])
def test_a_file_with_no_known_owner_stops_the_build(tmp_path, name, kind):
    with pytest.raises(MissingLicence, match=name):
        texts_for(tmp_path / name, kind)


def test_a_package_needs_a_licence_file_and_its_libraries_need_their_own(tmp_path, monkeypatch):
    (about := tmp_path / "new-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: new\nVersion: 1\nLicense: MIT\n")
    (about / "RECORD").write_text("new.py,,\nlibnew.so,,\n")
    for name in ("new.py", "libnew.so"):
        (tmp_path / name).touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(licences, "_owners", licences._owners.__wrapped__)
    with pytest.raises(MissingLicence, match="the package new has no licence file"):
        texts_for(tmp_path / "new.py", "PYMODULE")
    (about / "LICENSE").write_text("Its terms")
    (about / "RECORD").write_text("new.py,,\nlibnew.so,,\nnew-1.dist-info/LICENSE,,\n")
    assert texts_for(tmp_path / "new.py", "PYMODULE") == {"new": "Its terms"}
    with pytest.raises(MissingLicence, match=r"libnew\.so is not in notices"):
        texts_for(tmp_path / "libnew.so", "BINARY")


@pytest.mark.parametrize("name", ["libffi.so.8", "libffi-8.dll", "ffi-8.dll"])
def test_libffi_is_known_by_each_of_its_names(name):
    assert [part.name for part in notices.known_libraries(name)] == ["libffi"]


def test_every_notice_has_its_texts():
    for known in notices._notices()["library"]:
        assert notices.standard_texts(known["terms"]) or known["name"].startswith("Microsoft")
    with pytest.raises(MissingLicence, match="Invented"):
        notices.standard_texts("MIT OR Invented")


def test_unused_qt_is_known_by_its_names_on_windows_and_macos(monkeypatch):
    used = [
        "PySide6/Qt6Gui.dll",
        "PySide6/QtGui.pyd",
        "PySide6/plugins/platforms/qwindows.dll",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
    ]
    unused = [
        "PySide6/Qt6Network.dll",
        "PySide6/opengl32sw.dll",
        "PySide6/plugins/imageformats/qtiff.dll",
        "PySide6/Qt/lib/QtSql.framework/Resources",
        "QtSql",
    ]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        kept = contents.pruned((name, name, "BINARY") for name in used + unused)
    assert [name for name, _, _ in kept] == used


@pytest.mark.parametrize(("kind", "largest"), [("png", 256), ("ico", 256), ("icns", 1024)])
def test_qt_reads_each_kind_of_icon_back(qapp, tmp_path, kind, largest):
    reader = QImageReader(str(write_icon(tmp_path / f"icon.{kind}")))
    reader.jumpToImage(reader.imageCount() - 1)
    picture = reader.read()
    assert (picture.width(), picture.pixelColor(0, 0).alpha()) == (largest, 0)
    assert picture.pixelColor(largest // 2, largest - 4).name() == colours.FELT.lower()


@pytest.mark.skipif(sys.platform != "linux", reason="the variables are those of Linux")
@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH_ORIG": "/own"}])
def test_a_viewer_does_not_inherit_the_bundles_libraries(monkeypatch, own):
    monkeypatch.setattr(os, "environ", {"LD_LIBRARY_PATH": "/a", "QT_PLUGIN_PATH": "/a"} | own)
    entry.restore_environment()
    paths = {name: value for name, value in os.environ.items() if "PATH" in name}
    assert paths == ({"LD_LIBRARY_PATH": "/own"} if own else {})
