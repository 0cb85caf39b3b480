"""Setting goals, and following them."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from drills.registry import DRILLS
from trainer.i18n.messages import tr
from trainer.i18n.prose import labelled
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.reports import class_sheets
from trainer.reports.goal_progress import GoalProgress
from trainer.reports.overview import overview_of
from trainer.reports.progress import TARGET_PERCENT
from trainer.reports.scope import Scope
from trainer.site.goals import MOST_GOAL_QUESTIONS, goal_drills, remove_goal, set_goal
from trainer.site.settings import the_site
from ui.app.screen import Screen
from ui.frames.form import FormScreen, Values, fill_in
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.frames.tabbed import SheetView, TabbedScreen, with_list_bar
from ui.supervisor.context import SupervisorContext
from ui.widgets import colours, fields
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.cells import Cell, Column


def _listing() -> Listing[GoalProgress]:
    return Listing(
        tr("Goals"),
        [
            Column(tr("Who"), 2),
            Column(tr("Goal"), 5.6),
            Column(tr("Reached by"), 2.4, is_figure=True),
        ],
        lambda each: (
            Cell(each.whose, is_strong=True),
            each.words,
            Cell(
                f"{each.met}/{len(each.shares)}",
                colours.RIGHT,
                each.met / len(each.shares),
                value=each.met / len(each.shares),
            ),
        ),
        tr("There are no goals yet. Trainees see their goals on the Practise page."),
    )


def page(context: SupervisorContext) -> Screen:
    actions: list[RowAction[GoalProgress]] = [
        RowAction(tr("Show progress"), partial(_show_each, context)),
        RowAction(tr("Remove…"), partial(_remove, context)),
    ]
    new = Button(
        tr("Set a goal…"),
        lambda: set_one(context, None, context.refresh),
        look=PRIMARY,
        icon="plus",
    )
    return context.load(
        ListPage(_listing(), actions, [new]),
        lambda records: overview_of(records, DRILLS, Scope()).goals,
    )


def set_one(
    context: SupervisorContext, trainee: Trainee | None, then: Callable[[], object]
) -> None:
    people = context.records.trainees.active()
    groups = context.records.trainees.groups()
    targets: list[tuple[str, dict[str, str]]] = [(tr("Everyone"), {})]
    targets += [(tr("Group: {name}", name=group), {"group": group}) for group in groups]
    targets += [(each.label, {"trainee": each.id}) for each in people]
    offered = goal_drills(DRILLS, the_site(context.records).house)
    asked = {
        "for": fields.person(tr("Who"), targets, {"trainee": trainee.id} if trainee else {}),
        "count": fields.number(tr("Questions from today"), 1, MOST_GOAL_QUESTIONS, 200),
        "percent": fields.number(tr("Accuracy in %"), 0, 100, TARGET_PERCENT),
        "due": fields.day(tr("Due date"), context.records.clock.today() + timedelta(days=7)),
        "drills": fields.some_of(
            tr("Drills"),
            {each.name: each.title for each in offered},
            [each.name for each in offered],
        ),
    }

    def work(records: Records, values: Values) -> None:
        ticked = values["drills"]
        # With every drill ticked, the goal is "any drill", also after the house's rules change.
        drills = list(DRILLS) if len(ticked) == len(offered) else ticked
        count, percent, due = values["count"], values["percent"], values["due"]
        set_goal(records, context.session, drills, count, percent, due, **values["for"])

    fill_in(
        context.app,
        FormScreen(
            tr("Set a goal"),
            [],
            asked,
            tr("Set the goal"),
            side_by_side=("count", "percent"),
        ),
        work,
        lambda _: then(),
    )


def _show_each(context: SupervisorContext, progress: GoalProgress) -> None:
    view = SheetView(tr("Progress"), "")
    view.show_sheet(
        class_sheets.goal_sheet([progress], context.records.clock.today()).only(
            "name", "answered", "accuracy", "state"
        )
    )
    screen = TabbedScreen(progress.whose, progress.words, {tr("Progress"): with_list_bar(view)})
    screen.closed.connect(context.navigator.pop)
    context.navigator.push(screen)


def _remove(context: SupervisorContext, progress: GoalProgress) -> None:
    form = FormScreen(
        tr("Remove this goal?"), [labelled(progress.whose, progress.words)], {}, tr("Remove")
    )
    context.ask(form, lambda records, _: remove_goal(records, context.session, progress.goal))
