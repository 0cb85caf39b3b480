"""What goes into the bundle, and what stays out."""

import posixpath
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from importlib import metadata, resources
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[2]
CATALOGUES = ROOT / "trainer" / "i18n" / "catalogues"
PROJECT = "dealer-trainer"
PACKAGES = ("trainer", "drills", "ui")

Entry = tuple[str, str, str]
"""PyInstaller's name in the bundle, source and kind. A link's source is its target."""

_UNUSED_MODULES = ("PySide6.QtNetwork", "PySide6.QtDBus", "readline", "tkinter", "pip")
_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w*)(?:\.so|\.dll|\.framework|$)")
_QT_LIBRARIES = {"Core", "Gui", "Widgets", "Svg", "PrintSupport", "DBus", "XcbQpa", "WaylandClient"}
_QT_PLUGIN = re.compile(
    r"/plugins/(platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)"
    r"|platforminputcontexts/lib(compose|ibus)|platformthemes/libqxdgdesktopportal"
    r"|printsupport/libcupsprintersupport|imageformats/(lib)?qjpeg"
    r"|wayland-shell-integration/libxdg-shell|wayland-decoration-client/libbradient)"
)
_QT_TRANSLATION = re.compile(r"/translations/qtbase_(\w+)\.qm")
_QT_UNUSED = re.compile(r"PySide6/(Qt/)?(plugins/|translations/|opengl32sw)")
# Every Linux desktop has these, and its drivers, fonts and settings need its own versions.
_DESKTOP_LIBRARY = re.compile(
    r"lib(stdc\+\+|gcc_s|z|X11|X11-xcb|cups|dbus-1|fontconfig|freetype|glib-2\.0|gthread-2\.0)\.so"
)


def own_modules() -> list[str]:
    """List every module of the project, so that lazily imported ones are bundled too."""
    files = [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]
    names = [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files]
    return sorted(name.removesuffix(".__init__") for name in names if "__main__" not in name)


def own_data() -> list[tuple[str, str]]:
    """List each data file with its folder in the bundle."""
    houses = sorted((ROOT / "trainer" / "houses").glob("*.toml"))
    # For --version. The rest of the metadata names the place of the checkout.
    [version] = [file for file in metadata.files(PROJECT) or [] if file.name == "METADATA"]
    return [
        *((str(house), "trainer/houses") for house in houses),
        *((str(each), "trainer/i18n/catalogues") for each in sorted(CATALOGUES.glob("*.mo"))),
        (str(ROOT / "trainer" / "exams" / "verifier.html"), "trainer/exams"),
        (str(resources.files("lucide") / "lucide.zip"), "lucide"),
        (str(version.locate()), version.parent.name),
    ]


def unwanted_modules() -> list[str]:
    """List the modules to exclude, which packages import merely because they are installed."""
    wanted = set(_required_by(PROJECT, {"postgres"}))
    return [
        *_UNUSED_MODULES,
        *(
            module
            for module, owners in metadata.packages_distributions().items()
            if module.isidentifier()
            and module not in (*PACKAGES, *sys.stdlib_module_names)
            and wanted.isdisjoint(map(canonicalize_name, owners))
        ),
    ]


def pruned(entries: Iterable[Entry]) -> list[Entry]:
    kept = [entry for entry in entries if not _is_unused_qt(Path(entry[0]).as_posix())]
    if sys.platform == "linux":
        kept = _without_spare_libraries(kept)
    return kept


def _required_by(name: str, extras: set[str]) -> Iterator[str]:
    yield canonicalize_name(name)
    for each in map(Requirement, metadata.requires(name) or []):
        if not each.marker or any(each.marker.evaluate({"extra": one}) for one in {"", *extras}):
            yield from _required_by(each.name, each.extras)


def _is_unused_qt(name: str) -> bool:
    if words := _QT_TRANSLATION.search(name):
        return not (CATALOGUES / f"{words[1]}.mo").exists()
    if library := _QT_LIBRARY.search(name):
        return library[1] not in _QT_LIBRARIES
    return bool(_QT_UNUSED.match(name)) and not _QT_PLUGIN.search(name)


def _without_spare_libraries(entries: list[Entry]) -> list[Entry]:
    """Drop the system's libraries that only a dropped plugin, or the desktop's own, link to."""
    spare = {
        name: source
        for name, source, kind in entries
        if kind == "BINARY" and "/" not in name and not name.startswith("libpython")
    }
    waiting = [
        source
        for name, source, kind in entries
        if kind in ("BINARY", "EXTENSION") and name not in spare
    ]
    while waiting:
        for name in _linked_by(waiting.pop()):
            if name in spare and not _DESKTOP_LIBRARY.match(name):
                waiting.append(spare.pop(name))
    files = {name for name, _, _ in entries} - set(spare)
    return [
        (name, source, kind)
        for name, source, kind in entries
        if name in files and (kind != "SYMLINK" or _target(name, source) in files)
    ]


def _target(link: str, source: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(link), source))


def _linked_by(library: str) -> list[str]:
    headers = subprocess.check_output(["objdump", "-p", library], text=True, errors="replace")
    return re.findall(r"NEEDED\s+(\S+)", headers)
