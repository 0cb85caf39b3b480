"""Gives a trainee a take-home file, and imports the results that they bring back."""

from drills.course import DEFAULT_COURSE
from drills.registry import DRILLS
from trainer.course.home_files import HomeFile
from trainer.course.home_results import HomeResults, import_results, read_results
from trainer.course.take_home import write_take_home
from trainer.i18n.messages import tr
from trainer.records.people import Trainee
from ui.frames.form import FormScreen
from ui.frames.long_work import save_file
from ui.supervisor.context import SupervisorContext
from ui.widgets import file_dialogs


def save_take_home(context: SupervisorContext, trainee: Trainee) -> None:
    save_file(
        context.app,
        trainee.name,
        f".{HomeFile.TAKE_HOME}",
        lambda records, file: write_take_home(file, records, DRILLS, DEFAULT_COURSE, trainee),
    )


def import_home_results(context: SupervisorContext) -> None:
    title = tr("Import results from home")

    def offer(results: HomeResults) -> None:
        if not results.new:
            context.read_out(title, results.words)
            return
        note = tr(
            "The answers are marked as done at home. They count for the course, "
            "but not for being ready or for passing a practice exam."
        )
        context.ask(
            FormScreen(title, [results.words, note], {}, tr("Import")),
            lambda records, _: import_results(records, context.session, results),
            tr("The results of {name} are imported.", name=results.trainee.label),
        )

    kind = file_dialogs.kind(tr("Results from home"), HomeFile.RESULTS)
    if file := file_dialogs.file_to_open(context.window, title, kind):
        context.background.run(
            lambda records: read_results(records, DRILLS, file), context, offer, context.app.warn
        )
