import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from tests.support import AWKWARD_NAMES, practise, question_set, raw_database, stored, wrong_answer
from tests.ui.user import Key
from ui.launch import startup
from ui.trainee.area import open_trainee_area
from ui.trainee.context import TraineeContext


def test_a_new_user_types_a_name_and_picks_a_house_and_a_drill(user, folder):
    user.app.navigator.show_welcome()
    user.enter("Ana Novak")
    user.click("Skip")
    user.click("Drills")
    user.screen.findChild(TraineeContext).house.setFocus()
    user.press("h")
    user.settle()
    assert "Followers" not in user.buttons()
    user.click("Draw or stand")
    user.press("d")
    [run], [version] = stored(folder, "runs"), stored(folder, "house_versions")
    assert (run["drill"], run["mode"], version["name"]) == (
        "dealer-call",
        "practice",
        "Hole Card 6:5",
    )
    user.app.navigator.show_welcome()
    user.enter("")
    assert user.reads("Ana Novak")
    assert user.screen.findChild(TraineeContext).house.currentText() == "Hole Card 6:5"


def test_a_name_is_picked_from_the_list_or_added(user, records, ana):
    user.app.navigator.show_welcome()
    user.enter("")
    assert user.reads("Type a name.")
    user.type("an")
    assert {"Continue as Ana", "Add an as a new trainee"} <= set(user.buttons())
    user.enter("")
    assert records.trainees.all() == [ana]
    assert user.reads("Welcome, Ana")


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_stays_text(user, name):
    user.app.navigator.show_welcome()
    user.enter(name)
    user.click("Skip")
    user.press("1")
    labels = [label for label in user.window.findChildren(QLabel) if name in label.text()]
    assert len(labels) == 2
    assert all(label.textFormat() is Qt.TextFormat.PlainText for label in labels)


def test_a_command_opens_as_a_released_name_with_an_invisible_character(
    user, records, ana, monkeypatch
):
    records.trainees.add("Other")
    with raw_database(records.folder) as db:
        db.execute("UPDATE trainee_details SET name = 'Ana\u200b' WHERE name = 'Other'")
    monkeypatch.setattr(startup, "open_app", lambda _, first: first(user.app))
    startup.open_app_as(records.folder, "Ana\u200b", lambda flow: None)
    user.settle()
    assert user.reads("Ana\u200b")


def test_progress_is_there_the_next_day(user, records, ana, clock):
    practise(records, ana, [True, True, True, False], seconds=3)
    clock.jump(days=1)
    practise(records, ana, [True], seconds=2, drill="insurance")
    open_trainee_area(user.app, ana)
    user.click("Drills")
    assert user.screen.page.tiles["payout"].accuracy.text() == "75% correct"
    user.click("My progress")
    page = user.screen.page
    assert [figure.value.text() for figure in page.figures] == ["5", "80%", "3.0 s", "14 s"]
    assert [value for _, value in page.charts.accuracy.series.points] == [75, 100]
    assert [value for _, value in page.charts.speed.series.points] == [3, 2]
    page.tabs.setCurrentIndex(3)
    page.misses.setFocus()
    user.press(Key.Key_Return)
    assert user.reads("✕")


def test_the_rules_page_marks_what_is_unconfirmed(user, ana):
    open_trainee_area(user.app, ana)
    user.click("House rules")
    lines = user.screen.page.text.toPlainText().splitlines()
    assert "A blackjack pays 3:2." in lines
    assert "The shoe has 6 decks.  ◆ To be confirmed" in lines


@pytest.mark.parametrize("size", [(1280, 720), (1024, 576), (3840, 2160)])
def test_every_page_fits_the_window_and_names_its_controls(user, records, ana, size):
    practise(records, ana, [True, False] * 5)
    user.window.resize(*size)
    open_trainee_area(user.app, ana)
    for page_id, button in user.screen.buttons.items():
        user.click(button.accessibleName())
        page = user.screen.page
        assert page.size() == page.parentWidget().size(), page_id
        tabbed = [
            each
            for each in page.findChildren(QWidget)
            if each.isVisible() and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]
        assert [
            each for each in tabbed if not (each.accessibleName() or each.parent().accessibleName())
        ] == []


@pytest.mark.parametrize("page", ["Deal a shoe", "Exam", "House rules"])
def test_the_house_can_be_changed_on_every_page(user, ana, page):
    area = open_trainee_area(user.app, ana)
    user.click(page)
    area.house.setCurrentText("Hole Card 6:5")
    user.settle()
    assert user.reads("Deal your second card face down" if page == "Deal a shoe" else "Hole Card")


def test_a_summary_leads_with_what_went_well_and_offers_the_weak_skill(user, ana):
    questions = question_set(drill="mixed")
    open_trainee_area(user.app, ana).open_set(questions, 3)
    for index in range(3):
        user.waits_to_read(f"Question {index + 1} of")
        user.qtbot.waitUntil(lambda: user.screen.mark is None)
        question = questions.question(index)
        user.answer(wrong_answer(question) if index == 2 else question.key)
    user.press(Key.Key_Space)
    assert "2 correct answers in a row" in user.screen.went_well.text()
    assert question.skill_title in user.screen.next_step.text()
    user.click("Practise this skill")
    user.press(Key.Key_Space)
    assert user.screen.run.question.skill == question.skill
