import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from tests.ui.user import User
from ui.app.window import Window
from ui.launch import application
from ui.question import practice_screen
from ui.widgets import guard


@pytest.fixture
def window(qtbot, records):
    application.application()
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
    monkeypatch.setattr(practice_screen, "RIGHT_ANSWER_MS", 1)
    return User(qtbot, window)
