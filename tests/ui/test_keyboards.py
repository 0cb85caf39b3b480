"""Each press has the scan code and the character that a real keyboard of that layout sends."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.support import question_set, stored
from ui.trainee.area import open_trainee_area
from ui.widgets.keyboard import _SCAN_CODE_OFFSET

PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
SCAN_CODES = {"1": 2, "6": 7, "8": 9, "Q": 16, "A": 30, "S": 31}


def press(user, place, character, modifiers=PLAIN):
    code = SCAN_CODES[place] + _SCAN_CODE_OFFSET
    for kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
        event = QKeyEvent(kind, ord(character.upper()), modifiers, code, 0, 0, character)
        event.setAccepted(kind == QEvent.Type.KeyPress)
        QApplication.sendEvent(user.window.focusWidget(), event)
    user.settle()


def start(user, ana, drill):
    open_trainee_area(user.app, ana).open_set(question_set(drill=drill), 5)
    user.settle()


def test_french_and_czech_digit_keys_type_digits_and_score_nothing(user, ana, folder):
    start(user, ana, "payout")
    press(user, "6", "-")
    press(user, "1", "+")
    press(user, "6", "ž")
    press(user, "6", "6", SHIFT)
    assert (user.screen.entry.amount.text(), stored(folder)) == ("6166", [])


def test_shift_and_8_is_still_a_push_on_an_english_keyboard(user, ana):
    start(user, ana, "payout")
    given = []
    user.screen.entry.answered.connect(given.append)
    press(user, "8", "*", SHIFT)
    assert [each.call for each in given] == ["push"]


@pytest.mark.parametrize(
    ("drill", "place", "character", "call"),
    [
        ("dealer-call", "S", "\N{CYRILLIC SMALL LETTER YERU}", "stand"),
        ("dealer-call", "S", "\N{GREEK SMALL LETTER SIGMA}", "stand"),
        ("requests", "Q", "a", "allow"),
    ],
)
def test_a_letter_goes_by_its_place_only_if_it_is_not_latin(
    user, ana, drill, place, character, call
):
    start(user, ana, drill)
    given = []
    user.screen.entry.answered.connect(given.append)
    press(user, place, character)
    assert [each.call for each in given] == [call]


def test_shortcuts_go_by_place_too(user, ana):
    area = open_trainee_area(user.app, ana)
    user.click("Drills")
    press(user, "S", "\N{CYRILLIC SMALL LETTER YERU}")
    assert user.reads("You have one minute")
    user.click("Cancel")
    press(user, "6", "-", Qt.KeyboardModifier.AltModifier)
    assert area.shell.page_id == "classroom"


def test_a_name_is_typed_in_its_own_letters(user):
    user.app.navigator.show_welcome()
    press(user, "S", "\N{CYRILLIC SMALL LETTER YERU}")
    press(user, "6", "-")
    assert user.screen.name.text() == "\N{CYRILLIC SMALL LETTER YERU}-"
