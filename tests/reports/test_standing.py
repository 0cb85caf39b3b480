from datetime import timedelta

import pytest

from drills.registry import DRILLS
from tests.support import practise, question_set, thousand, wrong_answer
from trainer.blueprints.blueprint import adapt, default_blueprint
from trainer.blueprints.forms import skill_counts
from trainer.houses.catalogue import find_house
from trainer.questions.marking import mark
from trainer.questions.model import Difficulty
from trainer.records.answers import AnswerFacts, Mode, RunFacts
from trainer.records.store import new_id
from trainer.reports.overview import overview_of
from trainer.reports.personal import personal_of
from trainer.reports.progress import Share
from trainer.reports.scope import Scope
from trainer.site.goals import goals, remove_goal, set_goal

MIXED = thousand("three-sevens", "mixed")


@pytest.fixture
def store(records, school, ana):
    def answer(questions, wrong_every=0, *, seconds=4, aided=False):
        now, house = records.clock.now(), question_set("three-sevens").house
        run = RunFacts(new_id(), now, ana.id, Mode.PRACTICE, house)
        with records.transaction():
            for number, question in enumerate(questions, 1):
                is_wrong = wrong_every and not number % wrong_every
                marked = mark(question, wrong_answer(question) if is_wrong else question.key)
                records.answers.add(
                    AnswerFacts(new_id(), now, run, number, marked, 1000 * seconds, 0, False, aided)
                )

    return answer


def line(records):
    return overview_of(records, DRILLS, Scope()).lines[0]


@pytest.mark.parametrize(
    ("count", "wrong_every", "standing"),
    [
        (0, 0, "New"),
        (59, 2, "New"),
        (400, 4, "Needs help"),
        (400, 12, "Practising"),
        (400, 100, "Ready"),
    ],
)
def test_standings(records, store, count, wrong_every, standing):
    store(MIXED[:count], wrong_every)
    assert line(records).standing == standing


def test_the_estimate_is_near_the_blueprints_own_figure(records, store):
    """A dealer who is right 95% of the time passes 64.0% of tries."""
    store(MIXED * 3, wrong_every=20)
    readiness = line(records).readiness
    assert 54 <= readiness.chance <= 74
    sat = adapt(default_blueprint(DRILLS), DRILLS, find_house("three-sevens"))
    examined = {name for each in sat.sections for name in skill_counts(each, DRILLS)}
    counted = 3 * sum(each.skill in examined for each in MIXED)
    assert f"{counted:,} recent answers without aids in Three Sevens" in readiness.basis


def test_too_few_answers_are_never_a_percentage(records, store):
    assert [str(Share(*each)) for each in [(0, 0), (9, 9), (10, 9), (300, 299)]] == [
        "–",
        "too few",
        "90%",
        "99%",
    ]
    store([each for each in MIXED if each.drill.name == "payout"])
    assert line(records).readiness.chance is None
    assert (
        "To estimate the chance of passing, at least 10 answers are needed in each of these "
        "sections: Draw or stand, Insurance limits, Followers and Player requests"
        in line(records).readiness.basis
    )


def test_aided_easy_slow_or_old_answers_do_not_make_anyone_ready(records, store, clock):
    store(MIXED[:400], aided=True)
    assert line(records).readiness.answers == 0
    store([each for each in MIXED if each.difficulty < Difficulty.MIXED_STACKS])
    assert "mixed stacks" in line(records).readiness.basis
    clock.jump(days=1)
    store(MIXED[:400], seconds=16)
    assert (
        line(records).standing,
        "would not finish the exam in time" in line(records).readiness.basis,
    ) == (
        "Practising",
        True,
    )
    clock.jump(days=1)
    store(MIXED[:400])
    assert line(records).standing == "Ready"
    clock.jump(days=30)
    assert (line(records).standing, line(records).readiness.chance) == ("Practising", None)


def test_drilling_a_weak_skill_weighs_only_as_it_does_in_the_exam(records, store):
    store([each for each in MIXED if each.skill != "long-hand"])
    store([each for each in MIXED if each.skill == "long-hand"] * 80, wrong_every=2)
    found = line(records)
    assert found.overall.percent < 75
    assert found.readiness.percent >= 97


def test_harder_questions_do_not_look_like_a_decline(records, store, ana, clock):
    plain = [each for each in MIXED if each.difficulty < Difficulty.MIXED_STACKS][:300]
    hard = [each for each in MIXED if each.difficulty >= Difficulty.MIXED_STACKS][:300]
    for plain_count, hard_count in ((300, 50), (50, 300)):
        store(plain[:plain_count], wrong_every=25, seconds=3)
        store(hard[:hard_count], wrong_every=5, seconds=8)
        clock.jump(days=1)
    personal = personal_of(records, DRILLS, Scope(), ana)
    (first, second), (fair_first, fair_second) = (
        personal.progress.by_day.values(),
        personal.like_for_like.values(),
    )
    assert (first.percent, second.percent, first.median_ms, second.median_ms) == (
        93,
        82,
        3000,
        8000,
    )
    assert abs(fair_first.percent - fair_second.percent) <= 2
    assert fair_first.median_ms == fair_second.median_ms


def test_a_goal_counts_its_drills_from_its_day_for_its_group(records, school, clock):
    ana, bo = records.trainees.add("Ana", group="May"), records.trainees.add("Bo")
    practise(records, ana, [True] * 5)
    clock.jump(days=1)
    set_goal(
        records, school.sam, ["payout"], 10, 90, clock.today() + timedelta(days=1), group="may"
    )
    practise(records, ana, [True] * 5, drill="insurance")
    practise(records, ana, [True] * 8 + [False])
    assert not overview_of(records, DRILLS, Scope()).goals[0].is_met_by(ana)
    practise(records, ana, [True])
    [progress] = overview_of(records, DRILLS, Scope()).goals
    assert (progress.is_met_by(ana), progress.shares[ana]) == (True, (10, 9))
    assert bo not in progress.shares
    remove_goal(records, school.sam, progress.goal)
    assert goals(records) == []


def test_a_certificate_counts_only_in_its_own_house(records, school, ana):
    school.certify(ana)
    practise(records, ana, [True], house="hole-card")
    standings = [
        overview_of(records, DRILLS, Scope(house=name)).lines[0].standing
        for name in (None, "Hole Card 6:5")
    ]
    assert standings == ["Certified", "Practising"]
