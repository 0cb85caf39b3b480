"""Sets up `.venv` and the system's packages. It talks on standard error only.

Old versions of Python must be able to parse this file, to reach the message below.
"""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

if not (3, 11) <= sys.version_info < (3, 16):
    sys.exit(f"Dealer Trainer needs Python 3.11 to 3.15, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
_STAMP = VENV / "set-up-for.txt"
# Each holds all that those before it hold.
_TARGETS = APP, BUILD, DEV = ".", ".[build]", ".[dev]"


def program(name: str) -> Path:
    return VENV / "Scripts" / f"{name}.exe" if os.name == "nt" else VENV / "bin" / name


def is_ready(target: str) -> bool:
    targets = _TARGETS[_TARGETS.index(target) :]
    return program("dealer-trainer").exists() and _stamp() in map(_stamp_for, targets)


def install_project(target: str) -> None:
    _say(f"Setting up {VENV}. This takes a minute or two, once.")
    try:
        is_sound = _stamp().startswith(_origin())
        _STAMP.unlink(missing_ok=True)
        if not is_sound:
            _create_venv()
        python = str(program("python"))
        pip = [python, "-m", "pip"]
        if not program("pip").exists():
            pip = [sys.executable, "-m", "pip", "--python", python]
        if not _run(*pip, "install", "--quiet", "--disable-pip-version-check", "-e", target):
            sys.exit("The packages could not be installed; check the network and try again.")
        _STAMP.write_text(_stamp_for(target), encoding="utf-8")
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"{VENV} could not be set up: {error}")


def missing_qt_packages() -> list[str]:
    if sys.platform != "linux":
        return []
    sys.path.insert(0, str(ROOT))
    from ui.widgets.display import X11_LIBRARIES, missing_packages

    return missing_packages(X11_LIBRARIES)


def missing_build_packages() -> list[str]:
    """PyInstaller reads libraries with objdump, and the icon's cards need a font."""
    found = {
        "binutils": shutil.which("objdump"),
        "fonts-dejavu-core": Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf").exists(),
    }
    # Debian ships Python's shared library apart from Python.
    if sys.base_prefix == "/usr":
        library = f"libpython3.{sys.version_info.minor}"
        found[library] = any(Path("/usr/lib").glob(f"*/{library}.so.1.0"))
    return missing_qt_packages() + [package for package, is_there in found.items() if not is_there]


def install_system_packages(packages: list[str]) -> None:
    """Install packages on Debian or Ubuntu. A failure is not fatal: much works without them."""
    if sys.platform != "linux" or not packages or not shutil.which("apt-get"):
        return
    names, is_root = " ".join(packages), os.geteuid() == 0
    _say(f"These system packages are missing: {names}")
    if is_root or (shutil.which("sudo") and _agrees("Install them with sudo?")):
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        apt = apt if is_root else ["sudo", *apt]
        _run(*apt, "update")
        if _run(*apt, "install", "--yes", "--no-install-recommends", *packages):
            return
    _say(f"To install them, run: sudo apt-get install {names}")


def _create_venv() -> None:
    import venv

    # Debian ships ensurepip apart from Python. The system's own pip serves as well.
    if not find_spec("ensurepip") and not find_spec("pip"):
        install_system_packages([f"python3.{sys.version_info.minor}-venv"])
        sys.path_importer_cache.clear()
        if not find_spec("ensurepip"):
            sys.exit("This Python has neither pip nor ensurepip, so it cannot install packages.")
    venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=bool(find_spec("ensurepip")))


def _origin() -> str:
    """An environment works only where it was made, and with that version of Python."""
    return f"{str(ROOT)!a}\nPython 3.{sys.version_info.minor}\n"


def _stamp_for(target: str) -> str:
    return f"{_origin()}{target}\n{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}"


def _stamp() -> str:
    """What the last finished set-up was for. Empty after one that was cut short."""
    if _STAMP.exists() and program("python").exists():
        return _STAMP.read_text(encoding="utf-8", errors="replace")
    return ""


def _run(*command: str) -> bool:
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    return done.returncode == 0


def _agrees(question: str) -> bool:
    if not sys.stdin.isatty():
        return False
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
