"""Qt without a window, for the commands that write PDFs."""

import sys

from trainer.base.errors import Refused
from ui.widgets.display import QT_LIBRARIES, missing_packages


def ensure_qt() -> None:
    """Call on the main thread, before importing any module that draws."""
    _require_libraries()
    from PySide6.QtWidgets import QApplication

    if QApplication.instance() is None:
        # Elsewhere the offscreen platform has no fonts, and the native one needs no display.
        platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
        # With only a QGuiApplication, a widget made later would abort the process.
        QApplication(["dealer-trainer", *platform])


def _require_libraries() -> None:
    if sys.platform == "linux" and (packages := missing_packages(QT_LIBRARIES)):
        raise Refused(
            "Writing a PDF needs system libraries that are missing; on Debian or Ubuntu, "
            f'install them with "sudo apt-get install {" ".join(packages)}".'
        )
