"""Drives PyInstaller: two programs that share one folder of libraries."""

import compileall
import shutil
import sys
from importlib import metadata
from pathlib import Path
from py_compile import PycInvalidationMode
from typing import Any, cast

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

from . import contents
from .contents import PROJECT, Entry
from .icons import write_icon
from .installer import find_makensis, make_installer
from .licences import gather, write_licences
from .notices import MissingLicence

_HERE = Path(__file__).parent
_ENTRY = _HERE / "entry.py"
_WINDOWED = "Dealer Trainer"
_ICON_ENDING = {"win32": ".ico", "darwin": ".icns"}.get(sys.platform, ".png")


def freeze(work: Path, dist: Path) -> None:
    folder, installer = dist / PROJECT, dist / f"{PROJECT}-setup.exe"
    # A failed build must not leave the last one looking like its result.
    if folder.exists():
        shutil.rmtree(folder)
    installer.unlink(missing_ok=True)
    icon = write_icon(work / f"{PROJECT}{_ICON_ENDING}")
    found = _analyse()
    files = contents.pruned(cast(list[Entry], found.binaries + found.datas))
    code = cast(list[Entry], found.pure + found.scripts)
    try:
        # A namespace package has no file.
        parts = gather(each for each in files + code if each[1] not in ("-", None, str(_ENTRY)))
    except MissingLicence as fault:
        sys.exit(f"Nothing was built, because a licence is missing: {fault}.")
    collected = COLLECT(*_programs(found, icon), cast(Any, files), name=PROJECT)
    if sys.platform == "darwin":
        _make_mac_app(collected, icon, folder)
    else:
        _compile_loose_modules(folder)
    if sys.platform == "linux":
        shutil.copy(icon, folder)
        shutil.copy(_HERE / f"{PROJECT}.desktop", folder)
    write_licences(folder / "licences", parts)
    size = sum(file.lstat().st_size for file in folder.rglob("*"))
    print(f"Built {folder}: {size / 1e6:.0f} MB, with the licences of {len(parts)} parts.")
    if sys.platform == "win32":
        if makensis := find_makensis():
            make_installer(makensis, folder, icon, work, installer)
            print(f"Built {installer}: {installer.stat().st_size / 1e6:.0f} MB.")
        else:
            print("No installer was made. For one, install NSIS 3 and build again.")


def _analyse() -> Analysis:
    return Analysis(
        [_ENTRY],
        pathex=[str(contents.ROOT)],
        datas=contents.own_data(),
        hiddenimports=[*contents.own_modules(), "lucide", "psycopg", "psycopg_binary"],
        excludes=contents.unwanted_modules(),
        # The LGPL asks that a user can replace these, so they stay out of the archive.
        module_collection_mode=dict.fromkeys(
            ("PySide6", "shiboken6", "psycopg", "psycopg_binary"), "py"
        ),
    )


def _programs(found: Analysis, icon: Path) -> list[EXE]:
    archive = PYZ(found.pure)
    shared: dict[str, Any] = {"exclude_binaries": True}
    if sys.platform != "linux":
        shared["icon"] = str(icon)
    windowed: Any = [("X windowed", None, "OPTION")]
    # Windows would write a redirected command's output in a code page that lacks most names.
    utf8: Any = [("X utf8", None, "OPTION")]
    return [
        EXE(archive, found.scripts, utf8, name=PROJECT, console=True, **shared),
        EXE(archive, found.scripts, utf8, windowed, name=_WINDOWED, console=False, **shared),
    ]


def _compile_loose_modules(folder: Path) -> None:
    """Once installed, the folder is read-only, so each start would compile them again."""
    checked = PycInvalidationMode.CHECKED_HASH
    compileall.compile_dir(folder, quiet=1, stripdir=str(folder), invalidation_mode=checked)


def _make_mac_app(collected: COLLECT, icon: Path, folder: Path) -> None:
    from PyInstaller.building.osx import BUNDLE

    app: Any = BUNDLE(  # type: ignore[no-untyped-call]
        collected,
        name=f"{_WINDOWED}.app",
        icon=str(icon),
        version=metadata.version(PROJECT),
        info_plist={"CFBundleExecutable": _WINDOWED, "LSBackgroundOnly": False},
    )
    shutil.rmtree(folder)
    folder.mkdir()
    shutil.move(app.name, folder)
