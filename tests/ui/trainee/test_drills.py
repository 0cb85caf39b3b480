import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QScrollArea

from drills.registry import DRILLS
from tests.ui.user import KEYPAD, NUM_LOCK_OFF, Key
from trainer.i18n.messages import Message
from trainer.practice.choices import Choices
from ui.trainee.area import open_trainee_area
from ui.trainee.drills.page import DrillsPage


def open_home(user, ana, count):
    """Shows `count` made-up drills, and returns them and the names of those that get started."""
    drills = {
        f"drill-{at}": DRILLS["payout"]._replace(
            name=f"drill-{at}",
            title_message=Message(f"Made-up drill {at}"),
            is_first_week=at % 3 == 0,
        )
        for at in range(1, count + 1)
    }
    page, started = DrillsPage(drills, Choices(user.app.records, ana)), []
    page.started.connect(started.append)
    user.open_page(page)
    return drills, started


@pytest.mark.parametrize("count", [1, 11, 40])
def test_any_number_of_drills_fits_across_and_can_be_started(user, ana, count):
    drills, started = open_home(user, ana, count)
    assert user.screen.findChild(QScrollArea).horizontalScrollBar().maximum() == 0
    for drill in drills.values():
        button = user.buttons()[drill.title]
        assert button.width() >= 140
        assert button.mapTo(user.window, QPoint(button.width(), 0)).x() <= user.window.width()
        user.click(drill.title)
    assert started == list(drills)


def test_the_first_nine_drills_have_number_keys_with_num_lock_on_or_off(user, ana):
    drills, started = open_home(user, ana, 12)
    for digit in "123456789":
        user.press(digit)
    for digit in "123456789":
        user.press(NUM_LOCK_OFF[digit], KEYPAD)
    assert started == list(drills)[:9] * 2


def test_a_drill_has_the_same_key_in_every_house(user, ana):
    area, started = open_trainee_area(user.app, ana), set()
    for index in range(area.house.count()):
        area.house.setCurrentIndex(index)
        user.press("6")
        started.add(user.screen.run.question.drill.name)
        user.press(Key.Key_Escape)
    assert started == {"requests"}
