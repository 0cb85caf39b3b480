import pytest

from drills.registry import DRILLS
from tests.school import PASSWORD, finish, give, one_in_each_section
from tests.support import raw_database, stored, write_lock
from trainer.base.errors import NotSaved, Refused
from trainer.blueprints.blueprint import ExamSection, default_blueprint
from trainer.blueprints.result import mark_sitting
from trainer.exams import disputes, invigilation, mock
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.attempts import Outcome, all_attempts, find_attempt
from trainer.exams.certificates import sign_off
from trainer.exams.chain import broken_seal
from trainer.exams.paper import paper_of
from trainer.houses.catalogue import find_house
from trainer.reports.notation import write_report
from trainer.site import supervisors
from trainer.site.blueprints import save_blueprint, site_blueprint
from trainer.site.settings import found_site


@pytest.mark.parametrize(
    ("correct", "asked", "percent", "words", "passed"),
    [
        (29, 50, 58, "29 of 50 (29 needed)", True),
        (39, 49, 80, "39 of 49 (40 needed)", False),
        (57, 60, 95, "57 of 60 (57 needed)", True),
    ],
)
def test_the_pass_mark(correct, asked, percent, words, passed):
    blueprint = default_blueprint(DRILLS)._replace(
        sections=(ExamSection("All", ("hard-hand",), asked),),
        pass_percent=percent,
        section_percent=0,
    )
    result = mark_sitting(blueprint, [0] * asked, range(1, correct + 1))
    assert (str(result.overall), result.passed) == (words, passed)


def test_a_weak_section_fails_an_exam_that_has_the_total(records, school, ana):
    sitting = school.start(ana)
    insurance = [
        at for at, each in enumerate(sitting.questions, 1) if each.drill.name == "insurance"
    ]
    result = find_attempt(records, finish(sitting, wrong=insurance[:2])).result
    assert (result.overall.is_met, result.passed) == (True, False)
    assert [str(each) for each in result.sections if not each.is_met] == ["3 of 5 (4 needed)"]


def test_no_exam_starts_in_an_unconfirmed_house(records, ana):
    session, _ = found_site(records, "Riverside", find_house("trilux"), "Sam", PASSWORD)
    with pytest.raises(Refused, match="Confirm the rules"):
        invigilation.start_exam(records, session, DRILLS, ana.id)


def test_the_form_is_stored_whole_before_any_answer(school, ana, folder):
    first, second = school.start(ana), school.start(school.records.trainees.add("Bo"))
    assert len(stored(folder, "sitting_questions")) == 120
    assert first.questions != second.questions


def test_a_skipped_question_comes_last_and_a_changed_answer_counts_once(records, school, ana):
    sitting = school.start(ana)
    sitting.skip()
    sitting.save()
    give(sitting, is_right=False)
    sitting.change_last()
    assert sitting.position == 2
    give(sitting)
    sitting = school.resume(sitting.id)
    assert sitting.waiting == [*range(3, 61), 1]
    finish(sitting)
    [report] = write_report(records)["trainees"]
    assert (report["answered"], report["correct"]) == (60, 60)
    assert [
        (each["mock"], each["correct"], each["asked"], each["passed"]) for each in report["exams"]
    ] == [(False, 60, 60, True)]
    assert broken_seal(records, sitting.id) is None


def test_a_resumed_exam_has_the_same_questions_and_the_time_that_was_left(
    records, school, ana, clock
):
    first = school.start(ana)
    for _ in range(7):
        clock.wait(10, first.tick)
        give(first)
    clock.wait(7, first.tick)
    clock.jump(hours=2)
    assert records.answers.of_trainee(ana.id) == []
    with pytest.raises(Refused, match="This exam is not finished at the site where it started"):
        paper_of(records, DRILLS, first.id)
    second = school.resume(first.id, extra_time=1, reason="Power cut")
    assert (second.position, second.questions) == (8, first.questions)
    assert second.left_ms == (16 * 60 - 76) * 1000
    assert find_attempt(records, finish(second)).interruptions == 1


def test_a_clock_put_back_an_hour_gives_no_time(records, school, ana, clock):
    save_blueprint(records, school.sam, default_blueprint(DRILLS)._replace(minutes=10), DRILLS)
    sitting = school.start(ana)
    clock.wait(60, sitting.tick)
    clock.jump(hours=-1)
    sitting.tick()
    assert sitting.left_ms == 540_000


def test_sleep_costs_no_time_and_is_on_the_record(records, school, ana, clock, folder):
    sitting = school.start(ana)
    clock.wait(2, sitting.tick)
    clock.jump(minutes=10)
    give(sitting)
    assert (sitting.used_ms, find_attempt(records, sitting.id).interruptions) == (2000, 1)
    assert stored(folder)[0]["interrupted"] == 1


def test_the_wait_for_a_locked_database_is_not_charged(school, ana, clock, folder):
    sitting = school.start(ana)
    clock.wait(2, sitting.tick)
    with write_lock(folder):
        with pytest.raises(NotSaved):
            give(sitting)
        clock.wait(10, sitting.tick)
    sitting.save()
    assert (sitting.used_ms, sitting.position, len(stored(folder))) == (2000, 2, 1)


def test_what_is_unanswered_is_wrong(records, school, ana):
    sitting = school.start(ana)
    give(sitting)
    sitting.hand_in()
    sitting.save()
    give(sitting)
    attempt = find_attempt(records, sitting.id)
    assert (str(attempt.result.overall), attempt.unanswered) == ("1 of 60 (57 needed)", 59)


def test_tries_are_a_day_apart_and_three_in_thirty_days_however_they_end(
    records, school, ana, clock
):
    def start_and_void(**grants):
        invigilation.void_exam(records, school.sam, school.start(ana, **grants).id, "Walked out")

    start_and_void()
    clock.jump(hours=23)
    with pytest.raises(
        Refused,
        match=r"1 day apart.* allowed from 3 Mar 2026, 09:00",
    ):
        start_and_void()
    for hours in (1, 24):
        clock.jump(hours=hours)
        start_and_void()
    clock.jump(days=27)
    with pytest.raises(Refused, match=r"in 30 days is 3. The next attempt is allowed from 1 Apr"):
        start_and_void()
    with pytest.raises(Refused, match="reason"):
        start_and_void(another_try=True)
    start_and_void(another_try=True, reason="Fire alarm")
    assert [each.outcome for each in all_attempts(records, ana.id)] == [Outcome.VOIDED] * 4


def test_one_open_exam_at_a_time(school, ana):
    school.start(ana)
    with pytest.raises(Refused, match="unfinished"):
        school.start(ana, another_try=True, reason="Again")


def test_a_mock_resumes_by_its_seed_and_certifies_nothing(records, school, ana):
    def opened():
        return open_sitting(
            records,
            mock.open_mock(records, DRILLS, ana.id, find_house("hole-card"), "5"),
            DRILLS,
            None,
        )

    give(opened())
    sitting = opened()
    assert (sitting.position, len(sitting.questions)) == (2, 60)
    with pytest.raises(Refused, match="real exam"):
        sign_off(records, school.sam, finish(sitting))
    assert opened().id != sitting.id
    assert invigilation.why_too_soon(records, site_blueprint(records, DRILLS), ana.id) is None


def test_a_credited_dispute_marks_the_exam_again_and_is_final(records, school, ana):
    sitting = school.start(ana)
    wrong = one_in_each_section(sitting, 4)
    finish(sitting, wrong)
    with pytest.raises(Refused, match="marked as wrong"):
        disputes.contest(
            records, sitting.id, next(at for at in range(1, 9) if at not in wrong), "Why"
        )
    for position in wrong[:2]:
        disputes.contest(records, sitting.id, position, "The chips were hidden")
    with pytest.raises(Refused, match="This question already has a dispute"):
        disputes.contest(records, sitting.id, wrong[0], "Again")
    first, second = disputes.disputes(records)
    disputes.rule(records, school.sam, first, "They were plain", credit=False)
    assert find_attempt(records, sitting.id).outcome is Outcome.FAILED
    disputes.rule(records, school.sam, second, "They were hidden", credit=True)
    with pytest.raises(Refused, match="final"):
        disputes.rule(records, school.sam, first, "On second thoughts", credit=True)
    attempt = find_attempt(records, sitting.id)
    assert (attempt.first_result.overall.correct, attempt.result.overall.correct) == (56, 57)
    assert sign_off(records, school.sam, sitting.id)


EDITS = [
    "UPDATE answers SET correct = 1 WHERE position = 1",
    "UPDATE answers SET taken_ms = 1 WHERE position = 2",
    "UPDATE answer_details SET entry = key WHERE seq = 1",
    "DELETE FROM answer_details WHERE seq = 1; DELETE FROM answers WHERE seq = 1",
    "UPDATE answers SET replaces = (SELECT id FROM answers WHERE seq = 1) WHERE seq = 2",
    'UPDATE sitting_questions SET key = \'{"call":"too-many"}\' WHERE position = 40',
    "UPDATE sittings SET blueprint = replace(blueprint, '95', '5')",
    "UPDATE house_versions SET settings = replace(settings, '3:2', '1:1')",
    "UPDATE sitting_links SET used_ms = 1 WHERE number = 2",
    "UPDATE sitting_links SET signature = NULL, key = NULL",
    "DELETE FROM sitting_links WHERE number = 2",
    "DELETE FROM actions WHERE kind = 'sitting-started'",
]


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("moment", ["between a crash and the resume", "after the exam"])
def test_an_edit_in_the_database_is_detected(records, school, ana, folder, edit, moment):
    sitting = school.start(ana)
    for is_right in (False, True, True):
        give(sitting, is_right=is_right)
    if moment == "after the exam":
        finish(sitting)
    with raw_database(folder) as db:
        db.executescript(edit)
    if moment == "after the exam":
        with pytest.raises(Refused, match="This exam cannot be signed off"):
            sign_off(records, school.sam, sitting.id)
    else:
        with pytest.raises(Refused, match="This exam cannot be resumed"):
            school.resume(sitting.id)


def test_a_fail_edited_into_a_pass_gets_no_certificate(records, school, ana, folder):
    sitting = finish(school.start(ana), wrong=range(1, 11))
    with raw_database(folder) as db:
        forged = f'{{"right":{list(range(1, 61))},"unanswered":0}}'
        db.execute("UPDATE sitting_links SET body = ? WHERE kind = 'finished'", [forged])
    with pytest.raises(Refused, match="The record of this exam was altered"):
        sign_off(records, school.sam, sitting)
    assert find_attempt(records, sitting).outcome is Outcome.DAMAGED


@pytest.mark.parametrize(
    "edit",
    [
        "DELETE FROM sitting_links WHERE number > 50",
        "UPDATE sitting_links SET body = '{' WHERE kind = 'finished'",
        "UPDATE sittings SET blueprint = '[]'",
    ],
)
def test_a_finished_exam_cannot_be_reopened_or_break_the_report(records, school, ana, folder, edit):
    sitting = finish(school.start(ana), wrong=range(51, 61))
    with raw_database(folder) as db:
        db.execute(edit)
    assert find_attempt(records, sitting).outcome is Outcome.DAMAGED
    assert write_report(records)["trainees"][0]["exams"] == []
    with pytest.raises(Refused, match="Only an unfinished real exam can be resumed or voided"):
        school.resume(sitting)


def test_only_the_chain_says_which_answers_stand(records, school, ana, folder):
    sitting = school.start(ana)
    give(sitting, is_right=False)
    with raw_database(folder) as db:
        db.executescript(
            "DROP VIEW standing_answers;"
            " CREATE VIEW standing_answers AS SELECT * FROM answers WHERE correct"
        )
    assert find_attempt(records, finish(school.resume(sitting.id))).result.overall.correct == 59


def test_another_supervisor_can_resume_and_sign_the_rest(records, school, ana, folder):
    supervisors.add_supervisor(records, school.sam, "Kim", PASSWORD)
    kim, sitting = supervisors.sign_in(records, "Kim", PASSWORD), school.start(ana)
    give(sitting)
    finish(school.resume(sitting.id, kim))
    assert {link["key"] for link in stored(folder, "sitting_links")} == {
        school.sam.signer.id,
        kim.signer.id,
    }
    assert broken_seal(records, sitting.id) is None
