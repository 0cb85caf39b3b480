from itertools import chain

import pytest

from tests.support import practise
from tests.ui.pdf.reading import pdf_pages, pdf_text
from tests.ui.user import Key
from trainer.reports.scope import Scope
from ui.pdf.report_files import write_report_file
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
    return [page.map.lines[row].trainee.name for row in page.map.shown_rows]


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
    assert user.reads("Dealer: 40 of 80 correct.")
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
    user.click("Set the goal")
    user.press(Key.Key_Escape)
    user.click("Courses")
    assert [each.trainee.label for each in user.screen.page.things] == ["<b>Bo (2)"]
    user.click("Edit…")
    user.fill(percent="90")
    open_trainee_area(user.app, records.trainees.named("2"))
    user.settle()
    user.waits_to_read("200 questions by 9 Mar, with 90% correct")
    assert user.reads("80 of 200 answered, 50% correct")


@pytest.mark.parametrize(
    ("kind", "ending"), [(0, ".pdf"), (1, ".xlsx"), (2, ".csv"), (3, " (all answers).csv")]
)
def test_each_export(user, page, tmp_path, monkeypatch, kind, ending):
    monkeypatch.setattr(file_dialogs, "where_to_save", lambda window, name: tmp_path / name)
    user.click("Report…")
    user.screen.fields["kind"].widget.setCurrentIndex(kind)
    (user.save_as_pdf if ending == ".pdf" else user.click)("Continue")
    assert user.reads("is saved")
    assert (tmp_path / f"Class report 2026-03-02{ending}").stat().st_size > 300


def test_every_skill_can_be_seen_with_at_most_eight_across(page):
    views = skill_views(page.overview)
    assert max(map(len, page.overview.families.values())) > 8
    assert max(map(len, views.values())) <= 8
    assert list(chain(*views.values())) == list(chain(*page.overview.families.values()))


def test_the_class_pdf_has_24_people_and_a_legend_on_one_page(qapp, school, records, tmp_path):
    for number in range(24):
        practise(records, records.trainees.add(f"Dealer {number:02}"), [True], house="three-sevens")
    write_report_file(tmp_path / "class.pdf", records, Scope(), None)
    page = next(each for each in pdf_pages(tmp_path / "class.pdf") if "95% or more" in each)
    assert [number for number in range(24) if f"Dealer {number:02}" not in page] == []


def test_a_record_leaves_out_skills_that_were_not_practised(user, page, records, tmp_path):
    write_report_file(tmp_path / "ana.pdf", records, Scope(), records.trainees.named("Ana"))
    text = pdf_text(tmp_path / "ana.pdf")
    assert ("Hard 16 and 17" in text, "Minimum insurance" in text) == (True, False)
