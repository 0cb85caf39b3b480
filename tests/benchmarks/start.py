"""Time to the first painted window, against an empty one. Also peak memory in 5,000 questions."""

import compileall
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from tests.benchmarks._window import display, scratch_folder

ROOT = Path(__file__).parents[2]
STARTS = 15
GERMAN = {"LANGUAGE": "de"}

# Both programs stop in the same way: once the event loop has painted an exposed window.
STOP_WHEN_PAINTED = """
import os
from PySide6.QtWidgets import QApplication
def until_painted(*_):
    app = QApplication.instance()
    while not any(window.isExposed() for window in app.topLevelWindows()):
        app.processEvents()
    app.processEvents()
    app.sync()
    print(flush=True)
    os._exit(0)
QApplication.exec = until_painted
"""
EMPTY_WINDOW = """
import sqlite_utils
from PySide6.QtWidgets import QWidget
app = QApplication([])
window = QWidget()
window.show()
app.exec()
"""
THE_APP = "from ui.cli import main; main()"
# On Linux a child's ru_maxrss starts from its parent's, so the process's own mark is read instead.
PRINT_PEAK_MIB = """
import pathlib, re, resource
status = pathlib.Path("/proc/self/status")
if status.exists():
    print(int(re.search(r"VmHWM:\\s*(\\d+)", status.read_text())[1]) // 1024)
else:
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 2**20)
"""
MEMORY = f"""
from tests.benchmarks._window import answer_questions
answer_questions(5000, idle=False)
{PRINT_PEAK_MIB}
"""


def time_to_window(program, environment, *arguments):
    command = [sys.executable, "-c", STOP_WHEN_PAINTED + program, *map(str, arguments)]
    started = time.perf_counter()
    with subprocess.Popen(command, env=environment, cwd=ROOT, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        return 1000 * (time.perf_counter() - started)


def main():
    for package in ("trainer", "drills", "ui"):
        compileall.compile_dir(ROOT / package, quiet=1)
    with display() as environment, scratch_folder() as folder:
        peak = subprocess.check_output([sys.executable, "-c", MEMORY], env=environment, cwd=ROOT)
        rounds = [
            (
                time_to_window(THE_APP, environment, "--data", folder),
                time_to_window(THE_APP, environment | GERMAN, "--data", folder),
                time_to_window(EMPTY_WINDOW, environment),
            )
            for _ in range(STARTS)
        ]
    app, german, empty = (median(times) for times in zip(*rounds, strict=True))
    print(f"peak memory through 5,000 questions at 1920×1080: {float(peak):.0f} MiB")
    print(f"first window: {app:.0f} ms; an empty window: {empty:.0f} ms")
    print(f"in German, over English: {german / app:.2f}")
    print(f"{app / empty:.2f}")
