"""Runs every check, after any set-up that they need. Arguments are passed on to pytest."""

import shutil
import subprocess
import sys
from pathlib import Path

import environment

CHECKS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    ("lint-imports",),
    ("pytest", "-n", "2", *sys.argv[1:]),
)


def missing_test_packages() -> "list[str]":
    found = {
        "xvfb": shutil.which("Xvfb"),
        "xdotool": shutil.which("xdotool"),
        "poppler-utils": shutil.which("pdftoppm"),
        "fonts-dejavu-core": Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf").exists(),
    }
    return [package for package, is_there in found.items() if not is_there]


def passes(name: str, *arguments: str) -> bool:
    print("\n==", name, *arguments, flush=True)
    return subprocess.call([environment.program(name), *arguments], cwd=environment.ROOT) == 0


def main() -> int:
    environment.install_system_packages(environment.missing_qt_packages() + missing_test_packages())
    if not environment.is_ready(dev=True):
        environment.install_project(dev=True)
    failed = [" ".join(check) for check in CHECKS if not passes(*check)]
    print(f"\nFailed: {'; '.join(failed)}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
