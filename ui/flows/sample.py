"""Looking around: a sample class in a folder of its own, with its supervisor signed in."""

from collections.abc import Callable
from contextlib import ExitStack

from drills.registry import DRILLS
from trainer.records import Records
from trainer.records.folder import sole_app
from trainer.sample import PASSWORD, SUPERVISOR
from trainer.sample.fill import discard_sample, fill_sample
from trainer.site.session import Session
from trainer.site.supervisors import sign_in
from ui.flows.supervisor import open_desk
from ui.launch import WINDOW_WAIT_MS
from ui.screens.making_sample import MakingSampleScreen
from ui.window import Window

SAMPLE_FOLDER = "sample-class"


class _Cancelled(Exception):
    pass


def look_around(window: Window, on_return: Callable[[Window], object]) -> None:
    folder, clock = window.records.folder / SAMPLE_FOLDER, window.records.clock
    screen = MakingSampleScreen()

    def report(done: int, total: int) -> None:
        if screen.stopped.is_set():
            raise _Cancelled
        screen.share = done / max(total, 1)

    def make(_: Records) -> Session | None:
        discard_sample(folder)
        try:
            fill_sample(folder, DRILLS, today=clock.today(), on_progress=report)
        except _Cancelled:
            return None
        with Records(folder, clock) as records:
            return sign_in(records, SUPERVISOR, PASSWORD)

    def enter(session: Session | None) -> None:
        if session is None or screen.stopped.is_set():
            return
        with ExitStack() as held:
            held.enter_context(sole_app(folder))
            records = held.enter_context(Records(folder, clock, wait_ms=WINDOW_WAIT_MS))
            window.visit(records, held.pop_all(), on_return)
        open_desk(window, session)

    screen.cancelled.connect(window.pop)
    window.push(screen)
    window.background.run(make, screen, enter, screen.refuse)
