"""Builds dist/dealer-trainer, a folder that runs without Python, after any set-up that it needs."""

import subprocess
import sys

import environment


def main() -> int:
    if sys.argv[1:]:
        print(__doc__, "It takes no arguments.", file=sys.stderr)
        return 2
    environment.install_system_packages(environment.missing_build_packages())
    if not environment.is_ready(environment.BUILD):
        environment.install_project(environment.BUILD)
    command = [str(environment.program("python")), "-m", "PyInstaller", "--noconfirm"]
    spec = environment.ROOT / "scripts" / "standalone" / "dealer-trainer.spec"
    return subprocess.call([*command, "--log-level", "ERROR", str(spec)], cwd=environment.ROOT)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
