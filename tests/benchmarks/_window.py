"""A real 1920×1080 window, and a trainee who answers seven-box tables in it."""

import os
import shutil
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random

from tests.xvfb import xvfb


@contextmanager
def display():
    """The desktop's display, or a virtual one. Yields the environment for Qt."""
    if shutil.which("Xvfb"):
        with xvfb("1920x1080") as environment:
            yield environment
    else:
        yield dict(os.environ)


@contextmanager
def scratch_folder():
    """On the home folder's disk, since a temporary folder in memory would make commits free."""
    with tempfile.TemporaryDirectory(dir=Path.home(), prefix=".dealer-trainer-") as folder:
        yield Path(folder)


def percentile(samples, percent):
    return sorted(samples)[len(samples) * percent // 100]


def answer_questions(count, folder=None, *, idle=True):
    """Milliseconds from key to painted feedback, and from key to the next painted table."""
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    from drills.registry import DRILLS
    from tests.support import wrong_answer
    from tests.ui.user import LETTERS
    from trainer.engine.money import figure
    from trainer.houses.catalogue import find_house
    from trainer.questions.model import Difficulty, make_question
    from trainer.questions.sets import QuestionSet
    from trainer.records import Records
    from ui.app.context import AppContext
    from ui.launch.application import AppRoutes
    from ui.launch.application import application as start_qt
    from ui.trainee.area import open_trainee_area
    from ui.widgets import guard

    class SevenBoxes(QuestionSet):
        def question(self, index):
            chance = Random(index)
            while True:
                drill, skill = chance.choice(self._lap)
                found = make_question(drill, skill, self.house, Difficulty.FULL_TABLE, chance)
                if len(found.table.boxes) == 7:
                    return found

    def timed(action):
        started = time.perf_counter()
        action()
        application.processEvents()
        application.sync()
        return 1000 * (time.perf_counter() - started)

    guard.GUARD_SECONDS = 0
    application = start_qt()
    to_feedback, to_table = [], []
    with ExitStack() as held:
        records = held.enter_context(Records(folder or held.enter_context(scratch_folder())))
        app = AppContext(records, AppRoutes)
        window = app.window
        held.callback(window.close)
        window.resize(1920, 1080)
        context = open_trainee_area(app, records.trainees.find_or_add("Benchmark"))
        context.open_set(SevenBoxes(DRILLS, find_house("three-sevens"), "mixed", "1"), count + 1)
        window.show()
        QTest.qWaitForWindowExposed(window)
        while not app.background.is_idle:
            time.sleep(0.01)
            application.processEvents()
        screen = app.navigator.top
        for number in range(count):
            question = screen.run.question
            entry = question.key if number % 2 else wrong_answer(question)
            QTest.keyClicks(window.focusWidget(), figure(entry.amount) if entry.amount else "")
            application.processEvents()
            key = LETTERS.get(entry.call, Qt.Key.Key_Return)
            to_feedback.append(timed(lambda key=key: QTest.keyClick(window.focusWidget(), key)))
            assert screen.run.answered == number + 1
            if idle:
                QTest.qWait(50)
            else:
                assert screen.run.question
            to_table.append(timed(screen.go_on))
    return to_feedback, to_table
