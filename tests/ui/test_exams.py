import json
import shutil

import pytest
from PySide6.QtCore import Qt

from drills.registry import DRILLS
from tests.school import PASSWORD, School, finish, finish_part, give, one_in_each_section
from tests.support import stored, write_lock, wrong_answer
from tests.ui.pdf.reading import decode_qr, pdf_pages, pdf_text
from tests.ui.user import Key
from trainer.exams.attempts import all_attempts
from trainer.exams.disputes import contest, disputes, rule
from trainer.exams.invigilation import why_too_soon
from trainer.exams.verification import verify
from trainer.houses.catalogue import find_house
from trainer.questions.notation import read_answer
from trainer.site.blueprints import site_blueprint
from trainer.site.pins import set_pin
from ui.exam import sitting_screen
from ui.frames.shell import Shell
from ui.supervisor.area import open_supervisor_area
from ui.trainee.area import open_trainee_area
from ui.widgets import file_dialogs

needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler")


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.setattr(file_dialogs, "where_to_save", lambda window, name: tmp_path / name)
    return tmp_path


def sign_in(user):
    user.app.navigator.show_welcome()
    user.click("Supervisor sign-in")
    user.enter(PASSWORD)
    user.click("Exams")


def hand_over(user):
    user.click("Exams")
    user.click("Start an exam…")
    user.enter("")
    assert user.reads("Choose a name from the list.")
    user.type("ana")
    user.click("Start the exam")
    assert not user.window.findChildren(Shell)
    user.enter("")
    for number in (1, 2, 3):
        user.waits_to_read(f"Warm-up question {number} of 3")
        user.answer(user.screen.run.question.key)
    user.waits_to_read("The warm-up is finished")
    user.enter("")
    return user.screen.sitting


def answer_all(user, sitting, wrong=()):
    while not sitting.is_finished:
        if sitting.is_between_parts:
            user.press(Key.Key_Space)
        while position := sitting.position:
            question = sitting.question(position)
            assert not any(user.reads(words) for words in ("✓", "✕"))
            user.answer(wrong_answer(question) if position in wrong else question.key)
            assert sitting.position != position
        user.enter("")


@needs_poppler
def test_from_an_empty_folder_to_a_verified_pdf(user, records, ana, folder, saved):
    user.app.navigator.show_welcome()
    user.press(Key.Key_F2)
    user.fill(site="Riverside", name="Sam", password=PASSWORD, again="a slip")
    assert user.reads("differ")
    user.fill(again=PASSWORD)
    user.save_as_pdf("Print or save…")
    assert "Sam" in pdf_text(saved / "Recovery code of Sam.pdf")
    user.click("I have kept the code")
    user.press(Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    user.settle()
    sitting = hand_over(user)
    assert stored(folder) == []
    answer_all(user, sitting, wrong=[3])
    assert user.reads("Passed: 84 of 85")
    user.press(Key.Key_Escape)
    sign_in(user)
    user.click("Table tests")
    user.click("Record a table test…")
    user.type("ana")
    user.click("Continue")
    user.fill(assessor="Lee", rank="Pit boss")
    assert user.reads("Choose the result")
    user.screen.fields["passed"].widget.setCurrentIndex(1)
    user.click("Save")
    user.click("Register")
    user.click("Do the next step…")
    user.click("Sign off")
    user.click("Save as PDF…")
    pdf = saved / "Certificate of Ana.pdf"
    assert all(
        words in pdf_text(pdf) for words in ("Riverside", "84 of 85", "Adaptive exam", "Pit boss")
    )
    code = decode_qr(pdf)
    assert verify(code, records, records.clock.today()).status == "valid"
    user.click("Sign out")
    user.press(Key.Key_F3)
    user.enter(code)
    assert user.reads("Valid until 2 Mar 2027")


def test_a_fail_by_one_answer_and_its_dispute(user, school, ana):
    sign_in(user)
    sitting = hand_over(user)
    answer_all(user, sitting, wrong=one_in_each_section(sitting, 4))
    assert user.reads("Not passed: 56 of 60 (57 needed)")
    user.press("r")
    user.press("c")
    user.fill(reason="<b>The chips</b> were hidden")
    assert user.reads("Reason for the dispute: “<b>The chips</b> were hidden”")
    sign_in(user)
    assert not user.buttons()["Sign off…"].isEnabled()
    assert user.buttons()["Disputes"].count == 1
    user.click("Disputes")
    user.click("Look at the question")
    user.press("c")
    user.fill(note="So they were")
    user.click("Show the exam")
    assert user.reads("Passed: 57 of 60")
    assert user.reads("before the dispute: Not passed, 56 of 60 (57 needed)")


def test_skip_change_and_an_early_hand_in(user, school, ana):
    sign_in(user)
    sitting = hand_over(user)
    user.type("12")
    user.press(Key.Key_F3)
    user.answer(wrong_answer(sitting.question(2)))
    user.press(Key.Key_F1)
    user.press(Key.Key_F2)
    assert user.reads("Question 2 of 60")
    user.answer(sitting.question(2).key)
    user.press(Key.Key_Escape)
    user.enter("")
    assert user.reads("59 questions are not answered, and will count as wrong")
    user.press("h")
    assert user.reads("Not passed: 1 of 60")


def test_an_answer_as_time_runs_out_is_stored_once(user, school, ana, clock, folder):
    sign_in(user)
    sitting = hand_over(user)
    screen = user.screen
    clock.wait(15 * 60 - 0.5, screen.tick)
    assert user.reads("0:01")
    clock.wait(0.5)
    user.answer(sitting.question(1).key)
    screen.tick()
    assert user.reads("Not passed: 1 of 60")
    assert len(stored(folder)) == 1
    assert [link["kind"] for link in stored(folder, "sitting_links")].count("finished") == 1


def test_time_up_hands_in(user, school, ana, clock):
    sign_in(user)
    hand_over(user)
    clock.wait(15 * 60, user.screen.tick)
    assert user.reads("Time used: 15:00 of 15:00")


def test_a_search_that_matches_two_people_starts_no_exam(user, school, records):
    for name in ("Jan Bianchi", "Jan Novák", "Jan Novotny"):
        records.trainees.add(name)
    sign_in(user)
    user.click("Start an exam…")
    user.enter("Jan Nov")
    user.enter("")
    assert user.reads("Choose a name from the list.")
    user.enter("ak")
    assert user.reads("Exam for Jan Novák")


@pytest.mark.parametrize("after_the_warm_up", [False, True])
def test_an_exam_that_showed_no_question_is_cancelled_at_no_cost(
    user, school, ana, records, after_the_warm_up
):
    sign_in(user)
    user.click("Start an exam…")
    user.enter("Ana")
    if after_the_warm_up:
        user.enter("")
        user.press(Key.Key_Escape)
    user.click("Cancel the exam")
    assert all_attempts(records) == []
    assert why_too_soon(records, site_blueprint(records, DRILLS), ana.id) is None


def test_a_supervisor_resumes_after_a_crash(user, school, ana):
    sitting = school.start(ana)
    for _ in range(7):
        give(sitting)
    sign_in(user)
    user.click("Resume…")
    assert user.reads("Questions answered: 7.")
    user.click("Resume the exam")
    user.enter("")
    assert user.reads("Question 8 of 60")


def test_the_mock_command_asks_what_questions_prints(user, run, ana, records):
    printed = run(
        "questions",
        "--exam",
        "--house",
        "trilux",
        "--seed",
        9,
        "--json",
        "--adaptive",
        "--missed",
        "3,72",
    ).stdout
    open_trainee_area(user.app, ana).open_mock(find_house("trilux"), "9")
    user.settle()
    sitting = user.screen.sitting
    for position, asked in enumerate(map(json.loads, printed.splitlines()), 1):
        if position in (71, 86):
            user.press(Key.Key_Return)
            assert user.reads(f"Part {asked['part'] + 1}: 15 more questions")
            assert user.screen.table.isHidden()
            user.press(Key.Key_Space)
        assert user.reads(asked["prompt"])
        wrong = wrong_answer(sitting.question(position))
        user.answer(wrong if position in (3, 72) else read_answer(asked["answer"]))
    assert user.reads("Passed: 98 of 100")
    assert [each.is_mock for each in all_attempts(records)] == [True]


def test_a_trainee_sits_a_mock_and_sees_only_their_own(user, school, ana, records):
    finish(school.start(records.trainees.add("Bo")))
    open_trainee_area(user.app, ana)
    user.click("Exam")
    assert user.screen.page.things == []
    user.click("Take a practice exam")
    user.click("Leave")
    assert [each.is_mock for each in user.screen.page.things] == [True]


@needs_poppler
def test_a_class_is_signed_off_and_printed_at_once(user, school, records, saved):
    for name in ("Ana", "Bo", "Unknown script \U00013000\U0010fffd"):
        finish(school.start(records.trainees.add(name)))
    sign_in(user)
    user.click("Sign off passed exams…")
    assert user.reads("no font for some letters in Unknown script")
    user.click("Sign off")
    user.click("Save as PDF…")
    assert len(pdf_pages(saved / "Certificates.pdf")) == 3


def test_an_idle_supervisor_is_signed_out(user, school, clock):
    sign_in(user)
    user.click("Settings")
    user.click("Add a supervisor…")
    clock.wait(300)
    user.waits_to_read("Who is practising?")
    user.settle()
    assert not user.window.findChildren(Shell)


def test_a_pin_is_asked_for(user, records, ana):
    set_pin(records, ana.id, "1234")
    user.app.navigator.show_welcome()
    user.enter("Ana")
    user.enter("9999")
    assert user.reads("PIN is wrong")
    user.enter("1234")
    assert user.reads("Welcome, Ana")


def test_every_supervisor_page_opens_and_fits(user, school, ana):
    school.certify(ana)
    context = open_supervisor_area(user.app, school.sam)
    for page_id in context.shell.buttons:
        context.shell.visit(page_id)
        user.settle()
        page = context.shell.page
        assert page.size() == page.parentWidget().size(), page_id


def test_the_table_is_hidden_while_the_clock_stands_still(user, school, ana, folder, clock):
    sign_in(user)
    sitting = hand_over(user)
    screen = user.screen
    with write_lock(folder):
        user.press(Key.Key_F3)
        clock.wait(20, screen.tick)
        assert not screen.table.isVisible()
        assert not screen.close_up.isVisible()
    user.qtbot.waitUntil(screen.table.isVisible)
    waits = [row["body"] for row in stored(folder, "sitting_links") if row["kind"] == "interrupted"]
    assert [json.loads(each) for each in waits] == [{"cause": "not-saved", "ms": 20_000}]
    assert (sitting.position, sitting.used_ms) == (2, 0)


def test_a_supervisor_is_asked_about_a_wrong_year_and_can_correct_an_exam(user, school, ana, clock):
    finish(school.start(ana))
    clock.jump(days=3653)
    sign_in(user)
    user.click("Start an exam…")
    assert user.reads("The date on this PC is 2 Mar 2036.")
    user.click("The date is correct")
    assert user.reads("Start an exam")
    user.click("Cancel")
    user.click("Correct the date…")
    user.fill(reason="It was right")
    assert all_attempts(school.records)[0].is_redated


@needs_poppler
def test_a_failed_adaptive_exam_says_why_prints_and_is_reopened(user, records, ana, saved):
    school = School(records, is_adaptive=True)
    sitting = school.start(ana)
    finish_part(sitting, [5, 9])
    sitting.begin_part()
    sitting.save()
    finish(sitting, [at for at, each in enumerate(sitting.form, 1) if each.follows_up][:2])
    sign_in(user)
    user.click("Review")
    assert user.reads("The same mistake came back. Question 5 was wrong")
    for index, name, count in ((0, "Exam result", 0), (1, "Marked exam", 81)):
        user.click("Print or save…")
        user.screen.fields["kind"].widget.setCurrentIndex(index)
        user.save_as_pdf("Continue")
        text = pdf_text(saved / f"{name} of Ana.pdf")
        assert text.count("(like") == 2
        assert text.count("✓") == count
    contest(records, sitting.id, 5, "It was right")
    rule(records, school.sam, disputes(records)[0], "Agreed", credit=True)
    sign_in(user)
    user.click("Reopen…")
    user.click("Reopen the exam")
    user.waits_to_read("the next part is waiting")
    user.enter("")
    answer_all(user, user.screen.sitting)
    assert user.reads("Passed: 112 of 115")


def test_only_a_confirmed_give_up_fails(user, ana, records, monkeypatch):
    open_trainee_area(user.app, ana).open_mock(find_house("hole-card"), "1")
    user.settle()
    user.press(Key.Key_Escape)
    for is_confirmed, outcome in ((False, "Unfinished"), (True, "Not passed")):
        monkeypatch.setattr(sitting_screen, "confirm", lambda *_, it=is_confirmed, **__: it)
        user.press(Key.Key_G)
        assert all_attempts(records)[0].outcome == outcome
    assert user.reads("gave up")
