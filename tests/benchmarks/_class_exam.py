"""A candidate in a class exam, whose PC reports to a sync folder while they answer."""

import time
from contextlib import ExitStack

from tests.benchmarks._window import scratch_folder

_MISSES = range(1, 10)
"""As many as an exam allows, so that it has 205 questions."""


def answer_an_exam(*, syncs):
    """Milliseconds from key to the next painted question."""
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    from tests.pcs import Pcs
    from tests.support import wrong_answer
    from tests.sync.test_class_exam import Classroom
    from tests.ui.user import LETTERS, digits
    from trainer.base.clock import Clock
    from ui.app.context import AppContext
    from ui.exam.seat_link import SeatLink
    from ui.exam.sitting_screen import ExamScreen
    from ui.launch.application import AppRoutes, application

    qt, times = application(), []
    with ExitStack() as held:
        home = held.enter_context(scratch_folder())
        pcs = held.enter_context(Pcs(home, Clock()))
        classroom = held.enter_context(Classroom(pcs.new(), home / "share", pcs))
        seat, pc, sitting = classroom.start()
        app = AppContext(pc, AppRoutes)
        held.callback(app.window.close)
        app.window.resize(1920, 1080)
        app.navigator.push(ExamScreen(sitting, "Ana", hands_itself_in=True))
        if syncs:
            SeatLink(app, seat).follow(sitting)
        app.window.show()
        QTest.qWaitForWindowExposed(app.window)
        while not sitting.is_finished:
            QTest.qWait(100)
            if not (position := sitting.position):
                QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_Space)
                continue
            question = sitting.question(position)
            entry = wrong_answer(question) if position in _MISSES else question.key
            QTest.keyClicks(app.window.focusWidget(), digits(entry))
            qt.processEvents()
            started = time.perf_counter()
            QTest.keyClick(app.window.focusWidget(), LETTERS.get(entry.call, Qt.Key.Key_Return))
            qt.processEvents()
            qt.sync()
            times.append(1000 * (time.perf_counter() - started))
            assert sitting.answered == len(times)
    return times
