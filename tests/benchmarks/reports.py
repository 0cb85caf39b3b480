"""The reports, start-up and answering with 500 trainees, beside an empty database.

Making the classes takes about two minutes. Set DEALER_TRAINER_BENCHMARKS to a folder to keep them.
"""

import compileall
import os
import sqlite3
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from statistics import median
from threading import Event
from timeit import repeat
from unittest.mock import patch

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
    """Milliseconds to each painted page, by its name."""
    from PySide6.QtCore import QEventLoop
    from PySide6.QtTest import QTest

    from drills.registry import DRILLS
    from trainer.records import Records
    from trainer.reports.summaries import store_summaries
    from trainer.site import keys, supervisors
    from trainer.site.keyring import keyring_of
    from ui.app.context import AppContext
    from ui.launch.application import AppRoutes
    from ui.launch.application import application as start_qt
    from ui.start import site_entry
    from ui.supervisor.context import SupervisorContext
    from ui.supervisor.reports import personal

    def timed(name, action, is_ready, *, afresh=True):
        """The app remembers each signature that it has checked. `afresh` makes it forget them."""
        if afresh:
            keys.is_signed.cache_clear()
            keyring_of.cache_clear()
        started = time.perf_counter()
        action()
        while not is_ready() or window.hold.is_on:
            application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        application.processEvents()
        application.sync()
        painted = time.perf_counter()
        times[name].append(1000 * (painted - started))
        QTest.qWait(600)
        while not app.background.is_idle:
            application.processEvents()
            time.sleep(0.01)
        return painted

    def check_password(*arguments):
        session = sign_in(*arguments)
        accepted.append(time.perf_counter())
        return session

    def one_round():
        screens = app.navigator
        site_entry.sign_in(app)
        form = screens.top
        form.fields["password"].widget.setText(SIGN_IN["DEALER_TRAINER_PASSWORD"])
        QTest.qWait(600)
        painted = timed(
            "the whole sign-in",
            form.submitted.emit,
            lambda: screens.top is not form and screens.top.page.overview,
        )
        times["overview"].append(1000 * (painted - accepted[-1]))
        shell = screens.top
        register = lambda: shell.visit("register"), lambda: shell.page.lines
        overview = lambda: shell.visit("overview"), lambda: shell.page.overview
        timed("register", *register, afresh=False)
        timed("overview again", *overview, afresh=False)
        timed("register afresh", *register)
        timed("overview again, afresh", *overview)
        busiest = max(shell.page.overview.lines, key=lambda line: line.overall).trainee
        timed(
            "a trainee's page",
            lambda: personal.open_page(shell.findChild(SupervisorContext), busiest),
            lambda: screens.top.personal,
        )
        screens.pop()
        page = shell.page
        timed(
            "overview of 7 days",
            lambda: page.dates.setCurrentIndex(0),
            lambda: page.overview.scope.first == page.dates.value[0],
            afresh=False,
        )

    application, times, accepted, sign_in = start_qt(), defaultdict(list), [], supervisors.sign_in
    with Records(folder) as records, patch.object(supervisors, "sign_in", check_password):
        store_summaries(records, DRILLS)  # As the app does while it is idle.
        app = AppContext(records, AppRoutes)
        window = app.window
        window.resize(1920, 1080)
        app.navigator.show_welcome()
        window.show()
        QTest.qWaitForWindowExposed(window)
        for _ in range(REPEATS):
            one_round()
            app.navigator.top.signed_out.emit()
        window.close()
    return times


def plain_group_by(folder):
    """The baseline, in milliseconds: trainees against skills, straight from the answers."""
    sql = "SELECT trainee, skill, count(*), sum(correct) FROM answers NOT INDEXED GROUP BY 1, 2"
    with closing(sqlite3.connect(folder / "records.sqlite")) as connection:
        return 1000 * median(repeat(lambda: connection.execute(sql).fetchall(), number=1, repeat=3))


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
            shown = pages(folder)
            start, answer = against_empty(folder, held.enter_context(scratch_folder()), environment)
            seconds, peak = export(folder, environment)
            baseline = plain_group_by(folder)
            print(f"{size:,} answers; a plain group-by of them: {baseline:.0f} ms")
            for name, taken in shown.items():
                usual, share = median(taken), median(taken) / baseline
                print(f"  {name}: median {usual:.0f} ms, or {share:.3f}; first {taken[0]:.0f} ms")
            print(f"  over an empty database: start-up {start:.2f}, answering {answer:.2f}")
            times = answering_during_a_backup(folder, held.enter_context(scratch_folder()))
            usual, worst = percentile(times, 95), max(times)
            print(f"  answering during a backup: p95 {usual:.0f} ms, at worst {worst:.0f} ms")
            print(f"  every answer exported in {seconds:.0f} s and {peak} MiB")
        print(f"{median(shown['overview']):.0f}", flush=True)
        from PySide6.QtWidgets import QApplication

        QApplication.instance().shutdown()
