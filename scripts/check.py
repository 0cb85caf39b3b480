"""Runs every check, after any set-up that they need. Arguments are passed on to pytest."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import environment

DEBIAN_POSTGRES = Path("/usr/lib/postgresql")
STATIC_CHECKS = [
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    ("lint-imports",),
]
TESTS = ("pytest", "-n", "2", "--dist", "loadfile", *sys.argv[1:])
BUILD = ("python", "scripts/build.py")
CHECK_OF_THE_BUILD = ("pytest", "-q", "-m", "built", "tests/standalone")


def missing_test_packages() -> "list[str]":
    found = {
        "xvfb": shutil.which("Xvfb"),
        "xdotool": shutil.which("xdotool"),
        "chromium": shutil.which("chromium"),
        "nsis": shutil.which("makensis"),
        "poppler-utils": shutil.which("pdftoppm"),
        "postgresql": shutil.which("initdb") or any(DEBIAN_POSTGRES.glob("*/bin/initdb")),
    }
    return [package for package, is_there in found.items() if not is_there]


def passes(name: str, *arguments: str) -> bool:
    print("\n==", name, *arguments, flush=True)
    return subprocess.call([environment.program(name), *arguments], cwd=environment.ROOT) == 0


def failing_other_checks() -> "list[tuple[str, ...]]":
    failures: list[tuple[str, ...]] = [each for each in STATIC_CHECKS if not passes(*each)]
    if not passes(*BUILD):
        failures.append(BUILD)
    elif sys.platform == "linux" and not passes(*CHECK_OF_THE_BUILD):
        failures.append(CHECK_OF_THE_BUILD)
    return failures


def main() -> int:
    # The tests start many processes, and each would compile the whole source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    missing = environment.missing_build_packages() + missing_test_packages()
    with ThreadPoolExecutor() as pool:
        system = pool.submit(environment.install_system_packages, missing)
        # Without ensurepip, setting up the project needs apt too.
        if not find_spec("ensurepip"):
            system.result()
        if not environment.is_ready(environment.DEV):
            environment.install_project(environment.DEV)
    # Many tests wait for other processes, so the other checks fit in beside them.
    with ThreadPoolExecutor() as pool:
        others = pool.submit(failing_other_checks)
        failures = [] if passes(*TESTS) else [TESTS]
        failed = [" ".join(each) for each in others.result() + failures]
    print(f"\nFailed: {'; '.join(failed)}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
