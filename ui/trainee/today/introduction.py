"""A trainee's first start: two questions, and then a tour of the table."""

from functools import partial

from drills.registry import DRILLS
from trainer.course.take_home import own_answers
from trainer.i18n.messages import tr
from trainer.questions.lessons import lesson_for
from ui.frames.form import FormScreen, Values, ask_for_values
from ui.trainee.context import TraineeContext
from ui.trainee.today.tour import TourScreen
from ui.widgets import fields


def introduce(context: TraineeContext) -> None:
    """Does nothing for someone who has seen it, or who has practised."""
    choices = context.choices
    if not choices.take_introduction() or own_answers(context.records, context.trainee):
        return
    experience = [(tr("No, I am a beginner"), False), (tr("Yes, I have dealt before"), True)]
    asked = {
        "house": fields.one_of(tr("Which house will you deal in?"), choices.houses, choices.house),
        "has dealt": fields.one_of(tr("Have you dealt blackjack before?"), experience, False),
    }
    form = FormScreen(
        tr("Welcome, {name}", name=context.trainee.name),
        [tr("A house is one casino's rules. You can change the house later.")],
        asked,
        tr("Show me the table"),
        cancel=tr("Skip"),
    )
    ask_for_values(context.app, form, partial(_tour, context))


def _tour(context: TraineeContext, values: Values) -> None:
    def finish() -> None:
        context.app.navigator.pop()
        context.shell.refresh()
        if values["has dealt"]:
            context.practice.offer_placement()

    context.use_house(house := values["house"])
    drill = DRILLS["payout"]
    screen = TourScreen(lesson_for(drill, drill.skills_for(house)[0], house).example)
    screen.closed.connect(finish)
    context.app.navigator.push(screen)
