"""The reports, start-up and answering with 500 trainees, beside an empty database.

Making the classes takes about two minutes. Set DEALER_TRAINER_BENCHMARKS to a folder to keep them.
"""

import compileall
import os
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from statistics import median
from threading import Event
from timeit import timeit

from tests.benchmarks._classes import SIZES, class_of, classes_home
from tests.benchmarks._window import answer_questions, display, percentile, scratch_folder
from tests.benchmarks.start import PRINT_PEAK_MIB, ROOT, THE_APP, time_to_window
from trainer.records.backup_writer import copy_checked
from trainer.records.compression import compress

REPEATS = 25
SIGN_IN = {"DEALER_TRAINER_SUPERVISOR": "demo", "DEALER_TRAINER_PASSWORD": "demo-password"}
EXPORT = f"""
import sys, ui.cli
ui.cli.cli(sys.argv[1:], standalone_mode=False)
{PRINT_PEAK_MIB}
"""


def pages(folder):
    """Milliseconds to the painted overview, busiest trainee's page and register, and baselines.

    The baseline is timed in every round, because a machine's speed drifts.
    """
    from PySide6.QtCore import QEventLoop
    from PySide6.QtTest import QTest

    from drills.registry import DRILLS
    from trainer.records import Records
    from trainer.reports.summaries import store_summaries
    from trainer.site import keys
    from trainer.site.keyring import keyring_of
    from trainer.site.supervisors import sign_in
    from ui.app.context import AppContext
    from ui.launch.application import AppRoutes
    from ui.launch.application import application as start_qt
    from ui.supervisor.area import open_supervisor_area
    from ui.supervisor.reports import personal

    def timed(action, is_ready):
        keys.is_signed.cache_clear()
        keyring_of.cache_clear()
        started = time.perf_counter()
        action()
        while not is_ready() or window.hold.is_on:
            application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        application.processEvents()
        application.sync()
        taken = 1000 * (time.perf_counter() - started)
        rest()
        return taken

    def rest():
        """A processor is often faster just after hard work, so all timings start from rest."""
        QTest.qWait(600)
        while not app.background.is_idle:
            application.processEvents()
            time.sleep(0.01)

    application, contexts, overviews, personals, registers = start_qt(), [], [], [], []
    baselines = []
    with Records(folder) as records:
        store_summaries(records, DRILLS)  # As the app does while it is idle.
        app = AppContext(records, AppRoutes)
        window = app.window
        window.resize(1920, 1080)
        window.show()
        QTest.qWaitForWindowExposed(window)
        session = sign_in(records, *SIGN_IN.values())
        for _ in range(REPEATS):
            baselines.append(plain_group_by(folder))
            rest()
            overviews.append(
                timed(
                    lambda: contexts.append(open_supervisor_area(app, session)),
                    lambda: app.navigator.top.page.overview,
                )
            )
            busiest = max(
                app.navigator.top.page.overview.lines, key=lambda line: line.overall
            ).trainee
            personals.append(
                timed(
                    lambda who=busiest: personal.open_page(contexts[-1], who),
                    lambda: app.navigator.top.personal,
                )
            )
            app.navigator.pop()
            registers.append(
                timed(
                    lambda: contexts[-1].shell.visit("register"),
                    lambda: app.navigator.top.page.lines,
                )
            )
        contexts[-1].sign_out()
        window.close()
    return overviews, personals, registers, baselines


def plain_group_by(folder):
    """The baseline, in milliseconds: trainees against skills, straight from the answers."""
    sql = "SELECT trainee, skill, count(*), sum(correct) FROM answers NOT INDEXED GROUP BY 1, 2"
    with closing(sqlite3.connect(folder / "records.sqlite")) as connection:
        return 1000 * timeit(lambda: connection.execute(sql).fetchall(), number=1)


def against_empty(folder, empty, environment):
    starts = [
        [time_to_window(THE_APP, environment, "--data", each) for each in (folder, empty)]
        for _ in range(25)
    ]
    answers = [
        [median(answer_questions(60, each)[0]) for each in (folder, empty)] for _ in range(7)
    ]
    return [median(full / bare for full, bare in pairs) for pairs in (starts, answers)]


def answering_during_a_backup(folder, scratch):
    """Milliseconds from key to feedback, while one backup follows another."""
    done = Event()

    def back_up():
        while not done.is_set():
            copy_checked(folder / "records.sqlite", scratch / "copy.sqlite")
            compress(scratch / "copy.sqlite", scratch / "copy.sqlite.gz", lambda: None)

    with ThreadPoolExecutor() as pool:
        copying = pool.submit(back_up)
        times = answer_questions(200, folder)[0]
        done.set()
        copying.result()
    return times


def export(folder, environment):
    command = ["report", "--data", folder, "--answers", "--output", folder / "answers.csv"]
    started = time.perf_counter()
    printed = subprocess.check_output(
        [sys.executable, "-c", EXPORT, *command], env=environment | SIGN_IN, text=True
    )
    (folder / "answers.csv").unlink()
    return time.perf_counter() - started, printed.split()[-1]


def main():
    for package in ("trainer", "drills", "ui"):
        compileall.compile_dir(ROOT / package, quiet=1)
    with ExitStack() as held:
        environment = held.enter_context(display())
        os.environ.update(environment)
        home = held.enter_context(classes_home())
        for size in SIZES:
            folder = class_of(size, home)
            overviews, personals, registers, baselines = pages(folder)
            start, answer = against_empty(folder, held.enter_context(scratch_folder()), environment)
            seconds, peak = export(folder, environment)
            baseline = median(baselines)
            print(f"{size:,} answers; a plain group-by of them: {baseline:.0f} ms")
            print(f"  the overview, over the group-by: {median(overviews) / baseline:.3f}")
            print(f"  the same, for the fastest of each: {min(overviews) / min(baselines):.3f}")
            for name, times in (
                ("overview", overviews),
                ("a trainee's page", personals),
                ("register", registers),
            ):
                print(f"  {name}: median {median(times):.0f} ms, the first time {times[0]:.0f} ms")
            print(f"  over an empty database: start-up {start:.2f}, answering {answer:.2f}")
            times = answering_during_a_backup(folder, held.enter_context(scratch_folder()))
            usual, worst = percentile(times, 95), max(times)
            print(f"  answering during a backup: p95 {usual:.0f} ms, at worst {worst:.0f} ms")
            print(f"  every answer exported in {seconds:.0f} s and {peak} MiB")
        print(f"{median(overviews):.0f}", flush=True)
        from PySide6.QtWidgets import QApplication

        QApplication.instance().shutdown()
