"""Runs `dealer-trainer` with the arguments given, after any set-up that it needs."""

import os
import subprocess
import sys

import environment


def main() -> int:
    arguments = sys.argv[1:]
    is_ready = environment.is_ready(environment.APP)
    if not is_ready or not arguments:
        environment.install_system_packages(environment.missing_qt_packages())
    if not is_ready:
        environment.install_project(environment.APP)
    command = [str(environment.program("dealer-trainer")), *arguments]
    if os.name != "nt":  # on Windows, exec gives the prompt back before the command ends
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
