import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from tests.ui.user import User
from ui import app
from ui.screens import practice
from ui.widgets import guard
from ui.window import Window


@pytest.fixture
def window(qtbot, records):
    app.application()
    shown = Window(records)
    with qtbot.waitActive(shown):
        shown.show()
        shown.activateWindow()
    yield shown
    shown.release()
    shown.hide()
    shown.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def user(qtbot, window, monkeypatch):
    """Someone at the window. Pauses are cut short unless a test puts them back."""
    monkeypatch.setattr(guard, "GUARD_SECONDS", 0)
    monkeypatch.setattr(practice, "RIGHT_ANSWER_MS", 1)
    return User(qtbot, window)
