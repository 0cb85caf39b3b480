import json

import pytest
from PySide6.QtCore import Qt

from drills.registry import DRILLS
from tests.support import stored
from tests.ui.pdf.reading import pdf_pages
from tests.ui.user import Key
from trainer.houses.catalogue import built_in_houses
from trainer.practice.set_codes import read_code
from trainer.questions.feedback import key_words
from trainer.questions.notation import write_question
from trainer.site.session import IDLE_MINUTES
from ui.classroom.controller import classroom_page
from ui.classroom.projector import ProjectorScreen
from ui.supervisor.area import open_supervisor_area
from ui.widgets import file_dialogs

HOUSES = [(house.name, house) for house in built_in_houses().values()]


@pytest.fixture
def joined():
    return []


@pytest.fixture
def page(user, joined):
    user.open_page(
        classroom_page(user.app, HOUSES, HOUSES[0][1], lambda *set_: joined.append(set_))
    )
    return user.screen.page


def test_a_typed_code_starts_the_set_that_the_command_prints(user, page, joined, run):
    page.house.setCurrentIndex(2)
    page.drill.setCurrentIndex(1)
    page.count.setCurrentIndex(0)
    user.enter(page.code.text().lower())
    [(questions, count)] = joined
    assert (questions.house, questions.drill, count) == (HOUSES[2][1], page.drill.value, 5)
    printed = run(*page.command.text().split()[1:], "--json").stdout.splitlines()
    asked = [write_question(questions.question(index)) for index in range(count)]
    assert list(map(json.loads, printed)) == asked


def test_a_slip_stays_to_be_put_right(user, page, joined):
    user.enter("2222 2223")
    assert user.reads("code is not valid")
    assert (page.join.code.text(), joined) == ("2222 2223", [])


@pytest.mark.parametrize("key", [Key.Key_Space, Key.Key_Return, Key.Key_Right, Key.Key_PageDown])
def test_the_projector_reveals_and_then_moves_on(user, page, folder, key):
    code = page.code.text()
    first = read_code(DRILLS, [], code).questions.question(0)
    user.click("Show on a projector")
    assert user.window.isFullScreen()
    assert user.reads(code)
    assert not user.screen.answer.text()
    user.press(key)
    user.hold(key)
    assert user.screen.answer.text() == key_words(first)
    assert user.reads(first.explanation.rule)
    user.press(key)
    assert user.reads("Question 2 of 20")
    assert not user.screen.answer.text()
    user.press(Key.Key_PageUp)
    assert user.screen.answer.text() == key_words(first)
    user.press(Key.Key_Escape)
    assert not user.window.isFullScreen()
    assert user.screen.page.code.text() == code
    assert not stored(folder)


def test_clicks_stop_at_the_last_answer(user, page):
    page.count.setCurrentIndex(0)
    user.window.showFullScreen()
    user.click("Show on a projector")
    for _ in range(12):
        user.qtbot.mouseClick(user.screen.table, Qt.MouseButton.LeftButton)
    assert user.reads("Question 5 of 5")
    assert user.reads("This is the last question")
    user.click("Leave")
    assert user.window.isFullScreen()


def test_projecting_keeps_a_supervisor_signed_in(user, school, clock):
    context = open_supervisor_area(user.app, school.sam)
    user.press(Key.Key_C, Qt.KeyboardModifier.AltModifier)
    user.click("Show on a projector")
    for _ in range(3):
        clock.jump(minutes=IDLE_MINUTES - 1)
        user.qtbot.keyClick(user.window.windowHandle(), Key.Key_Space)
        context.sign_out_if_idle()
    assert user.reads("Question 2 of 20")
    clock.jump(minutes=IDLE_MINUTES + 1)
    context.sign_out_if_idle()
    assert not isinstance(user.screen, ProjectorScreen)
    assert not user.window.isFullScreen()


def test_the_button_prints_the_set_with_its_code(user, page, tmp_path, monkeypatch):
    monkeypatch.setattr(file_dialogs, "where_to_save", lambda window, name: tmp_path / "set.pdf")
    page.count.setCurrentIndex(0)
    user.save_as_pdf("Print…")
    first, *_, key = pdf_pages(tmp_path / "set.pdf")
    assert page.code.text() in first
    assert "Answer key" in key
