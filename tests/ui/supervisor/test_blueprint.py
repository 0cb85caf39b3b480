import shutil
import subprocess

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from drills.registry import DRILLS
from tests.ui.user import Key
from trainer.blueprints.blueprint import ExamSection, adapt, default_blueprint
from trainer.houses.catalogue import find_house
from trainer.records.preferences import THIS_PC
from trainer.site.blueprints import site_blueprints
from ui.pdf.blueprint import write_blueprint_sheet
from ui.supervisor.area import open_supervisor_area
from ui.supervisor.blueprint.controller import WAS_SUGGESTED, suggest_the_adaptive_exam
from ui.supervisor.blueprint.page import BlueprintPage

DEFAULT = default_blueprint(DRILLS)
CTRL = Qt.KeyboardModifier.ControlModifier


def editor(user, blueprint=DEFAULT, house="trilux", left_out=()):
    page = BlueprintPage(DRILLS, find_house(house), left_out)
    page.show_exams([blueprint], None)
    user.open_page(page)
    page.tabs.setCurrentIndex(1)
    page.sections.setFocus()
    saved = []
    page.saved.connect(saved.append)
    return page, saved


def fill(user, field, text):
    field.setFocus()
    field.selectAll()
    user.type(text)


def test_the_default_shows_its_marks_and_chances_without_scrolling(user):
    page, _ = editor(user)
    assert all(
        map(
            user.reads,
            (
                "57 correct answers out of 60",
                "1.5%",
                "13.5%",
                "64.0%",
                "96.4%",
                "95.3%",
            ),
        )
    )
    assert not page.has_unsaved_changes
    assert user.screen.findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_the_keyboard_alone_edits_and_saves(user):
    page, saved = editor(user)
    user.press(Key.Key_Down)
    for _ in range(3):
        user.press(Key.Key_Tab)
    user.type("<b>Calls  & more ")
    user.press(Key.Key_Tab)
    user.type("20")
    for key in (Key.Key_Tab, Key.Key_Down, Key.Key_Space):
        user.press(key)
    user.press(Key.Key_Tab, CTRL)
    fill(user, page.rules.numbers["minutes"], "18")
    assert user.reads("67 correct answers out of 70")
    assert page.has_unsaved_changes
    user.press("s", CTRL)
    [blueprint] = saved
    title, skills, questions, _ = blueprint.sections[1]
    assert (title, questions, blueprint.minutes) == ("<b>Calls & more", 20, 18)
    assert set(DEFAULT.sections[1].skills) - set(skills) == {"soft-16-18"}
    assert not page.has_unsaved_changes
    page.say_not_saved("The disk is full.")
    assert user.reads("The disk is full.")
    assert page.has_unsaved_changes


def test_a_new_section_cannot_be_saved_until_it_takes_a_skill(user):
    page, saved = editor(user)
    user.click("Add a section")
    user.type("Basics")
    assert user.reads('"Basics" has no skills.')
    user.click("Save")
    user.press("s", CTRL)
    assert not saved
    assert page.skills.ticks["hard-hand"].note == "Section: Payouts"
    user.click("Hard hands")
    user.click("Save")
    assert saved[0].sections[5] == ExamSection("Basics", ("hard-hand",), 10)
    assert "hard-hand" not in saved[0].sections[0].skills
    assert saved[0].sections[0].quotas == (("side-bet", 20),)


def test_the_last_section_stays_and_the_default_comes_back(user):
    page, _ = editor(user)
    for _ in range(5):
        user.click("Remove the section")
    assert [section.title for section in page.blueprint.sections] == [DRILLS["requests"].title]
    fill(user, page.rules.numbers["pass_percent"], "90")
    assert user.reads("9 correct answers out of 10")
    user.click("Use the standard settings")
    assert (page.title.text(), page.rules.numbers["pass_percent"].value()) == ("Payouts", 95)
    assert not page.has_unsaved_changes


def test_the_house_changes_what_is_shown_and_printed_but_not_what_is_saved(user, qtbot):
    page, saved = editor(user, house="hole-card", left_out=["soft-hand"])
    assert user.reads("not covered: Soft hands")
    assert page.skills.ticks["soft-hand"].note == "Left out at this site"
    assert page.skills.ticks["even-money"].note == "Not in this house"
    with qtbot.waitSignal(page.print_wanted) as wanted:
        user.click("Print or save…")
    assert [section.questions for section in wanted.args[0].sections] == [30, 12, 6, 12]
    user.click("Save")
    assert saved == [DEFAULT]


def test_an_exam_that_this_house_cannot_sit_is_not_saved(user):
    page, _ = editor(user, DEFAULT._replace(sections=DEFAULT.sections[3:4]), "hole-card")
    assert user.reads("No skill of this exam can be asked in Hole Card 6:5.")
    assert not page.save.isEnabled()


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
def test_the_sheet_reads_back(qapp, tmp_path):
    house, file = find_house("trilux"), tmp_path / "blueprint.pdf"
    write_blueprint_sheet(file, "A & B <i>", house, adapt(DEFAULT, DRILLS, house), DRILLS)
    output = subprocess.check_output(["pdftotext", "-layout", file, "-"], encoding="utf-8")
    text = " ".join(output.split())
    for words in (
        "A & B <i>",
        "57 correct answers out of 60",
        "Payouts 25 20",
        "95% 64.0% 95.3%",
        "Doubles",
    ):
        assert words in text
    assert "Surrender" not in text


def test_a_site_changes_to_the_adaptive_exam_and_keeps_a_second_one(user, school, records):
    open_supervisor_area(user.app, school.sam)
    user.click("Exam settings")
    page = user.screen.page
    assert user.reads("skills are not covered")
    page.rules.kind.setCurrentIndex(0)
    assert all(
        map(user.reads, ("0.9%", "49.7%", "99.2%", "205 questions in 52 min", "covers every skill"))
    )
    assert dict(page.rules.curve.points)[95] == pytest.approx(49.7, abs=0.01)
    user.click("Save")
    user.click("Add an exam…")
    user.enter("adaptive EXAM")
    assert user.reads("already has the name")
    user.fill(name="<b>Recheck")
    user.click("Make it the default")
    assert [each.label for each in site_blueprints(records, DRILLS)] == [
        "<b>Recheck",
        "Adaptive exam",
    ]
    page.exam.setCurrentIndex(1)
    user.click("Remove the exam…")
    user.enter("")
    assert [each.label for each in site_blueprints(records, DRILLS)] == ["<b>Recheck"]


def test_an_older_site_is_told_of_the_adaptive_exam_once(user, school, records):
    records.preferences.set(THIS_PC, WAS_SUGGESTED, False)
    context = open_supervisor_area(user.app, school.sam)
    user.waits_to_read("There is a new, adaptive exam")
    user.settle()
    user.window.notice.hide()
    suggest_the_adaptive_exam(context)
    user.settle()
    assert not user.reads("adaptive exam")
    assert not site_blueprints(records, DRILLS)[0].adaptive
