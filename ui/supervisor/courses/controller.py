"""Connects the page of courses to the records."""

from functools import partial

from drills.course import DEFAULT_COURSE
from drills.registry import DRILLS
from trainer.course.progress import CourseLine, course_lines
from trainer.course.site_courses import remove_course, site_courses
from trainer.course.units import Course
from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import labelled
from trainer.records import Records
from trainer.reports.goal_progress import goal_text
from trainer.site.goals import goals, remove_goal
from trainer.site.settings import the_site
from ui.app.screen import Screen
from ui.frames.form import FormScreen
from ui.frames.list_page import RowAction
from ui.supervisor.context import SupervisorContext
from ui.supervisor.courses.editor import edit_course, new_course
from ui.supervisor.courses.page import CoursesPage, PlanLine
from ui.supervisor.goals import set_one
from ui.supervisor.home_work import import_home_results, save_take_home
from ui.supervisor.reports.personal import open_page
from ui.widgets.buttons import PRIMARY, Button


def page(context: SupervisorContext) -> Screen:
    actions: list[RowAction[CourseLine]] = [
        RowAction(tr("Open"), lambda line: open_page(context, line.trainee)),
        RowAction(tr("Save a take-home file…"), lambda line: save_take_home(context, line.trainee)),
    ]
    top = [
        Button(tr("Import results from home…"), partial(import_home_results, context)),
        Button(tr("Set a goal…"), lambda: set_one(context, None, context.refresh)),
        Button(tr("New course…"), partial(new_course, context), look=PRIMARY, icon="plus"),
    ]
    view = CoursesPage(actions, top)
    view.edit_wanted.connect(partial(_edit, context))
    view.remove_wanted.connect(partial(_remove, context))
    context.background.run(_plan_lines, view, view.show_plans)
    return context.load(
        view, lambda records: course_lines(records, DRILLS, DEFAULT_COURSE, the_site(records).house)
    )


def _plan_lines(records: Records) -> list[PlanLine]:
    """Goals that are past their date come last."""
    names, today = records.trainees.labels(), records.clock.today()
    lines = [
        PlanLine(each, each.whose, _course_text(each), each.end)
        for each in site_courses(records, DEFAULT_COURSE)
    ]
    for goal in sorted(goals(records), key=lambda each: each.due < today):
        whose = names[goal.trainee] if goal.trainee else goal.group or tr("Everyone")
        lines.append(PlanLine(goal, whose, goal_text(goal, DRILLS), goal.due))
    return lines


def _course_text(course: Course) -> str:
    return tr_plural(
        "A course of {count} unit, from {date}",
        "A course of {count} units, from {date}",
        len(course.units),
        date=date_text(course.start) if course.start else "",
    )


def _edit(context: SupervisorContext, line: PlanLine) -> None:
    if isinstance(line.plan, Course):
        edit_course(context, line.plan)
    else:
        set_one(context, None, context.refresh, line.plan)


def _remove(context: SupervisorContext, line: PlanLine) -> None:
    def remove(records: Records, _: object) -> None:
        if isinstance(line.plan, Course):
            remove_course(records, context.session, line.plan)
        else:
            remove_goal(records, context.session, line.plan)

    title = tr("Remove this course?") if isinstance(line.plan, Course) else tr("Remove this goal?")
    body = [labelled(line.whose, line.words), tr("The trainees keep all their answers.")]
    context.ask(FormScreen(title, body, {}, tr("Remove")), remove)
