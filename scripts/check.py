"""Runs every check, after any set-up that they need. Arguments are passed on to pytest."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import environment

DEBIAN_POSTGRES = Path("/usr/lib/postgresql")
CHECKS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    ("lint-imports",),
    ("pytest", "-n", "2", *sys.argv[1:]),
)
BUILD = ("python", "scripts/build.py")
CHECK_OF_THE_BUILD = ("pytest", "-n", "2", "-m", "built", "tests/standalone")


def missing_test_packages() -> "list[str]":
    found = {
        "xvfb": shutil.which("Xvfb"),
        "xdotool": shutil.which("xdotool"),
        "chromium": shutil.which("chromium"),
        "poppler-utils": shutil.which("pdftoppm"),
        "postgresql": shutil.which("initdb") or any(DEBIAN_POSTGRES.glob("*/bin/initdb")),
    }
    return [package for package, is_there in found.items() if not is_there]


def passes(name: str, *arguments: str) -> bool:
    print("\n==", name, *arguments, flush=True)
    return subprocess.call([environment.program(name), *arguments], cwd=environment.ROOT) == 0


def main() -> int:
    # The tests start many processes, and each would compile the whole source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    missing = environment.missing_build_packages() + missing_test_packages()
    environment.install_system_packages(missing)
    if not environment.is_ready(environment.DEV):
        environment.install_project(environment.DEV)
    failed = [" ".join(check) for check in CHECKS if not passes(*check)]
    if not passes(*BUILD):
        failed.append(" ".join(BUILD))
    elif sys.platform == "linux" and not passes(*CHECK_OF_THE_BUILD):
        failed.append(" ".join(CHECK_OF_THE_BUILD))
    print(f"\nFailed: {'; '.join(failed)}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
