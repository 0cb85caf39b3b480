"""Runs every check, after any set-up that they need. Arguments are passed on to pytest."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import environment

DEBIAN_POSTGRES = Path("/usr/lib/postgresql")
STATIC_CHECKS = [
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    ("lint-imports",),
]
TESTS = ("pytest", "-n", "2", *sys.argv[1:])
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


def failing_of(
    first: "list[tuple[str, ...]]", second: "list[tuple[str, ...]]"
) -> "list[tuple[str, ...]]":
    """Runs two lists of commands side by side, and returns those that fail."""

    def failures(commands: "list[tuple[str, ...]]") -> "list[tuple[str, ...]]":
        return [each for each in commands if not passes(*each)]

    with ThreadPoolExecutor() as pool:
        return [each for failed in pool.map(failures, (first, second)) for each in failed]


def main() -> int:
    # The tests start many processes, and each would compile the whole source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    missing = environment.missing_build_packages() + missing_test_packages()
    environment.install_system_packages(missing)
    if not environment.is_ready(environment.DEV):
        environment.install_project(environment.DEV)
    failures = failing_of(STATIC_CHECKS, [BUILD])
    has_build = sys.platform == "linux" and BUILD not in failures
    failures += failing_of([TESTS], [CHECK_OF_THE_BUILD] * has_build)
    failed = [" ".join(each) for each in failures]
    print(f"\nFailed: {'; '.join(failed)}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
