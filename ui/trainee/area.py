"""The pages of a signed-in trainee."""

from trainer.exams.class_exams import class_exams_for
from trainer.i18n.messages import Message, tr
from trainer.records.people import Trainee
from ui.app.context import AppContext
from ui.app.screen import Screen
from ui.classroom.controller import classroom_page
from ui.frames.shell import Page
from ui.question.review import offer_rule_card
from ui.rules.page import RulesPage
from ui.trainee import changing_house, my_exams
from ui.trainee.context import TraineeContext
from ui.trainee.drills import controller as drills
from ui.trainee.progress import controller as progress
from ui.trainee.shoe import controller as shoe
from ui.trainee.today import controller as today
from ui.widgets.buttons import Button
from ui.widgets.following import Follower


def _rules(context: TraineeContext) -> Screen:
    house = context.choices.house
    card = Button(tr("Print a rule card…"), lambda: offer_rule_card(context.app, house))
    return RulesPage(house, buttons=[card])


def _classroom(context: TraineeContext) -> Screen:
    choices = context.choices
    return classroom_page(context.app, choices.houses, choices.house, context.open_set)


PAGES: list[Page[TraineeContext]] = [
    Page("today", Message("Today"), "house", today.page, "Alt+1", Message("Training")),
    Page("drills", Message("Drills"), "target", drills.page, "Alt+2"),
    Page("shoe", Message("Deal a shoe"), "spade", shoe.page, "Alt+3"),
    Page("exam", Message("Exam"), "timer", my_exams.page, "Alt+4"),
    Page("progress", Message("My progress"), "chart-line", progress.page, "Alt+5"),
    Page("classroom", Message("Classroom"), "presentation", _classroom, "Alt+6"),
    Page("rules", Message("House rules"), "book-open", _rules, "Alt+7", Message("Rules")),
    Page(
        "changing-house",
        Message("Compare houses"),
        "arrow-left-right",
        changing_house.page,
        "Alt+8",
    ),
]


def open_trainee_area(app: AppContext, trainee: Trainee) -> TraineeContext:
    context = TraineeContext(app, trainee, PAGES)

    def count_class_exams() -> None:
        app.background.run(
            lambda records: len(class_exams_for(records, trainee)),
            context,
            lambda count: context.shell.show_count("exam", count),
        )

    count_class_exams()
    Follower(context, count_class_exams, app.roster_changed)
    return context
