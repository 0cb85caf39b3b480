"""Work that takes long enough to need a bar and a way to stop."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from trainer.base.errors import Cancelled
from trainer.records import Records
from ui.app.context import AppContext
from ui.screens.working import WorkingScreen

Progress: TypeAlias = Callable[[float], None]
"""Takes the share that is done, and raises `Cancelled` once the user has stopped the work."""
_Result = TypeVar("_Result")


def work_with_progress(
    app: AppContext,
    title: str,
    text: str,
    work: Callable[[Records, Progress], _Result],
    done: Callable[[_Result], object],
) -> None:
    screen = WorkingScreen(title, text)
    state = screen.state

    def report(share: float) -> None:
        if state.is_stopped:
            raise Cancelled("It was cancelled.")
        state.share = share

    def finish(result: _Result) -> None:
        if not state.is_stopped:
            app.navigator.pop()
            done(result)

    screen.cancelled.connect(app.navigator.pop)
    app.navigator.push(screen)
    app.background.run(lambda records: work(records, report), screen, finish, screen.refuse)
