import json

import pytest

from drills.registry import DRILLS
from tests.school import School, finish, finish_part, give
from tests.support import raw_database
from trainer.base.errors import Refused
from trainer.blueprints.blueprint import default_blueprint
from trainer.exams import invigilation
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.attempts import find_attempt
from trainer.exams.certificates import sign_off
from trainer.exams.chain import broken_seal
from trainer.exams.disputes import contest, disputes, rule
from trainer.exams.mock import open_mock
from trainer.exams.paper import paper_of
from trainer.exams.verification import verify, write_verdict
from trainer.houses.catalogue import find_house
from trainer.reports.notation import write_report
from trainer.site.blueprints import make_default, save_blueprint, site_blueprints


@pytest.fixture
def school(records):
    return School(records, is_adaptive=True)


def begin_part(sitting):
    sitting.begin_part()
    sitting.save()
    return [at for at in sitting.positions if sitting.form[at - 1].follows_up]


def credit(school, sitting, position):
    contest(school.records, sitting, position, "It was right")
    rule(school.records, school.sam, disputes(school.records, sitting)[-1], "Yes", credit=True)
    return find_attempt(school.records, sitting)


def spend(sitting, clock, seconds):
    for _ in range(seconds // 3):
        clock.wait(3)
        sitting.tick()


@pytest.mark.parametrize(
    ("wrong", "passed", "correct", "asked", "needed"),
    [((), True, 70, 70, 70), ((3, 86, 9), True, 112, 115, 112), (range(1, 11), False, 60, 70, 70)],
)
def test_the_report_of_an_exam(records, school, ana, wrong, passed, correct, asked, needed):
    id_ = finish(school.start(ana), wrong)
    [exam] = write_report(records)["trainees"][0]["exams"]
    assert [exam[key] for key in ("passed", "correct", "asked", "needed")] == [
        passed,
        correct,
        asked,
        needed,
    ]
    assert broken_seal(records, id_) is None
    assert len(paper_of(records, DRILLS, id_).lines) == asked


def test_each_part_has_its_own_clock_and_extra_time(school, ana, clock):
    sitting = school.start(ana, extra_time=20, reason="Reads slowly")
    assert sitting.left_ms == 70 * 18_000
    spend(sitting, clock, 30)
    while len(sitting.waiting) > 2:
        give(sitting)
    sitting.hand_in()
    sitting.save()
    spend(sitting, clock, 600)
    assert (sitting.misses, sitting.position, sitting.last_answered) == ({69, 70}, None, None)
    sitting = school.resume(sitting.id)
    begin_part(sitting)
    spend(sitting, clock, 9)
    assert (sitting.position, sitting.left_ms) == (71, 15 * 18_000 - 9000)
    assert school.resume(sitting.id).left_ms == 15 * 18_000 - 9000


@pytest.mark.parametrize("sleeps", [False, True])
def test_an_interruption_draws_the_unanswered_questions_again(records, school, ana, clock, sleeps):
    sitting = school.start(ana)
    for _ in range(10):
        give(sitting)
    before = list(sitting.form)
    if sleeps:
        clock.wait(60)
        sitting.tick()
    else:
        sitting = school.resume(sitting.id)

    def outline(form):
        return sorted(
            (each.question.skill, each.question.difficulty, sorted(each.catches)) for each in form
        )

    assert [each.question.situation for each in sitting.form[:10]] == [
        each.question.situation for each in before[:10]
    ]
    assert outline(sitting.form) == outline(before)
    assert not {each.question.table for each in sitting.form[10:]} & {
        each.question.table for each in before
    }
    assert sitting.last_answered is None
    assert find_attempt(records, finish(sitting)).result.overall.correct == 70
    assert all(line.mark.is_right for line in paper_of(records, DRILLS, sitting.id).lines)


def test_a_mock_is_never_drawn_again(records, ana):
    def questions():
        id_ = open_mock(records, DRILLS, ana.id, find_house("three-sevens"), "1")
        return id_, open_sitting(records, id_, DRILLS, None).questions

    assert questions() == questions()


def test_a_changed_question_breaks_the_seal(records, school, ana, folder):
    id_ = finish(school.start(ana), [1])
    with raw_database(folder) as db:
        db.execute("UPDATE sitting_links SET body = replace(body, '\"part\":1', '\"part\":2')")
        db.commit()
    with pytest.raises(Refused, match="altered"):
        sign_off(records, school.sam, id_)


def test_a_credit_passes_an_exam_at_the_first_part_that_allows_it(school, ana):
    sitting = school.start(ana)
    finish_part(sitting, [5])
    finish(sitting, begin_part(sitting))
    assert find_attempt(school.records, sitting.id).result.decision.ending == "same-mistake"
    attempt = credit(school, sitting.id, 5)
    assert (attempt.outcome, attempt.result.overall[1:]) == ("Passed", (70, 70, 70))
    assert sign_off(school.records, school.sam, sitting.id)


def test_an_exam_with_blocks_left_is_reopened_without_an_attempt(records, school, ana):
    id_ = finish(school.start(ana), range(1, 11))
    with pytest.raises(Refused, match="only if a dispute"):
        invigilation.reopen_exam(records, school.sam, id_)
    assert credit(school, id_, 1).has_blocks_left
    session = school.sam
    invigilation.reopen_exam(records, session, id_)
    assert find_attempt(records, id_).outcome == "Unfinished"
    with pytest.raises(Refused, match="not finished"):
        paper_of(records, DRILLS, id_)
    sitting = open_sitting(records, id_, DRILLS, session.signer)
    assert {sitting.form[at - 1].follows_up for at in begin_part(sitting)} == {2}
    attempt = find_attempt(records, finish(school.resume(id_)))
    assert (attempt.outcome, attempt.result.overall[1:]) == ("Passed", (196, 205, 196))
    assert sign_off(records, session, id_)
    assert len(write_report(records)["trainees"][0]["exams"]) == 1


def test_nothing_is_reopened_once_a_later_attempt_has_begun(records, school, ana, clock):
    id_ = finish(school.start(ana), range(1, 11))
    credit(school, id_, 1)
    clock.jump(days=1)
    school.start(ana)
    with pytest.raises(Refused, match="later exam"):
        invigilation.reopen_exam(records, school.sam, id_)


def test_giving_up_fails_even_with_every_answer_right(records, school, ana):
    sitting = school.start(ana)
    while sitting.position:
        give(sitting)
    sitting.give_up()
    sitting.save()
    attempt = find_attempt(records, sitting.id)
    assert (attempt.outcome, attempt.result.decision.ending) == ("Not passed", "gave-up")


def test_each_named_exam_has_its_own_attempts_and_is_named_in_the_code(records, school, ana, run):
    recheck = default_blueprint(DRILLS)._replace(id="r", name="Yearly recheck")
    save_blueprint(records, school.sam, recheck, DRILLS)
    finish(school.start(ana))
    code = school.certify(ana, exam=recheck).code
    verdict = write_verdict(verify(code, records, records.clock.today()))
    assert (verdict["exam"], verdict["exam_kind"], verdict["asked"]) == (
        "Yearly recheck",
        "fixed",
        60,
    )
    with pytest.raises(Refused, match="1 day apart"):
        school.start(ana, exam=recheck)

    def kind(*options):
        return json.loads(run("blueprint", "--json", "--house", "three-sevens", *options).stdout)[
            "kind"
        ]

    assert (kind(), kind("--exam-name", "yearly RECHECK")) == ("adaptive", "fixed")
    make_default(records, school.sam, recheck)
    assert (kind(), kind("--adaptive"), site_blueprints(records, DRILLS)[0]) == (
        "fixed",
        "adaptive",
        recheck,
    )
    assert '"Yearly recheck" or "Adaptive exam"' in run("blueprint", "--exam-name", "Final").stderr


def test_with_no_site_the_commands_give_the_fixed_exam(run):
    told = json.loads(run("blueprint", "--json").stdout)
    assert (told["kind"], told["questions"], told["needed"], len(told["not_covered"])) == (
        "fixed",
        60,
        57,
        17,
    )
    told = json.loads(run("blueprint", "--json", "--adaptive").stdout)
    assert (told["core"], told["block"], told["fails_at"], told["not_covered"]) == (70, 15, 10, [])
    assert (round(told["chances"]["90"], 5), round(told["chances"]["98"], 4)) == (0.00856, 0.9921)
    assert len(run("questions", "--exam", "--json").stdout.splitlines()) == 60
    assert "such as 3,72" in run("questions", "--exam", "--missed", "0,x").stderr
