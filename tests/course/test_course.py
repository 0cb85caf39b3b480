from dataclasses import replace
from datetime import date, timedelta
from itertools import groupby

import pytest

from drills.course import DEFAULT_COURSE
from drills.registry import DRILLS
from tests.course.following import HOUSE, mock, play, press_continue, progress, shoe
from tests.support import practise
from trainer.base.errors import Refused
from trainer.coach.learner import Learner
from trainer.coach.runs import PlacementRun
from trainer.course.next_task import next_task
from trainer.course.progress import Schedule, course_lines
from trainer.course.site_courses import course_for, remove_course, save_course, site_courses
from trainer.course.today import today_of
from trainer.course.units import Course, Unit, UnitKind
from trainer.houses.catalogue import find_house
from trainer.records.people import Trainee
from trainer.reports.overview import overview_of
from trainer.reports.scope import usual_scope
from trainer.reports.summaries import store_summaries
from trainer.site.goals import goals, set_goal

MONDAY = date(2026, 3, 2)
UNITS = {unit.id: unit for unit in DEFAULT_COURSE.units}
SMALL = replace(HOUSE, decks=1)


def day(number):
    return MONDAY + timedelta(days=number)


def give(school, *units, group=None):
    course = Course(units, group=group, start=MONDAY)
    save_course(school.records, school.sam, course, DEFAULT_COURSE)


def test_every_skill_that_a_dealer_needs_is_in_one_unit():
    needed = (it for it in DRILLS.values() if not (it.is_optional or it.is_only_in_a_shoe))
    listed = [name for unit in UNITS.values() if unit.subject for name in unit.subject.skills]
    assert sorted(listed) == sorted(skill.name for drill in needed for skill in drill.skills)


def test_a_house_leaves_out_a_unit_that_it_has_no_skills_for(records, ana):
    ids = [each.unit.id for each in progress(records, ana, find_house("hole-card")).units]
    assert set(UNITS) - set(ids) == {"extras"}


def test_continue_alone_leads_through_the_whole_course_in_order(records, ana):
    tasks = []
    while (task := press_continue(records, ana, SMALL, 100)).unit:
        tasks.append(task.unit.unit.id)
        assert len(tasks) < 40
    assert [id_ for id_, _ in groupby(tasks)] == list(UNITS)
    assert tasks.count("shoes-3") == 2
    assert progress(records, ana, SMALL).schedule is Schedule.FINISHED


def test_a_run_ends_with_its_unit_and_the_next_day_brings_reviews(records, ana, clock):
    press_continue(records, ana, questions=500)
    assert len(records.answers.of_trainee(ana.id)) < 60
    counting = set(UNITS["counting"].subject.skills)
    assert not next_task(progress(records, ana), 20).skills & counting
    clock.jump(days=1)
    task = next_task(progress(records, ana), 20)
    assert (task.unit.unit.id, task.skills >= counting) == ("chips", True)
    assert "3 earlier skills" in task.words


def test_a_later_miss_does_not_undo_a_finished_unit(records, ana):
    press_continue(records, ana, questions=500)
    practise(records, ana, [False] * 5, drill="totals")
    assert progress(records, ana).units[0].is_done


def test_a_placed_dealer_does_not_start_with_counting(records, ana, clock):
    run = PlacementRun(records, ana, Learner(DRILLS), HOUSE)
    play(run, clock, lambda question: question.drill.name != "requests")
    assert next_task(progress(records, ana), 20).unit.unit.id == "requests"


def test_a_shoe_counts_only_when_it_is_dealt_to_the_end(school, records, ana, clock):
    give(school, Unit(UnitKind.SHOES), Unit(UnitKind.CALLED_SHOES))
    run = shoe(records, ana, SMALL)
    run.count -= 1
    play(run, clock)
    assert [each.is_done for each in progress(records, ana).units] == [False, False]
    play(shoe(records, ana, SMALL), clock)
    assert [each.is_done for each in progress(records, ana).units] == [True, False]


def test_minutes_count_from_the_start_date(school, records, ana, clock):
    clock.jump(days=-1)
    practise(records, ana, [True] * 6, seconds=20)
    clock.jump(days=1)
    give(school, Unit(UnitKind.MINUTES, amount=4))
    practise(records, ana, [True] * 3, seconds=20)
    assert progress(records, ana).units[0].words == "1 of 4"


def test_a_failed_mock_is_followed_by_practice_of_its_mistakes(school, records, ana):
    give(school, Unit(UnitKind.MOCK))
    mock(records, ana, wrong=range(50, 61))
    assert [press_continue(records, ana).kind for _ in range(2)] == [UnitKind.SKILLS, UnitKind.MOCK]
    assert progress(records, ana).units[0].is_done


def test_who_is_ahead_or_behind(school, records, clock):
    minutes = [Unit(UnitKind.MINUTES, amount=at, due=day(7 * at - 1)) for at in (1, 2, 3)]
    give(school, *minutes, group="Spring")
    for name, practised in (("None", 0), ("One", 1), ("Two", 2), ("Three", 3)):
        trainee = records.trainees.add(name, None, "spring")
        practise(records, trainee, [True] * 3 * practised, seconds=20)
    records.trainees.add("Other", None, "Autumn")
    clock.jump(days=7)
    lines = course_lines(records, DRILLS, DEFAULT_COURSE, HOUSE)
    assert [(line.trainee.name, line.schedule, line.done) for line in lines] == [
        ("None", Schedule.BEHIND, 0),
        ("One", Schedule.ON_TIME, 1),
        ("Two", Schedule.AHEAD, 2),
        ("Three", Schedule.FINISHED, 3),
    ]


def test_six_weeks_end_on_the_last_day_and_stay_in_order_when_a_unit_moves():
    offered = [skill.name for drill in DRILLS.values() for skill in drill.skills_for(HOUSE)]
    course = DEFAULT_COURSE.spread_over(MONDAY, 6, offered)
    dates, moved = [unit.due for unit in course.units], course.moved(0, 1)
    assert (dates == sorted(dates), dates[-1], course.weeks) == (True, day(41), 6)
    assert ([unit.due for unit in moved.units], moved.units[0].id) == (dates, "chips")


@pytest.mark.parametrize(
    ("units", "words"),
    [
        ((), "1 to 40 units"),
        ((UNITS["chips"], UNITS["chips"]), "twice"),
        ((UNITS["chips"]._replace(due=day(-1)),), "Choose 2 Mar 2026 or a later date"),
        ((UNITS["chips"]._replace(due=day(9)), UNITS["hands"]._replace(due=day(8))), "too early"),
    ],
)
def test_a_course_that_cannot_be_followed_is_refused(school, units, words):
    with pytest.raises(Refused, match=words):
        give(school, *units)


def test_a_group_has_one_course_and_otherwise_everyones(school, records):
    give(school, UNITS["chips"])
    give(school, UNITS["hands"], group="A")
    with pytest.raises(Refused, match="already a course for a"):
        give(school, UNITS["dealer"], group="a")

    def first_unit(group):
        return course_for(
            Trainee("", "", None, group), site_courses(records, DEFAULT_COURSE)
        ).units[0]

    assert [first_unit(group).id for group in ("A", "B", None)] == ["hands", "chips", "chips"]
    remove_course(records, school.sam, site_courses(records, DEFAULT_COURSE)[1])
    assert first_unit("A").id == "chips"


def test_an_edited_goal_keeps_its_start_and_reaches_the_course_and_the_reports(
    school, records, ana, clock
):
    set_goal(records, school.sam, ["insurance"], 50, 90, day(9))
    practise(records, ana, [True] * 4, house="three-sevens")
    clock.jump(days=2)
    store_summaries(records, DRILLS)
    assert next_task(progress(records, ana), 20).unit.words == "0 of 50 answered"
    set_goal(records, school.sam, ["payout"], 4, 90, day(20), replacing=goals(records)[0])
    [goal] = progress(records, ana).goals
    assert (goal.unit.start, goal.unit.due, goal.is_done) == (MONDAY, day(20), True)
    assert [each.met for each in overview_of(records, DRILLS, usual_scope(day(2))).goals] == [1]


def test_a_goal_in_any_drill_does_not_take_over_the_course(school, records, ana):
    set_goal(records, school.sam, list(DRILLS), 200, 90, day(3))
    assert next_task(progress(records, ana), 20).unit.unit.id == "counting"


def test_the_day_shows_minutes_days_and_what_became_faster(records, ana, clock):
    practise(records, ana, [True] * 20, seconds=6, drill="dealer-call")
    clock.jump(days=2)
    practise(records, ana, [True] * 30, seconds=2, drill="dealer-call")
    today = today_of(records, DRILLS, DEFAULT_COURSE, ana, find_house("trilux"))
    assert (today.minutes_by_day, today.week[0]) == ({MONDAY: 2, day(2): 1}, MONDAY)
    assert today.gain[:3] == ("Draw or stand", 2000, 6000)


def test_an_unfinished_exam_hides_the_estimate(school, records, ana):
    school.start(ana)
    assert today_of(records, DRILLS, DEFAULT_COURSE, ana, HOUSE).standing is None


def test_minutes_add_up_in_later_units_but_come_before_a_later_exam(school, records, ana):
    give(school, Unit(UnitKind.MINUTES, amount=300), UNITS["counting"], Unit(UnitKind.MOCK))
    tasks = [press_continue(records, ana, questions=count) for count in (500, 1)]
    assert [task.unit.unit.id for task in tasks] == ["counting", "minutes-300"]


def test_a_course_of_minutes_alone_goes_on_to_new_skills(school, records, ana):
    give(school, Unit(UnitKind.MINUTES, amount=300))
    press_continue(records, ana, questions=1)
    press_continue(records, ana)
    assert len({row.skill for row in records.answers.of_trainee(ana.id)}) > 1


def test_before_the_start_date_continue_does_what_already_counts(school, records, ana, clock):
    give(school, Unit(UnitKind.SHOES), UNITS["counting"])
    clock.jump(days=-1)
    assert next_task(progress(records, ana), 20).unit.unit.id == "counting"


def test_a_goal_that_the_house_has_no_drill_for_does_not_take_over(school, records, ana):
    set_goal(records, school.sam, ["side-bet"], 20, 90, day(3))
    task = next_task(progress(records, ana, find_house("hole-card")), 20)
    assert task.unit.unit.id == "counting"
