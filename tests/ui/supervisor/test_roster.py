import pytest
from openpyxl import Workbook
from PySide6.QtCore import Qt

from ui.supervisor.area import open_supervisor_area
from ui.widgets import file_dialogs, guard


@pytest.fixture
def visit(user, school):
    def open_page():
        context = open_supervisor_area(user.app, school.sam)
        context.shell.visit("trainees")
        user.settle()
        return context.shell.page

    return open_page


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(file_dialogs, "file_to_open", lambda *_: tmp_path / "class.csv")
    return tmp_path / "class.csv"


def shown_things(page):
    return [page.things[row] for row in page.view.shown_rows]


def shown(user):
    return [(each.label, each.group, each.state) for each in shown_things(user.screen.page)]


def test_add_edit_archive_and_bring_back(user, visit):
    visit()
    user.click("Add a trainee…")
    user.fill(name="<s>Ann", staff_id="007", group="Days")
    user.click("Edit…")
    user.fill(name="A & B")
    user.click("Archive")
    assert shown(user) == [("A & B (007)", "Days", "Archived")]
    assert not user.buttons()["Start an exam…"].isEnabled()
    user.app.navigator.show_welcome()
    user.enter("a & b")
    assert user.reads("is archived")
    visit()
    user.click("Make active")
    assert shown(user) == [("A & B (007)", "Days", "Active")]


def test_paste_search_and_group_several(user, visit):
    visit()
    user.click("Paste a list…")
    user.screen.fields["names"].widget.setPlainText("Zoë Lee\nBo Lee\n\nCy Ng")
    user.click("Preview")
    assert user.reads("New: 3")
    user.click("Import")
    user.type("lee")
    user.click("Set group…")
    user.click("Tick all shown")
    user.fill(ids="ng")
    assert user.reads("Ticked: 2 of 3")
    user.fill(group="Nights")
    assert shown(user) == [("Bo Lee", "Nights", "Active"), ("Zoë Lee", "Nights", "Active")]


def test_the_preview_changes_a_guessed_encoding(user, visit, file):
    file.write_bytes("Name;ID\nSøren;007\n".encode("mac-roman"))
    visit()
    user.click("Import a file…")
    assert user.reads("guessed the encoding")
    user.screen.encoding.setCurrentText("Western, older Macs (MacRoman)")
    user.settle()
    user.click("Import")
    assert shown(user) == [("Søren (007)", None, "Active")]


def test_a_bad_row_stops_the_import(user, visit, file):
    file.write_text("Name,ID\nAnn,1\n,2\n")
    visit()
    user.click("Import a file…")
    assert user.reads("Rows with errors: 1")
    assert not user.buttons()["Import"].isEnabled()
    user.click("Cancel")
    assert shown(user) == []


def test_columns_headings_and_rows_are_chosen_in_the_preview(user, visit, file):
    file.write_text("Navn;Nummer\nAnn Lee;1\nBo Ng;2\nCy Fox;3\n")
    visit()
    user.click("Import a file…")
    assert user.reads("Choose the column with the names")
    for chooser, label in zip(user.screen.grid.choosers, ("Name", "Staff ID"), strict=True):
        chooser.setCurrentText(label)
        user.settle()
    user.click("These are the headings")
    user.screen.grid.view.choose_row(2)
    user.click("Leave out this row")
    assert user.reads("New: 2")
    user.click("Put this row back")
    user.click("Import")
    assert [label for label, *_ in shown(user)] == ["Ann Lee (1)", "Bo Ng (2)", "Cy Fox (3)"]
    user.click("Import a file…")
    assert user.reads("No change: 3")


def test_one_answer_can_settle_all_like_questions(user, visit, file, records):
    for name in ("Zoë Lee", "José Ng"):
        records.trainees.add(name)
    file.write_text("Name,ID\nZoe Lee,1\nJose Ng,2\n")
    visit()
    user.click("Import a file…")
    assert not user.buttons()["Import"].isEnabled()
    user.click("Do the same for all 2")
    user.click("The same person")
    user.click("Import")
    assert [label for label, *_ in shown(user)] == ["José Ng (2)", "Zoë Lee (1)"]


def test_a_column_is_chosen_for_its_own_sheet_only(user, visit, file):
    book = Workbook()
    book.active.append(["ID", "Name"])
    book.active.append(["A1", "Ann Lee"])
    book.create_sheet("Nights").append(["Bo Ng", "B2"])
    book.save(file)
    visit()
    user.click("Import a file…")
    user.screen.sheet.setCurrentIndex(1)
    user.click("Import this sheet")
    user.screen.grid.choosers[0].setCurrentText("Name")
    user.settle()
    user.click("There are no headings")
    user.click("Import")
    assert [label for label, *_ in shown(user)] == ["Ann Lee (A1)", "Bo Ng"]


def test_tab_reaches_the_answers_and_every_chooser(user, visit, file):
    file.write_text("Name,ID\nDay shift,\nAnn Lee,1\n")
    visit()
    user.click("Import a file…")
    reached, screen = [], user.screen
    for _ in range(8):
        user.press(Qt.Key.Key_Tab)
        reached.append(user.window.focusWidget())
    assert reached[1] is user.buttons()["This is a person"]
    assert {screen.heading_row, *screen.grid.choosers} < set(reached)


def test_a_double_click_answers_one_question(user, visit, file, monkeypatch):
    file.write_text("Name,ID\nDay shift,\nAnn Lee,1\nNight shift,\nBo Ng,2\n")
    visit()
    user.click("Import a file…")
    button = user.buttons()["This is a person"]
    button.click()
    user.settle()
    monkeypatch.setattr(guard, "GUARD_SECONDS", 60)
    button.click()
    user.settle()
    assert user.reads("Questions: 1")


def test_join_and_erase(user, visit, records, ana):
    records.trainees.add("Anna", "007")
    visit()
    user.click("Merge profiles…")
    user.type("Anna")
    user.click("Merge profiles")
    assert shown(user) == [("Ana (007)", None, "Active")]
    user.click("Delete personal data…")
    user.click("Delete personal data")
    assert user.reads("Tick the box")
    user.screen.fields["sure"].widget.click()
    user.click("Delete personal data")
    assert shown(user) == [(f"Leaver {ana.id[:6]}", None, "Deleted")]


@pytest.mark.parametrize("size", [(1280, 720), (910, 512)])
def test_five_hundred_fit(user, visit, records, size):
    with records.transaction():
        for number in range(500):
            records.trainees.add(f"Trainee {number} " + "W" * 80, str(number))
    user.window.resize(*size)
    page = visit()
    assert len(page.things) == 500
    assert page.size() == page.parentWidget().size()
    assert (
        user.buttons()["Delete personal data…"].width()
        >= user.buttons()["Delete personal data…"].sizeHint().width()
    )
