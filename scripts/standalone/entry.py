"""The entry point of both built programs."""

import io
import multiprocessing
import os
import sys
from contextlib import redirect_stderr, suppress
from pathlib import Path

from trainer.base.errors import Refused
from ui.cli import main


def restore_environment() -> None:
    """A viewer that the app opens must load the system's libraries, and not the bundle's."""
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    # The app starts itself again to read a workbook. That process must find the bundle's.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original


def fill_missing_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115


def main_without_a_console() -> None:
    """Nobody can read what is printed, so the reason for a failure is shown in a dialog."""
    complaint = io.StringIO()
    try:
        with redirect_stderr(complaint):
            main()
    except SystemExit as end:
        # Once the app has started, it shows its own.
        if end.code and complaint.getvalue() and "ui.launch.application" not in sys.modules:
            with suppress(Refused):
                _show(complaint.getvalue().strip())
        raise
    finally:
        sys.stderr.write(complaint.getvalue())


def _show(text: str) -> None:
    from ui.widgets.display import require_display

    require_display()
    from ui.launch.application import application
    from ui.widgets.dialogs import tell

    application()
    tell(None, "Dealer Trainer", text)


if __name__ == "__main__":
    restore_environment()
    fill_missing_streams()
    multiprocessing.freeze_support()
    if "windowed" in sys._xoptions:
        main_without_a_console()
    else:
        main()
