"""Piped output is UTF-8, whatever the system's code page."""

import os
import subprocess
import sys

NAME = "Gökhan Doğan"


def piped(*arguments):
    western_windows = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-m", "ui", *arguments]
    return subprocess.run(command, env=western_windows, capture_output=True, check=False)


def test_output_is_utf8(records, signed_in):
    records.trainees.add(NAME)
    assert NAME.encode() in piped("roster", "list").stdout


def test_an_error_is_utf8():
    assert NAME.encode() in piped(NAME).stderr
