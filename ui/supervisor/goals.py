"""The form that sets a goal, or edits one."""

from collections.abc import Callable
from datetime import timedelta

from drills.registry import DRILLS
from trainer.i18n.formats import day_text
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.reports.progress import TARGET_PERCENT
from trainer.site.goals import MOST_GOAL_QUESTIONS, Goal, goal_drills, set_goal
from trainer.site.settings import the_site
from ui.frames.form import FormScreen, Values, fill_in
from ui.supervisor.context import SupervisorContext
from ui.widgets import fields


def set_one(
    context: SupervisorContext,
    trainee: Trainee | None,
    then: Callable[[], object],
    old: Goal | None = None,
) -> None:
    people = context.records.trainees.active()
    groups = context.records.trainees.groups()
    targets: list[tuple[str, dict[str, str]]] = [(tr("Everyone"), {})]
    targets += [(tr("Group: {name}", name=group), {"group": group}) for group in groups]
    targets += [(each.label, {"trainee": each.id}) for each in people]
    offered = goal_drills(DRILLS, the_site(context.records).house)
    names, today = [each.name for each in offered], context.records.clock.today()
    usual = Goal(
        "",
        trainee.id if trainee else None,
        None,
        tuple(names),
        200,
        TARGET_PERCENT,
        today,
        today + timedelta(days=7),
    )
    goal = old or usual
    target = (
        {"trainee": goal.trainee} if goal.trainee else {"group": goal.group} if goal.group else {}
    )
    asked = {
        "for": fields.person(
            tr("Who"), targets, target if any(target == each for _, each in targets) else None
        ),
        "count": fields.number(
            tr("Questions from {day}", day=day_text(goal.start)),
            1,
            MOST_GOAL_QUESTIONS,
            goal.questions,
        ),
        "percent": fields.number(tr("Accuracy in %"), 0, 100, goal.percent),
        "due": fields.day(tr("Due date"), goal.due),
        "drills": fields.some_of(
            tr("Drills"),
            {each.name: each.title for each in offered},
            [name for name in names if name in goal.drills],
        ),
    }

    def work(records: Records, values: Values) -> None:
        ticked = values["drills"]
        # With every drill ticked, the goal is "any drill", also after the house's rules change.
        drills = list(DRILLS) if len(ticked) == len(offered) else ticked
        count, percent, due = values["count"], values["percent"], values["due"]
        set_goal(
            records, context.session, drills, count, percent, due, replacing=old, **values["for"]
        )

    fill_in(
        context.app,
        FormScreen(
            tr("Edit the goal") if old else tr("Set a goal"),
            [],
            asked,
            tr("Set the goal"),
            side_by_side=("count", "percent"),
        ),
        work,
        lambda _: then(),
    )
