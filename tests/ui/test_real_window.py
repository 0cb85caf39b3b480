import shutil
import subprocess
import sys
import time

import pytest

from tests.support import question_set, stored
from tests.ui.user import LETTERS
from tests.xvfb import xvfb
from trainer.engine.money import figure

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


def test_a_killed_app_keeps_its_answers_and_a_second_start_does_no_harm(folder):
    command = [
        sys.executable,
        "-m",
        "ui",
        "practice",
        "--trainee",
        "Ana",
        "--drill",
        "payout",
        "--seed",
        "1",
    ]
    with xvfb() as environment, subprocess.Popen(command, env=environment) as app:

        def xdotool(*arguments):
            subprocess.run(["xdotool", *arguments], env=environment, check=True, timeout=60)

        try:
            xdotool("search", "--sync", "--onlyvisible", "--name", "Dealer Trainer", "windowfocus")
            for index in range(4):
                key = question_set().question(index).key
                keys = [*figure(key.amount)] * bool(key.amount) + [LETTERS.get(key.call, "Return")]
                # A press that comes too early is ignored, so clear the amount and try again.
                for _ in range(30):
                    time.sleep(0.6)
                    if len(stored(folder)) > index:
                        break
                    xdotool(
                        "key",
                        "ctrl+a",
                        "BackSpace",
                        *(each.replace(".", "period") for each in keys),
                    )
            second = subprocess.run(
                command, env=environment, capture_output=True, text=True, timeout=60
            )
            assert app.poll() is None
        finally:
            app.kill()
    assert (second.returncode, "already open" in second.stderr) == (1, True)
    assert [row["correct"] for row in stored(folder)] == [1] * 4
