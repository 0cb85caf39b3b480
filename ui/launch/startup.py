"""Opens the app: checks the display, locks the data folder and recovers from damage."""

import gc
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from trainer.base.errors import Damaged, Refused
from trainer.base.names import clean_name
from trainer.i18n.messages import tr
from ui.widgets.display import require_display

if TYPE_CHECKING:
    from ui.app.context import AppContext
    from ui.trainee.context import TraineeContext


def open_app(folder: Path, first: "Callable[[AppContext], object] | None" = None) -> None:
    """`first` opens a screen over the welcome screen."""
    require_display()
    # Start-up makes many objects and frees few, so looking for garbage is wasted time.
    gc.disable()
    from trainer.records.leftovers import clear_leftovers
    from trainer.records.locks import sole_app
    from ui.launch import application

    try:
        with sole_app(folder):
            clear_leftovers(folder)
            while damage := _run_until_damage(folder, first):
                from ui.launch.recovery import recover

                application.application()
                if not recover(folder, damage):
                    raise Damaged(damage)
    except Damaged:
        raise
    except Refused as refusal:
        application.explain_failed_start(str(refusal))
        raise
    except Exception:
        from trainer.base.crash_log import LOG_NAME

        application.explain_failed_start(
            tr("The app had to stop. The details are in {file}.", file=folder / LOG_NAME)
        )
        raise


def _run_until_damage(folder: Path, first: "Callable[[AppContext], object] | None") -> str | None:
    from trainer.records import Records
    from ui.app.context import WINDOW_WAIT_MS
    from ui.launch import application

    try:
        with Records(folder, wait_ms=WINDOW_WAIT_MS) as records:
            application.run(records, first)
    except Damaged as damage:
        return str(damage)
    return None


def open_app_as(folder: Path, name: str, then: "Callable[[TraineeContext], object]") -> None:
    """Open as a trainee, who is added if new and asked for their PIN if they have one."""
    clean_name(name)  # Only a check: a stored name may hold characters that cleaning drops.

    def first(app: "AppContext") -> None:
        from trainer.records import Records
        from ui.start.welcome import admit
        from ui.trainee.area import open_trainee_area

        # This connection waits longer for a write lock than the window's does.
        with Records(folder) as records:
            trainee = records.trainees.find_or_add(name)
        admit(app, trainee, lambda: then(open_trainee_area(app, trainee)))

    open_app(folder, first)
