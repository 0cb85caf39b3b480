import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from tests.support import AWKWARD_NAMES, practise, raw_database, stored
from tests.ui.user import Key
from ui.launch import startup
from ui.trainee.area import open_trainee_area


def test_a_new_user_types_a_name_and_picks_a_house_and_a_drill(user, folder):
    user.app.navigator.show_welcome()
    user.enter("Ana Novak")
    user.screen.page.house.setFocus()
    user.press("h")
    user.settle()
    assert "Follow the box" not in user.buttons()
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
    assert user.screen.page.house.currentText() == "Hole Card 6:5"


def test_a_name_is_picked_from_the_list_or_added(user, records, ana):
    user.app.navigator.show_welcome()
    user.enter("")
    assert user.reads("Type a name.")
    user.type("an")
    assert {"Continue as Ana", "No, add an as a new trainee"} <= set(user.buttons())
    user.enter("")
    assert records.trainees.all() == [ana]
    assert user.reads("Practise")


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_stays_text(user, name):
    user.app.navigator.show_welcome()
    user.enter(name)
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
    user.settle()
    assert user.screen.page.tiles["payout"].accuracy.text() == "75% right"
    user.click("My progress")
    page = user.screen.page
    assert [figure.value.text() for figure in page.figures] == ["5", "80%", "3.0 s", "14 s"]
    assert [value for _, value in page.charts.accuracy.series.points] == [75, 100]
    assert [value for _, value in page.charts.speed.series.points] == [3, 2]
    page.tabs.setCurrentWidget(page.misses)
    page.misses.setFocus()
    user.press(Key.Key_Return)
    assert user.reads("✕")


def test_the_rules_page_marks_what_is_unconfirmed(user, ana):
    open_trainee_area(user.app, ana)
    user.click("House rules")
    lines = user.screen.page.text.toPlainText().splitlines()
    assert "A blackjack pays 3:2." in lines
    assert "to be confirmed" in next(line for line in lines if "6 decks" in line)
    assert any(line.startswith("Push.") for line in lines)


@pytest.mark.parametrize("size", [(1280, 720), (1024, 576), (1920, 1080), (3840, 2160)])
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
