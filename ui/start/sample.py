"""Looking around: a sample class in a folder of its own, with its supervisor signed in."""

from collections.abc import Callable
from contextlib import ExitStack

from drills.registry import DRILLS
from trainer.records import Records
from trainer.records.locks import sole_app
from trainer.sample import PASSWORD, SUPERVISOR
from trainer.sample.fill import discard_sample, fill_sample
from trainer.site.session import Session
from trainer.site.supervisors import sign_in
from ui.app.window import Window
from ui.launch.startup import WINDOW_WAIT_MS
from ui.screens.long_work import Progress, work_with_progress
from ui.supervisor.area import open_desk

SAMPLE_FOLDER = "sample-class"


def look_around(window: Window, on_return: Callable[[Window], object]) -> None:
    folder, clock = window.records.folder / SAMPLE_FOLDER, window.records.clock

    def make(_: Records, report: Progress) -> Session:
        discard_sample(folder)
        fill_sample(
            folder,
            DRILLS,
            today=clock.today(),
            on_progress=lambda done, total: report(done / max(total, 1)),
        )
        with Records(folder, clock) as records:
            return sign_in(records, SUPERVISOR, PASSWORD)

    def enter(session: Session) -> None:
        with ExitStack() as held:
            held.enter_context(sole_app(folder))
            records = held.enter_context(Records(folder, clock, wait_ms=WINDOW_WAIT_MS))
            window.visit(records, held.pop_all(), on_return)
        open_desk(window, session)

    text = "Invented trainees are practising and sitting exams, in a folder of their own."
    work_with_progress(window, "Making a sample class", text, make, enter)
