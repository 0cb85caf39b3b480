from PySide6.QtCore import Qt

from drills.course import DEFAULT_COURSE
from drills.registry import DRILLS
from tests.school import School
from tests.support import practise, stored
from tests.ui.user import Key
from trainer.course.site_courses import site_courses
from trainer.course.take_home import write_take_home
from trainer.records import Records
from ui.supervisor.area import open_supervisor_area
from ui.trainee.area import open_trainee_area
from ui.trainee.practice.lesson_screen import LessonScreen
from ui.widgets import file_dialogs

CONTROL = Qt.KeyboardModifier.ControlModifier


def test_a_first_start_asks_two_questions_tours_the_table_and_is_not_repeated(user):
    user.app.navigator.show_welcome()
    user.enter("Ana")
    user.press("r")
    user.screen.fields["has dealt"].widget.setCurrentIndex(1)
    user.enter("")
    assert user.screen.table.scene.table.house.name == "Red Canyon"
    for number in range(1, 5):
        assert user.reads(f"{number} of 4")
        user.enter("")
    assert user.reads("This test is for people who have dealt before")
    user.app.navigator.show_welcome()
    user.enter("Ana")
    assert user.reads("Unit 1 of 12")


def test_someone_who_has_practised_gets_no_introduction(user, records, ana):
    practise(records, ana, [True])
    user.app.navigator.show_trainee(ana)
    user.settle()
    assert "Continue" in user.buttons()


def test_enter_alone_finishes_a_unit_and_starts_the_next(user, ana):
    open_trainee_area(user.app, ana)
    user.settle()
    while not user.reads("Well done"):
        screen = user.screen
        if not hasattr(screen, "run"):
            user.enter("")
        elif screen.mark is None:
            user.answer(screen.run.question.key)
        else:
            screen.go_on()
    assert user.reads("Next: Read chips and give change")
    user.enter("")
    assert user.screen.lesson.example.drill.name == "chips"


def test_any_unit_can_be_started(user, ana):
    open_trainee_area(user.app, ana)
    user.settle()
    user.click("Deal 1 shoe and call every total")
    assert user.screen.run.chosen.calls_totals


def test_a_drill_is_one_key_away_and_offers_its_lesson_until_it_is_tried(user, ana):
    open_trainee_area(user.app, ana)
    user.press("2")
    assert user.reads("This drill is new to you")
    user.press(Key.Key_F1)
    assert isinstance(user.screen, LessonScreen)
    user.press(Key.Key_Space)
    user.answer(user.screen.run.question.key)
    open_trainee_area(user.app, ana)
    user.press("2")
    assert not user.reads("This drill is new to you")


def test_a_supervisor_makes_a_course_that_the_group_then_follows(user, school, records):
    trainee = records.trainees.add("Ana", None, "<b>Spring")
    open_supervisor_area(user.app, school.sam).shell.visit("courses")
    user.click("New course…")
    user.enter("")
    user.press(Key.Key_Delete)
    user.press(Key.Key_Down, CONTROL)
    user.click("Add a unit…")
    user.screen.fields["unit"].widget.setCurrentIndex(3)
    user.enter("")
    user.fill(amount="90")
    user.click("Save")
    [course] = site_courses(records, DEFAULT_COURSE)
    assert [unit.id for unit in course.units[:3]] == ["dealer", "chips", "minutes-90"]
    assert (course.group, course.weeks) == ("<b>Spring", 6)
    assert [line.schedule.label for line in user.screen.page.things] == ["On schedule"]
    open_trainee_area(user.app, trainee)
    user.settle()
    assert (user.reads("Unit 1 of 12"), user.reads("Due 12 Apr")) == (True, True)


def test_a_take_home_file_is_opened_and_its_results_are_sent_and_imported(
    user, records, tmp_path, clock, monkeypatch
):
    with Records(tmp_path / "site", clock) as site:
        school, taken = School(site), tmp_path / "Ana.take-home"
        write_take_home(taken, site, DRILLS, DEFAULT_COURSE, site.trainees.add("Ana", "7"))
    monkeypatch.setattr(file_dialogs, "file_to_open", lambda *_: taken)
    monkeypatch.setattr(file_dialogs, "where_to_save", lambda _, name: tmp_path / name)
    user.app.navigator.show_welcome()
    user.click("Open a take-home file")
    user.press(Key.Key_Escape)
    practise(records, records.trainees.named("Ana"), [True, False])
    user.click("Send my results…")
    taken = tmp_path / "Ana 2026-03-02.home-results"
    user.app.open_sample(tmp_path / "site")
    open_supervisor_area(user.app, School.at(user.app.records).sam).shell.visit("courses")
    user.click("Import results from home…")
    assert user.reads("This file is from Ana (7). It has 2 new answers")
    user.click("Import")
    assert [row["mode"] for row in stored(school.records.folder)] == ["home"] * 2
