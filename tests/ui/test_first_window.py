import subprocess
import sys

SLOW_TO_IMPORT = ("drills", "trainer.questions", "trainer.houses", "trainer.site", "babel")
OPEN_THE_WELCOME_SCREEN = """
import os, sys
from PySide6.QtWidgets import QApplication
QApplication.exec = lambda *_: (print(*sys.modules, flush=True), os._exit(0))
from ui.cli import main
main()
"""


def test_the_first_window_imports_nothing_slow(folder, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    command = [sys.executable, "-c", OPEN_THE_WELCOME_SCREEN, "--data", folder]
    imported = subprocess.check_output(command, text=True).split()
    assert "ui.start.welcome_screen" in imported
    assert [name for name in SLOW_TO_IMPORT if name in imported] == []
