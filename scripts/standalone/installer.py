"""Packs the built folder into an installer for Windows, with NSIS."""

import os
import shutil
import subprocess
from importlib import metadata
from pathlib import Path

from .contents import PROJECT

_SCRIPT = Path(__file__).with_name("installer.nsi")


def find_makensis() -> str | None:
    """NSIS's own installer does not put it on the path."""
    homes = (os.environ.get(name) for name in ("PROGRAMFILES(X86)", "PROGRAMFILES"))
    usual = [str(Path(home, "NSIS")) for home in homes if home]
    return shutil.which("makensis", path=os.pathsep.join([*os.get_exec_path(), *usual]))


def make_installer(makensis: str, folder: Path, icon: Path, work: Path, output: Path) -> None:
    removal = work / "removal.nsh"
    removal.write_text(removal_macros(folder), encoding="utf-8")
    values = {
        "VERSION": metadata.version(PROJECT),
        "FOLDER": folder,
        "ICON": icon,
        "REMOVAL": removal,
        "OUTPUT": output,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([makensis, "-V2", "-INPUTCHARSET", "UTF8", *defines, _SCRIPT], check=True)


def removal_macros(folder: Path) -> str:
    """Name each file and folder, so that the uninstaller can delete nothing else."""
    files, folders = [], []
    for each in sorted(folder.rglob("*"), reverse=True):
        name = "\\".join(each.relative_to(folder).parts).replace("$", "$$")
        if each.is_dir():
            folders.append(f'RMDir "$INSTDIR\\{name}"\n')
        else:
            files.append(f'Delete "$INSTDIR\\{name}"\n')
    macros = {"DeleteFiles": files, "RemoveEmptyFolders": folders}
    return "".join(f"!macro {name}\n{''.join(lines)}!macroend\n" for name, lines in macros.items())
