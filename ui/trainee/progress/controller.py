"""Connects the progress page to the trainee's answers, and to practice."""

from drills.course import DEFAULT_COURSE
from drills.registry import DRILLS
from ui.question.review import review_answers
from ui.trainee.context import TraineeContext
from ui.trainee.progress.page import ProgressPage


def page(context: TraineeContext) -> ProgressPage:
    app, practice = context.app, context.practice
    view = ProgressPage(DRILLS, context.choices.house, DEFAULT_COURSE)
    view.misses.opened.connect(lambda first: review_answers(app, view.misses.answer_ids, first))
    view.skill_wanted.connect(lambda skill: practice.start_skill(skill))
    context.read_progress(view, view.show_progress)
    return view
