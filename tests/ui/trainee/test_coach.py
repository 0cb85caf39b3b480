import pytest

from tests.support import practise, stored, wrong_answer
from tests.ui.user import Key
from ui.question import practice_screen
from ui.trainee.area import open_trainee_area
from ui.trainee.practice.lesson_screen import LessonScreen


@pytest.fixture
def home(user, ana):
    open_trainee_area(user.app, ana).shell.visit("drills")
    user.settle()


def test_start_teaches_first_and_the_first_answer_counts_as_aided(user, home, folder):
    user.enter("")
    assert isinstance(user.screen, LessonScreen)
    user.press(Key.Key_Space)
    user.screen.entry.answered.emit(user.screen.run.question.key)
    assert [(row["mode"], row["aided"], row["interrupted"]) for row in stored(folder)] == [
        ("coach", 1, 0)
    ]


def test_one_skill_is_practised_from_my_progress_with_aids(user, home):
    user.click("My progress")
    levels = user.screen.page.levels
    titles = [levels.model().index(at, 1).data() for at in range(levels.model().rowCount())]
    levels.setFocus()
    levels.selectRow(titles.index("Soft hands"))
    user.enter("")
    user.press(Key.Key_Space)
    assert (user.screen.run.question.skill, user.screen.table.scene.figures) == ("soft-hand", True)


def test_f1_shows_the_lesson_after_any_answer(user, home, folder, monkeypatch):
    monkeypatch.setattr(practice_screen, "RIGHT_ANSWER_MS", 3_600_000)
    user.press("1")
    screen = user.screen
    for entry in (wrong_answer, lambda question: question.key):
        user.answer(entry(screen.run.question))
        user.press(Key.Key_F1)
        assert isinstance(user.screen, LessonScreen)
        user.press(Key.Key_Escape)
        user.press(Key.Key_Space)
    assert user.reads("Question 3 of 20")
    user.press(Key.Key_F1)
    user.press(Key.Key_Escape)
    user.answer(screen.run.question.key)
    assert [row["aided"] for row in stored(folder)] == [0, 0, 1]


def test_a_pause_hides_the_table_and_the_timer_can_be_hidden(user, home, clock):
    user.press("1")
    screen = user.screen
    clock.wait(3, screen.tick)
    assert screen.status.text().endswith("3 s")
    user.press(Key.Key_F2)
    assert not screen.table.isVisible()
    clock.wait(30, screen.tick)
    user.enter("")
    screen.tick()
    assert screen.status.text().endswith("3 s")
    user.press(Key.Key_F3)
    user.press(Key.Key_Escape)
    user.settle()
    user.press("1")
    assert user.screen.status.text().endswith("Correct: 0")


def test_a_sprint_ends_by_itself_with_a_personal_best(user, home, clock):
    user.press("s")
    user.settle()
    user.enter("")
    screen = user.screen
    user.answer(screen.run.question.key)
    user.qtbot.waitUntil(lambda: screen.mark is None)
    clock.wait(60, screen.tick)
    assert user.reads("You scored 1 point. That is your best score.")


def test_recent_mistakes_and_the_placement_test(user, home, records, ana):
    user.click("My mistakes")
    assert user.reads("no recent mistakes")
    missed = practise(records, ana, [False]).questions.question(0).skill
    user.click("My mistakes")
    user.press(Key.Key_Space)
    assert user.screen.run.question.skill == missed
    user.press(Key.Key_Escape)
    user.click("Placement test")
    user.enter("")
    run = user.screen.run
    while not run.is_over:
        user.waits_to_read(f"Question {run.answered + 1} of")
        user.qtbot.waitUntil(lambda: user.screen.mark is None)
        user.answer(run.question.key)
    user.waits_to_read("The coach will skip those lessons")
