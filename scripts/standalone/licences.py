"""Finds the owner of every bundled file, and gathers that owner's licence."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from .contents import PACKAGES, PROJECT, ROOT, Entry
from .notices import (
    MissingLicence,
    Part,
    known_libraries,
    known_package,
    libraries_inside,
    standard_texts,
)

_HERE = Path(__file__).parent
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")


def gather(entries: Iterable[Entry]) -> list[Part]:
    parts: dict[str, Part] = {}
    faults = []
    for name, source, kind in entries:
        try:
            parts |= {part.name: part for part in _parts_of(name, Path(source).resolve(), kind)}
        except MissingLicence as fault:
            faults.append(str(fault))
    if faults:
        raise MissingLicence("; ".join(dict.fromkeys(faults)))
    return sorted(parts.values(), key=lambda part: part.name.casefold())


def write_licences(folder: Path, parts: list[Part]) -> None:
    index = [_read(_HERE / "licences-preface.txt")]
    for part in parts:
        own = folder / re.sub(r"[^\w.+]+", "-", part.name)
        own.mkdir(parents=True)
        for name, text in part.texts.items():
            (own / name).write_text(text, encoding="utf-8")
        facts = {"Terms": part.terms, "Source": part.source, "Texts": f"{own.name}/"}
        index += [part.name, *(f"  {key}: {fact}" for key, fact in facts.items() if fact), ""]
    (folder / "README.txt").write_text("\n".join(index), encoding="utf-8")


def _parts_of(name: str, source: Path, kind: str) -> Iterator[Part]:
    if kind == "SYMLINK" or any(source.is_relative_to(ROOT / own) for own in PACKAGES):
        return
    is_python = re.match(r"(lib)?python(3|$)", source.name, re.IGNORECASE) and kind == "BINARY"
    if owner := _owners().get(source):
        if owner != PROJECT:
            yield _package(owner)
        # A wheel's own licence does not cover the libraries that it brings along.
        if kind == "BINARY" and not {"PySide6", "plugins"} <= set(source.parts):
            yield from known_libraries(source.name)
    elif is_python or (kind != "BINARY" and _is_of_python(source)):
        yield _python()
    elif kind != "BINARY":
        raise MissingLicence(f"{name} belongs to no installed package")
    elif package := _debian_package(source):
        yield package
    else:
        yield from known_libraries(source.name)
    yield from libraries_inside(source.name)


def _is_of_python(source: Path) -> bool:
    if source.name == "base_library.zip" or source.parts[-2:] == ("Resources", "Info.plist"):
        return True
    homes = (sysconfig.get_path("stdlib"), Path(sys.base_prefix, "DLLs"))
    is_added = not {"site-packages", "dist-packages"}.isdisjoint(source.parts)
    return not is_added and any(source.is_relative_to(Path(home).resolve()) for home in homes)


@cache
def _python() -> Part:
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        # conda-forge's Python for Windows calls it LICENSE_PYTHON.txt.
        if file := min(Path(home).glob("LICENSE*.txt"), default=None):
            name = f"Python {platform.python_version()}"
            return Part(name, "PSF-2.0", "https://www.python.org/", {file.name: _read(file)})
    raise MissingLicence("this Python has no LICENSE.txt")


@cache
def _owners() -> dict[Path, str]:
    return {
        Path(str(file.locate())).resolve(): name
        for package in metadata.distributions()
        for name in [package.name]
        for file in package.files or []
    }


@cache
def _package(name: str) -> Part:
    package = metadata.distribution(name)
    about = package.metadata.json
    terms = str(about.get("license_expression") or about.get("license", "")).partition("\n")[0]
    links = [link.rpartition(", ")[2] for link in about.get("project_url", [])]
    part = Part(f"{name} {package.version}", terms, str(about.get("home_page") or [*links, ""][0]))
    for file in package.files or []:
        if file.parts[0].endswith(".dist-info"):
            if _LICENCE_FILE.search(inner := "-".join(file.parts[1:])):
                part.texts[inner.removeprefix("licenses-")] = _read(Path(str(file.locate())))
            elif inner.startswith("sboms-") and inner.endswith(".json"):
                part.texts |= _crates(json.loads(file.read_text("utf-8")))
    if known := known_package(name, part.name):
        known.texts |= part.texts
        return known
    if not any(_LICENCE_FILE.search(text) for text in part.texts):
        raise MissingLicence(f"the package {name} has no licence file")
    return part


def _crates(bill: dict[str, Any]) -> dict[str, str]:
    """The Rust code compiled into a wheel, from the wheel's bill of materials."""
    lines = []
    texts: dict[str, str] = {}
    for crate in bill.get("components", []):
        if crate.get("purl", "").startswith("pkg:cargo/"):
            offers = [each.get("expression") or each["license"]["id"] for each in crate["licenses"]]
            terms, authors = " AND ".join(offers), crate.get("author", "its authors")
            lines.append(f"{crate['name']} {crate['version']}, by {authors}: {terms}\n")
            texts |= standard_texts(terms)
    return texts | {"crates.txt": "".join(lines)} if lines else {}


def _debian_package(library: Path) -> Part | None:
    if not shutil.which("dpkg-query"):
        return None
    # Since /lib became a link to /usr/lib, a package may list its file under either.
    names = [str(library), str(library).removeprefix("/usr")]
    owner = _dpkg("--search", *names).partition(":")[0]
    if not owner or not (file := Path("/usr/share/doc", owner, "copyright")).is_file():
        return None
    texts = {"copyright.txt": _read(file)}
    for common in map(Path, _COMMON_LICENCE.findall(texts["copyright.txt"])):
        if common.is_file():
            texts[f"{common.name}.txt"] = _read(common)
    source = _dpkg("--show", "-f", "${source:Package} ${source:Version}\n", owner).splitlines()[0]
    return Part(owner, source=f"the system's source package {source}", texts=texts)


def _dpkg(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
