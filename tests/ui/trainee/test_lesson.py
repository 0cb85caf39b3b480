import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QLabel

from drills.registry import DRILLS
from tests.random_houses import large_chip_house
from tests.sweeps import sweep_of
from tests.ui.user import KEYPAD, Key
from trainer.houses.catalogue import find_house
from trainer.questions.lessons import lesson_for
from ui.trainee.practice.lesson_screen import LessonScreen
from ui.widgets import guard
from ui.widgets.text import fitting_font

HOUSES = {name: find_house(name) for name in ("trilux", "three-sevens", "hole-card")} | {
    "large chips": large_chip_house("IDR", 5000, blackjack={"pays": "3:2"})
}


def lessons(name):
    house = HOUSES[name]
    skills = [(drill, skill) for drill in DRILLS.values() for skill in drill.skills_for(house)]
    return (lesson_for(*each, house) for each in sweep_of(skills, list(HOUSES).index(name)))


@pytest.fixture
def closings(user):
    """A lesson is on show, and this lists each time that it asks to close."""
    screen, closings = LessonScreen(next(lessons("trilux")), "Try a question"), []
    screen.closed.connect(lambda: closings.append(True))
    user.app.navigator.push(screen)
    user.settle()
    return closings


def test_it_shows_the_lines_and_the_worked_example(user, closings):
    lesson = user.screen.lesson
    sums = [step.sum for step in lesson.working]
    shown = (lesson.title, *lesson.lines, lesson.example.framing.prompt, lesson.answer, *sums)
    assert [words for words in shown if not user.reads(words)] == []
    assert user.screen.table.scene.figures


@pytest.mark.parametrize(
    "press",
    [
        (Key.Key_Space,),
        (Key.Key_Return,),
        (Key.Key_Enter, KEYPAD),
        (Key.Key_Slash, KEYPAD),
        (Key.Key_F1,),
        (Key.Key_Escape,),
    ],
)
def test_a_key_closes_it_unless_held_or_too_soon(user, closings, monkeypatch, press):
    user.hold(press[0])
    monkeypatch.setattr(guard, "GUARD_SECONDS", 3600)
    user.press(*press)
    assert not closings
    monkeypatch.setattr(guard, "GUARD_SECONDS", 0)
    user.press(*press)
    assert len(closings) == 1


def test_its_button_closes_it_and_typing_does_not(user, closings):
    user.type("25t")
    assert not closings
    user.click("Try a question")
    assert len(closings) == 1


def is_clipped(label, window):
    font = fitting_font(label.font(), label.rect(), label.text(), wraps=label.wordWrap())
    placed = QRect(label.mapTo(window, QPoint()), label.size())
    is_in_view = window.rect().contains(placed) and label.visibleRegion() == label.rect()
    return not is_in_view or font is None


@pytest.mark.parametrize("size", [(1280, 720), (910, 512)])
@pytest.mark.parametrize("house", HOUSES)
def test_nothing_is_clipped(user, app, window, house, size):
    window.resize(*size)
    for lesson in lessons(house):
        app.navigator.start_over(LessonScreen(lesson, "Back"))
        user.settle()
        labels = user.screen.findChildren(QLabel)
        assert [each.text() for each in labels if is_clipped(each, window)] == []
        assert user.screen.size().toTuple() == size
        assert user.screen.table.height() > size[1] / 2
