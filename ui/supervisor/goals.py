"""Setting goals, and following them."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from drills.registry import DRILLS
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
from ui.frames.tabbed import SheetView, TabbedScreen
from ui.supervisor.context import SupervisorContext
from ui.widgets import colours, fields
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.rows import Cell, Column

_LISTING: Listing[GoalProgress] = Listing(
    "Goals",
    [Column("For", 2), Column("Goal", 5.6), Column("Met by", 2.4, is_figure=True)],
    lambda each: (
        each.whose,
        each.words,
        Cell(f"{each.met}/{len(each.shares)}", colours.RIGHT, each.met / len(each.shares)),
    ),
    "No goals yet. A goal shows on the home screen of everyone that it is for.",
)


def page(context: SupervisorContext) -> Screen:
    actions: list[RowAction[GoalProgress]] = [
        RowAction("Who has met it", partial(_show_each, context)),
        RowAction("Remove…", partial(_remove, context)),
    ]
    new = Button("Set a goal…", lambda: set_one(context, None, context.refresh), look=PRIMARY)
    return context.load(
        ListPage(_LISTING, actions, [new]),
        lambda records: overview_of(records, DRILLS, Scope()).goals,
    )


def set_one(
    context: SupervisorContext, trainee: Trainee | None, then: Callable[[], object]
) -> None:
    people = context.records.trainees.active()
    groups = context.records.trainees.groups()
    targets: list[tuple[str, dict[str, str]]] = [("Everyone", {})]
    targets += [(f"The group {group}", {"group": group}) for group in groups]
    targets += [(each.label, {"trainee": each.id}) for each in people]
    offered = goal_drills(DRILLS, the_site(context.records).house)
    asked = {
        "for": fields.one_of("For", targets, {"trainee": trainee.id} if trainee else {}),
        **{drill.name: fields.tick(drill.title, True) for drill in offered},
        "count": fields.number("Questions, from today", 1, MOST_GOAL_QUESTIONS, 200),
        "percent": fields.number("Accuracy, %", 0, 100, TARGET_PERCENT),
        "due": fields.day("By", context.records.clock.today() + timedelta(days=7)),
    }

    def work(records: Records, values: Values) -> None:
        ticked = [drill.name for drill in offered if values[drill.name]]
        # With every drill ticked, the goal is "any drill", also after the house's rules change.
        drills = list(DRILLS) if len(ticked) == len(offered) else ticked
        count, percent, due = values["count"], values["percent"], values["due"]
        set_goal(records, context.session, drills, count, percent, due, **values["for"])

    fill_in(context.app, FormScreen("Set a goal", [], asked, "Set it"), work, lambda _: then())


def _show_each(context: SupervisorContext, progress: GoalProgress) -> None:
    view = SheetView("Progress", "")
    view.show_sheet(
        class_sheets.goal_sheet([progress], context.records.clock.today()).only(
            "name", "answered", "accuracy", "state"
        )
    )
    screen = TabbedScreen(progress.whose, progress.words, {"Progress": view})
    screen.closed.connect(context.navigator.pop)
    context.navigator.push(screen)


def _remove(context: SupervisorContext, progress: GoalProgress) -> None:
    form = FormScreen("Remove a goal", [f"{progress.whose}: {progress.words}."], {}, "Remove it")
    context.ask(form, lambda records, _: remove_goal(records, context.session, progress.goal))
