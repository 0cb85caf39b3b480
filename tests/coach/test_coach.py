from datetime import date
from random import Random

import pytest

from drills.registry import DRILLS
from tests.benchmarks import _learners
from tests.benchmarks import coach as simulation
from tests.support import practise, question_set, stored, wrong_answer
from trainer.coach.choosing import next_skill, why
from trainer.coach.learner import Learner
from trainer.coach.runs import CoachedRun, PlacementRun
from trainer.coach.skill_state import Level
from trainer.houses.catalogue import find_house
from trainer.practice.run import Run
from trainer.practice.sprint import Sprint, personal_bests
from trainer.questions.model import Answer, Call
from trainer.records.answers import AnswerRow

HOUSE = find_house("trilux")
TODAY = date(2026, 3, 2)


def row(skill, correct=True, *, day="2026-03-02", aided=False, difficulty=3, ms=1000, mistake=None):
    return AnswerRow(
        "", day, 1, "", skill, correct, False, ms, ms, mistake, aided, difficulty, "coach", "", ""
    )


def state_after(*rows):
    return Learner(DRILLS, rows).skills[rows[0].skill]


def play(run, entry=lambda question: question.key):
    steps = []
    while not run.is_over:
        run.begin()
        steps.append(run.step)
        run.submit(entry(run.question))
        run.save()
    return steps


def coached(records, trainee, count, only=()):
    learner = Learner(DRILLS, records.answers.of_trainee(trainee.id))
    return CoachedRun(records, trainee, learner, HOUSE, count, only)


@pytest.mark.parametrize(
    ("rows", "level", "next_step"),
    [
        (
            [row("hard-hand", aided=True)] * 20,
            Level.LEARNING,
            "Get 5 more correct in a row without help",
        ),
        ([row("hard-hand")] * 4, Level.LEARNING, "Get 1 more correct without help"),
        ([row("hard-hand", difficulty=1)] * 9, Level.LEARNING, "Get 2 more hard questions correct"),
        ([row("hard-hand", ms=6200)] * 5, Level.ACCURATE, "Answer within 4 s (now 6.2 s)"),
        ([row("hard-hand", ms=4000)] * 5, Level.TABLE_SPEED, "Practise again on 3 Mar"),
        (
            [row("hard-hand")] * 5 + [row("hard-hand", False)],
            Level.LEARNING,
            "Get 5 more correct in a row without help",
        ),
    ],
)
def test_levels_and_what_the_next_step_takes(rows, level, next_step):
    assert (state_after(*rows).level, state_after(*rows).next_step) == (level, next_step)


def test_a_mastered_skill_returns_at_growing_intervals():
    rows, gaps, day = [row("hard-hand")] * 5, [], TODAY
    for _ in range(4):
        due = state_after(*rows).due
        gaps.append((due - day).days)
        rows, day = (
            [*rows, row("hard-hand", day=due.isoformat()), row("hard-hand", day=due.isoformat())],
            due,
        )
    assert gaps == [1, 2, 4, 8]


@pytest.mark.parametrize(
    ("special", "reason"),
    [
        ([row("double", day="2026-02-01")] * 5, "“Doubles”. It is time to repeat 1 skill"),
        (
            [row("double", ms=20_000)] * 5,
            "“Doubles”. Your answers are correct. Now try to answer faster",
        ),
        (
            [row("double", False), row("double", False), row("double")],
            "Next: “Doubles”. You made 2 of your last 2 mistakes there",
        ),
    ],
)
def test_the_overdue_the_slow_and_the_missed_come_first_and_the_coach_says_why(special, reason):
    names = [
        state.skill.name for state in Learner(DRILLS).offered(HOUSE) if state.skill.name != "double"
    ]
    others = [row(name) for name in names] * 12
    learner = Learner(DRILLS, [*others, *special, *others[:30]])
    among = learner.offered(HOUSE)
    assert next_skill(learner, among, TODAY, Random(1)).skill.name == "double"
    assert reason in why(learner, among, TODAY)


def test_a_beginner_starts_with_the_first_weeks_drills_and_their_lessons(records, ana):
    steps = play(coached(records, ana, 10))
    assert all(step.question.drill.is_first_week for step in steps)
    assert (steps[0].after_lesson, steps[0].shows_figures) == (True, False)


def test_aids_fade_and_tables_get_harder(records, ana, folder):
    steps = play(coached(records, ana, 8, {"hard-hand"}))
    assert [step.after_lesson for step in steps] == [True] + [False] * 7
    assert [step.shows_figures for step in steps] == [True] + [False] * 7
    assert [(each["aided"], each["difficulty"]) for each in stored(folder)] == [
        (1, 1),
        (0, 1),
        (0, 2),
        (0, 2),
        (0, 3),
        (0, 3),
        (0, 4),
        (0, 4),
    ]


def test_a_missed_skill_comes_back_after_a_few_others_with_new_cards(records, ana):
    practise(records, ana, [True] * 40 + [False])
    missed = question_set().question(40)
    steps = play(coached(records, ana, 4, {skill.name for skill in DRILLS["payout"].skills}))
    assert [step.question.skill == missed.skill for step in steps] == [False, False, False, True]
    assert steps[3].question.table != missed.table


def test_a_repeated_mistake_draws_questions_that_would_show_it(records, ana):
    learner = Learner(DRILLS, [row("insure-most", False, mistake="dropped-half")] * 2)
    steps = play(CoachedRun(records, ana, learner, HOUSE, 30, {"insure-most"}))
    assert sum(step.question.key.amount % 100 == 50 for step in steps) >= 27


def test_the_coach_is_the_same_after_a_restart(records, ana, clock):
    def summary(learner):
        return {name: vars(state) for name, state in learner.skills.items()}

    learner, chance = Learner(DRILLS), Random(2)
    run = CoachedRun(records, ana, learner, HOUSE, 150)
    play(run, lambda question: question.key if chance.random() < 0.8 else wrong_answer(question))
    assert summary(Learner(DRILLS, records.answers.of_trainee(ana.id))) == summary(learner)


def test_someone_who_only_presses_start_masters_every_skill(records, ana):
    play(coached(records, ana, 900))
    learner = Learner(DRILLS, records.answers.of_trainee(ana.id))
    assert {state.level for state in learner.offered(HOUSE)} == {Level.TABLE_SPEED}


def test_placement_skips_the_teaching_of_what_was_shown(records, ana):
    run = PlacementRun(records, ana, Learner(DRILLS), HOUSE)
    steps = play(run, lambda each: wrong_answer(each) if each.drill.name == "follow" else each.key)
    learner = Learner(DRILLS, records.answers.of_trainee(ana.id))
    assert len(steps) <= 30
    assert not any(step.is_aided for step in steps)
    assert {
        learner.drill_of[each.skill.name].name for each in learner.offered(HOUSE) if each.needs_aids
    } == {"follow"}


def test_a_fixed_set_has_no_lessons_or_aids(records, ana):
    run = Run(records, ana, question_set(drill="mixed"), 20)
    assert not run.has_lessons
    assert not any(step.is_aided for step in play(run))


def test_a_sprint_lasts_a_minute_and_a_wrong_answer_costs_two(records, ana, clock):
    for wrong in (1, 3):
        run = Sprint(records, ana, question_set(drill="dealer-call", seed=None))
        while not run.is_over:
            run.begin()
            clock.wait(5, run.tick)
            run.submit(Answer(Call.ALLOW) if run.answered < wrong else run.question.key)
            run.save()
            clock.wait(4, run.tick)
    assert (run.answered, run.score) == (12, 9 - 6)
    assert personal_bests(records.answers.of_trainee(ana.id)) == {"dealer-call": 11 - 2}


def test_a_pause_is_not_timed(records, ana, clock, folder):
    run = Run(records, ana, question_set(), 1)
    run.begin()
    clock.wait(2, run.tick)
    run.pause()
    clock.wait(100, run.tick)
    run.resume()
    run.submit(run.question.key)
    run.save()
    assert [(each["taken_ms"], each["interrupted"]) for each in stored(folder)] == [(2000, 1)]


@pytest.mark.parametrize(
    ("kind", "count", "share"), [(_learners.FewWeakSkills, 15, 0.6), (_learners.Beginner, 3, 0.8)]
)
def test_simulated_learners_need_far_fewer_questions(kind, count, share):
    coached = simulation.questions_needed(kind, simulation.coached, count)
    assert coached < share * simulation.questions_needed(kind, simulation.uniform, count)


def test_mastered_means_it_for_a_beginner():
    too_early, _ = simulation.at_mastery(_learners.Beginner, 1)
    assert too_early < 0.25


@pytest.mark.parametrize(
    ("others_right", "misses", "needed"),
    [(True, 1, 5), (True, 2, 9), (False, 1, 9), (False, 5, 12)],
)
def test_misses_ask_for_a_longer_row_unless_one_is_a_slip(others_right, misses, needed):
    rows = [row("soft-hand", others_right)] * 10 + [row("hard-hand", False)] * misses
    state = Learner(DRILLS, rows).skills["hard-hand"]
    assert state.next_step == f"Get {needed} more correct in a row without help"


def test_a_beginner_who_wandered_off_still_gets_the_groundwork_and_the_lessons(records, ana):
    practise(records, ana, [False] * 20)
    assert play(coached(records, ana, 1))[0].question.drill.is_first_week
    assert play(coached(records, ana, 1, {question_set().question(0).skill}))[0].after_lesson


def test_a_placed_dealer_is_not_sent_to_the_first_week(records, ana):
    play(PlacementRun(records, ana, Learner(DRILLS), HOUSE))
    steps = play(coached(records, ana, 20))
    assert not any(step.question.drill.is_first_week or step.is_aided for step in steps)
