"""A simulated trainee who presses Continue."""

from random import Random

from drills.course import DEFAULT_COURSE
from drills.registry import DRILLS
from drills.shoe.dealing import deal_a_shoe
from tests.school import finish
from tests.support import wrong_answer
from trainer.coach.runs import CoachedRun
from trainer.course.next_task import next_task
from trainer.course.today import course_progress
from trainer.course.units import UnitKind
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.mock import start_mock
from trainer.houses.catalogue import find_house
from trainer.practice.choices import ShoeChoice
from trainer.practice.shoe_run import ShoeRun
from trainer.questions.sets import QuestionSet

HOUSE = find_house("three-sevens")


def progress(records, trainee, house=HOUSE):
    return course_progress(records, DRILLS, DEFAULT_COURSE, trainee, house)


def play(run, clock, is_right=lambda question: True, seconds=lambda question: 3):
    while not run.is_over:
        run.begin()
        clock.wait(seconds(run.question), run.tick)
        run.submit(run.question.key if is_right(run.question) else wrong_answer(run.question))
        run.save()
    return run


def shoe(records, trainee, house=HOUSE, *, calls_totals=False):
    chosen = ShoeChoice(1, calls_totals=calls_totals)
    decisions = deal_a_shoe(house, 1, Random(1), calls_totals=calls_totals)
    return ShoeRun(records, trainee, QuestionSet(DRILLS, house, "mixed"), decisions, chosen)


def mock(records, trainee, house=HOUSE, wrong=()):
    sitting = start_mock(records, DRILLS, trainee.id, house, "1")
    finish(open_sitting(records, sitting, DRILLS, None), wrong)


def press_continue(records, trainee, house=HOUSE, questions=20, **manner):
    """Does the next task, and returns it."""
    so_far = progress(records, trainee, house)
    task = next_task(so_far, questions)
    if task.kind is UnitKind.MOCK:
        mock(records, trainee, house)
    elif task.kind is UnitKind.SKILLS:
        arguments = (so_far.learner, house, questions, task.skills, "", task.to_master)
        play(CoachedRun(records, trainee, *arguments), records.clock, **manner)
    else:
        calls_totals = task.kind is UnitKind.CALLED_SHOES
        play(shoe(records, trainee, house, calls_totals=calls_totals), records.clock, **manner)
    return task
