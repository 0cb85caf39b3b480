import shutil
import subprocess

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from drills.registry import DRILLS
from tests.ui.user import Key
from trainer.blueprints.blueprint import ExamSection, adapt, default_blueprint
from trainer.houses.catalogue import find_house
from ui.pdf.blueprint import write_blueprint_sheet
from ui.supervisor.blueprint.page import BlueprintPage

DEFAULT = default_blueprint(DRILLS)
CTRL = Qt.KeyboardModifier.ControlModifier


def editor(user, blueprint=DEFAULT, house="trilux", left_out=()):
    page = BlueprintPage(blueprint, DRILLS, find_house(house), left_out)
    user.open_page(page)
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
    user.press("a", CTRL)
    user.type("18")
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
    fill(user, page.numbers["pass_percent"], "90")
    assert user.reads("9 correct answers out of 10")
    user.click("Use the default settings")
    assert (page.title.text(), page.numbers["pass_percent"].value()) == ("Payouts", 95)
    assert not page.has_unsaved_changes


def test_the_house_changes_what_is_shown_and_printed_but_not_what_is_saved(user, qtbot):
    page, saved = editor(user, house="hole-card", left_out=["soft-hand"])
    assert user.reads("Payouts: 24 of 30")
    assert user.reads('other sections: "Followers"')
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
