"""From a key to painted feedback, with its commit, and on to the next painted seven-box table."""

import os
import time

from tests.benchmarks._class_exam import answer_an_exam
from tests.benchmarks._window import answer_questions, display, percentile, scratch_folder

QUESTIONS = 500


def bare_commits():
    times = []
    with scratch_folder() as folder, (folder / "file").open("wb", buffering=0) as file:
        for _ in range(QUESTIONS):
            started = time.perf_counter()
            file.write(bytes(32_768))
            os.fsync(file.fileno())
            times.append(1000 * (time.perf_counter() - started))
    return times


def main():
    with display() as environment:
        os.environ.update(environment)
        to_feedback, to_table = answer_questions(QUESTIONS)
        _, unprepared = answer_questions(QUESTIONS, idle=False)
        alone, in_class = answer_an_exam(syncs=False), answer_an_exam(syncs=True)
        for name, times in {
            "baseline, a bare write and fsync": bare_commits(),
            "key to feedback": to_feedback,
            "feedback to next table": to_table,
            "the same with no idle time to prepare it": unprepared,
            "key to next question in an exam": alone,
            "the same in a class exam, which syncs every second": in_class,
        }.items():
            print(
                f"{name}: median {percentile(times, 50):.1f} ms, p95 {percentile(times, 95):.1f} ms"
            )
        print(
            f"{max(percentile(each, 95) for each in (to_feedback, to_table, in_class)):.1f}",
            flush=True,
        )
        # Qt ends the process with an error if its X server goes first.
        from PySide6.QtWidgets import QApplication

        QApplication.instance().shutdown()
