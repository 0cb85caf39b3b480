"""Qt without a window, for the commands that write PDFs."""

import sys

from trainer.base.errors import Refused
from ui.widgets.display import QT_LIBRARIES, library_fault


def ensure_qt() -> None:
    """Call on the main thread, before importing any module that draws."""
    if sys.platform == "linux" and (fault := library_fault(QT_LIBRARIES)):
        raise Refused(fault)
    from PySide6.QtWidgets import QApplication

    if QApplication.instance() is None:
        # Elsewhere the offscreen platform has no fonts, and the native one needs no display.
        platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
        # With only a QGuiApplication, a widget made later would abort the process.
        QApplication(["dealer-trainer", *platform])
