import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from tests.ui.user import User
from ui.app.context import AppContext
from ui.launch import application
from ui.launch.application import AppRoutes
from ui.question import practice_screen
from ui.widgets import guard


@pytest.fixture
def app(qtbot, records):
    application.application()
    opened = AppContext(records, AppRoutes)
    shown = opened.window
    with qtbot.waitActive(shown):
        shown.show()
        shown.activateWindow()
    yield opened
    opened.close()
    shown.hide()
    shown.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(app):
    return app.window


@pytest.fixture
def user(qtbot, app, monkeypatch):
    """Someone at the window. Pauses are cut short unless a test puts them back."""
    monkeypatch.setattr(guard, "GUARD_SECONDS", 0)
    monkeypatch.setattr(practice_screen, "RIGHT_ANSWER_MS", 1)
    return User(qtbot, app)
