import time
from functools import partial
from threading import Event

import pytest

from drills.registry import DRILLS
from tests.support import stored
from tests.ui.user import Key, User
from trainer.records import Records
from trainer.sample.fill import fill_sample
from ui.app.context import AppContext
from ui.frames.shell import Shell
from ui.launch.application import AppRoutes
from ui.start import sample
from ui.start.welcome_screen import WelcomeScreen

LOOK = "Try a sample class"
LEAVE = "Leave the sample"
MARK = "This is a sample class"
fill_small = partial(fill_sample, trainees=3, answers=40)


@pytest.fixture
def visitor(user, monkeypatch):
    monkeypatch.setattr(sample, "fill_sample", fill_small)
    user.app.navigator.show_welcome()
    yield user
    user.app.close()


def test_a_look_around_signs_in_and_leaves_the_real_records_empty(visitor, records, folder):
    assert not visitor.reads(MARK)
    visitor.click(LOOK)
    assert isinstance(visitor.screen, Shell)
    assert visitor.reads(MARK)
    assert "sample" in visitor.window.windowTitle()
    assert len(visitor.app.records.trainees.all()) == 3
    visitor.click("Sign out")
    assert visitor.reads("demo. Password: demo-password")
    assert LOOK not in visitor.buttons()
    visitor.click(LEAVE)
    assert visitor.app.records is records
    assert visitor.window.windowTitle() == "Dealer Trainer"
    assert not visitor.reads(MARK)
    visitor.enter("Ana")
    assert [each["name"] for each in stored(folder, "trainee_details")] == ["Ana"]
    assert stored(folder, "actions") == stored(folder) == []


def test_a_second_look_starts_afresh(visitor):
    visitor.click(LOOK)
    visitor.app.records.trainees.add("Added while looking")
    visitor.press(Key.Key_F8)
    visitor.settle()
    visitor.press(Key.Key_F4)
    visitor.settle()
    assert len(visitor.app.records.trainees.all()) == 3


@pytest.mark.parametrize("closes_window", [False, True])
def test_stopping_leaves_no_class(visitor, records, folder, monkeypatch, closes_window):
    def fill_once_stopped(*arguments, **options):
        pushed.wait(30)
        while not making.state.is_stopped:
            time.sleep(0.01)
        fill_small(*arguments, **options)

    pushed = Event()
    monkeypatch.setattr(sample, "fill_sample", fill_once_stopped)
    visitor.press(Key.Key_F4)
    making = visitor.screen
    pushed.set()
    if closes_window:
        assert visitor.window.close()
    else:
        visitor.click("Cancel")
        assert isinstance(visitor.screen, WelcomeScreen)
    assert visitor.app.records is records
    assert stored(folder / sample.SAMPLE_FOLDER, "trainees") == []


def test_real_records_in_the_samples_folder_are_kept(visitor, folder):
    with Records(folder / sample.SAMPLE_FOLDER) as other:
        other.trainees.add("Ana")
    visitor.click(LOOK)
    assert visitor.reads("already holds records")
    assert len(stored(folder / sample.SAMPLE_FOLDER, "trainees")) == 1


def test_the_offer_goes_once_there_is_a_trainee(user, ana):
    user.app.navigator.show_welcome()
    assert LOOK not in user.buttons()


def test_a_sample_opened_directly_is_marked(qtbot, records, folder):
    fill_small(folder, DRILLS)
    app = AppContext(records, AppRoutes)
    window = app.window
    qtbot.addWidget(window)
    app.navigator.show_welcome()
    window.show()
    user = User(qtbot, app)
    assert user.reads(MARK)
    assert user.reads("demo-password")
    assert "sample" in window.windowTitle()
    assert LEAVE not in user.buttons()
