"""Connects the home page to the trainee's choices, progress and practice."""

from functools import partial

from drills.registry import DRILLS
from trainer.coach.choosing import why
from trainer.coach.learner import Learner
from trainer.reports.goal_progress import current_goals
from trainer.reports.progress import Progress
from ui.trainee.context import TraineeContext
from ui.trainee.home.page import HomePage


def page(context: TraineeContext) -> HomePage:
    choices, practice = context.choices, context.practice
    view = HomePage(DRILLS, choices)
    view.coach_wanted.connect(practice.start_coached)
    view.started.connect(practice.start_drill)
    view.mistakes_wanted.connect(practice.start_mistakes)
    view.sprint_wanted.connect(practice.offer_sprint)
    view.placement_wanted.connect(practice.offer_placement)
    view.length_chosen.connect(choices.choose_length)
    view.chips_only.toggled.connect(choices.choose_chips_only)
    context.read_progress(view, partial(_show_progress, context, view))
    context.app.background.run(
        lambda records: current_goals(records, DRILLS, context.trainee), view, view.show_goals
    )
    return view


def _show_progress(
    context: TraineeContext, view: HomePage, progress: Progress, learner: Learner
) -> None:
    view.show_progress(progress)
    offered = learner.offered(context.choices.house)
    view.why.setText(why(learner, offered, context.records.clock.today()))
