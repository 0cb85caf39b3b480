"""Connects the page of drills to the trainee's choices, progress and practice."""

from drills.registry import DRILLS
from ui.trainee.context import TraineeContext
from ui.trainee.drills.page import DrillsPage


def page(context: TraineeContext) -> DrillsPage:
    choices, practice = context.choices, context.practice
    view = DrillsPage(DRILLS, choices)
    view.coach_wanted.connect(practice.start_coached)
    view.started.connect(practice.start_drill)
    view.mistakes_wanted.connect(practice.start_mistakes)
    view.sprint_wanted.connect(practice.offer_sprint)
    view.placement_wanted.connect(practice.offer_placement)
    view.length_chosen.connect(choices.choose_length)
    view.chips_only.toggled.connect(choices.choose_chips_only)
    context.read_progress(view, lambda progress, _: view.show_progress(progress))
    return view
