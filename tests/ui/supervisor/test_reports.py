from itertools import chain

import pytest

from tests.support import practise
from tests.ui.user import Key
from ui.supervisor.area import open_supervisor_area
from ui.supervisor.reports.heat_map import skill_views
from ui.trainee.area import open_trainee_area
from ui.widgets import file_dialogs


@pytest.fixture
def page(user, records, school):
    ana, bo = records.trainees.add("Ana", "1", "May"), records.trainees.add("<b>Bo", "2", "June")
    practise(records, ana, [True] * 60, house="three-sevens", drill="dealer-call")
    practise(records, bo, [False, True] * 40, house="three-sevens", drill="dealer-call")
    context = open_supervisor_area(user.app, school.sam)
    user.settle()
    return context.shell.page


def names(page):
    return [line.trainee.name for line in page.map.lines]


def go_to(page, user, title):
    model = page.map.model()
    titles = [
        model.headerData(at, page.map.horizontalHeader().orientation())
        for at in range(model.columnCount())
    ]
    page.map.setFocus()
    page.map.setCurrentIndex(
        model.index(0, next(at for at, each in enumerate(titles) if each.startswith(title)))
    )


def test_the_overview_puts_the_needy_first_and_sorts_searches_and_filters(user, page):
    assert names(page) == ["<b>Bo", "Ana"]
    go_to(page, user, "Answers")
    user.press("s")
    assert names(page) == ["Ana", "<b>Bo"]
    page.search.setFocus()
    user.type("AN")
    assert names(page) == ["Ana"]
    page.search.clear()
    page.group.setFocus()
    user.press("j")
    user.settle()
    assert names(page) == ["<b>Bo"]


def test_a_cell_opens_its_answers_and_an_answer_its_table(user, page):
    go_to(page, user, "Dealer")
    assert user.reads("Dealer: 40 of 80 right.")
    user.enter("")
    assert user.reads("<b>Bo (2): Dealer")
    user.enter("")
    assert user.reads("Does the dealer draw or stand?")
    assert user.reads("✕")


def test_a_trainees_page_takes_a_note_and_a_goal_that_reaches_their_home(user, page, records):
    go_to(page, user, "Trainee")
    user.enter("")
    assert user.reads("Needs help")
    user.click("Add a note…")
    user.fill(note="Rushes soft hands")
    user.settle()
    assert [note.text for note in user.screen.personal.notes] == ["Rushes soft hands"]
    user.click("Set a goal…")
    user.click("Set it")
    user.press(Key.Key_Escape)
    user.click("Goals")
    assert [each.whose for each in user.screen.page.things] == ["<b>Bo (2)"]
    open_trainee_area(user.app, records.trainees.named("2"))
    user.settle()
    user.waits_to_read("Your goal: 200 questions of any drill at 95%, by 9 Mar")
    assert user.reads("80 of 200, 50% right")


@pytest.mark.parametrize(
    ("kind", "ending"), [(0, ".pdf"), (1, ".xlsx"), (2, ".csv"), (3, ", every answer.csv")]
)
def test_each_export(user, page, tmp_path, monkeypatch, kind, ending):
    monkeypatch.setattr(file_dialogs, "where_to_save", lambda window, name: tmp_path / name)
    user.click("Export…")
    user.screen.fields["kind"].widget.setCurrentIndex(kind)
    user.enter("")
    assert user.reads("Saved")
    assert (tmp_path / f"Class report 2026-03-02{ending}").stat().st_size > 300


def test_every_skill_can_be_seen_with_at_most_eight_across(page):
    views = skill_views(page.overview)
    assert max(map(len, page.overview.families.values())) > 8
    assert max(map(len, views.values())) <= 8
    assert list(chain(*views.values())) == list(chain(*page.overview.families.values()))
