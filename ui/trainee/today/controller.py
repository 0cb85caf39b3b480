"""Reads a trainee's day, and starts the next thing in their course."""

from functools import partial

from PySide6.QtCore import QTimer

from drills.course import DEFAULT_COURSE
from drills.registry import DRILLS
from trainer.course.home_files import HomeFile
from trainer.course.home_results import write_results
from trainer.course.next_task import Task, next_task, task_in
from trainer.course.progress import CourseProgress
from trainer.course.take_home import kept_take_home
from trainer.course.today import Today, course_progress, today_of
from trainer.course.units import UnitKind
from trainer.i18n.messages import tr
from ui.frames.long_work import save_file
from ui.trainee.context import TraineeContext
from ui.trainee.drills.page import bind_drill, drill_keys
from ui.trainee.shoe.controller import deal
from ui.trainee.today.finished import FinishedScreen
from ui.trainee.today.page import TodayPage
from ui.widgets.buttons import Button


def page(context: TraineeContext) -> TodayPage:
    choices, house = context.choices, context.choices.house
    view = TodayPage(_home_buttons(context))
    for drill, keys in drill_keys(DRILLS, house):
        bind_drill(view, drill, keys, partial(context.practice.start_drill, drill.name))
    view.continued.connect(partial(_continue, context))
    view.mistakes_wanted.connect(context.practice.start_mistakes)
    view.minutes_chosen.connect(choices.choose_daily_minutes)
    view.minutes_chosen.connect(lambda: context.shell.refresh())
    context.app.show_when_read(
        lambda records: today_of(records, DRILLS, DEFAULT_COURSE, context.trainee, house),
        view,
        partial(_show, context, view),
    )
    return view


def _home_buttons(context: TraineeContext) -> list[Button]:
    trainee = context.trainee
    if not (taken := kept_take_home(context.records, trainee, DEFAULT_COURSE)):
        return []

    def send() -> None:
        name = f"{trainee.name} {context.records.clock.today()}"
        save_file(
            context.app,
            name,
            f".{HomeFile.RESULTS}",
            lambda records, file: write_results(file, records, trainee, taken),
        )

    return [Button(tr("Send my results…"), send, icon="send")]


def _show(context: TraineeContext, view: TodayPage, today: Today) -> None:
    progress, choices = today.progress, context.choices
    view.show_today(today, next_task(progress, choices.length), choices.daily_minutes)
    view.unit_chosen.connect(lambda unit: _start(context, task_in(progress, unit, choices.length)))
    # The page is laid out first, because the dialog shows a picture of it.
    QTimer.singleShot(0, view, lambda: _congratulate(context, progress))


def _congratulate(context: TraineeContext, progress: CourseProgress) -> bool:
    """Returns whether something now covers the page."""
    navigator = context.app.navigator
    if navigator.top is not context.shell:
        return True
    done = {each.unit.id: each for each in progress.all if each.is_done}
    if new := [done[id_] for id_ in context.choices.newly_finished(list(done))]:
        task = next_task(progress, context.choices.length)
        screen = FinishedScreen(new, progress, task)
        screen.closed.connect(navigator.pop)
        screen.continued.connect(navigator.pop)
        screen.continued.connect(lambda: _start(context, task))
        navigator.push(screen)
    return bool(new)


def _continue(context: TraineeContext) -> None:
    def go_on(progress: CourseProgress) -> None:
        if not _congratulate(context, progress):
            _start(context, next_task(progress, context.choices.length))

    house = context.choices.house
    context.app.background.run(
        lambda records: course_progress(records, DRILLS, DEFAULT_COURSE, context.trainee, house),
        context,
        go_on,
    )


def _start(context: TraineeContext, task: Task) -> None:
    if task.kind is UnitKind.MOCK:
        context.shell.visit("exam")
    elif task.kind is UnitKind.SKILLS:
        context.practice.start_task(task, partial(_continue, context))
    else:
        deal(
            context, context.choices.shoe._replace(calls_totals=task.kind is UnitKind.CALLED_SHOES)
        )
