"""Classes of 500 trainees. Making them takes about two minutes."""

import os
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

from tests.benchmarks._window import scratch_folder

SIZES = (100_000, 1_000_000)


def classes_home():
    kept = os.environ.get("DEALER_TRAINER_BENCHMARKS")
    return nullcontext(Path(kept)) if kept else scratch_folder()


def class_of(answers, home):
    folder = home / str(answers)
    if not folder.exists():
        demo = ["demo", "--data", folder, "--trainees", "500", "--answers", str(answers)]
        subprocess.run([sys.executable, "-m", "ui", *demo], check=True, capture_output=True)
    return folder
