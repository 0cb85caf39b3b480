"""Imports a roster from a file or a pasted list, after a preview."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from trainer.i18n.messages import tr
from trainer.i18n.prose import sentences
from trainer.records import Records
from trainer.roster.importing import ImportPlan, carry_out, plan_import
from trainer.roster.reading import Reading, read_file, read_pasted
from ui.frames.form import FormScreen, show_form
from ui.supervisor.context import SupervisorContext
from ui.supervisor.roster.fields import group_field
from ui.supervisor.roster.preview import PreviewScreen
from ui.widgets import fields, file_dialogs

_Preview = tuple[Reading, ImportPlan]


def import_file(context: SupervisorContext) -> None:
    kinds = file_dialogs.kind(tr("Lists of people"), "csv", "xlsx", "tsv", "txt")
    if file := file_dialogs.file_to_open(context.window, tr("Choose a list of people"), kinds):
        work, show = _planning(partial(read_file, file)), partial(_preview_file, context, file)
        context.background.run(work, context.shell.page, show, context.app.notify)


def paste_list(context: SupervisorContext) -> None:
    asked = {
        "names": fields.lines(
            tr("Names (one on each line)"),
            tr("You can also paste cells from a spreadsheet, with their headings"),
        ),
        "group": group_field(context.records.trainees.groups()),
    }
    form = FormScreen(tr("Add a list of trainees"), [], asked, tr("Preview"))
    show_form(context.app, form, partial(_read_pasted, context, form))


def _preview_file(context: SupervisorContext, file: Path, preview: _Preview) -> None:
    screen = PreviewScreen(tr("Import {file}", file=file.name), *preview)
    screen.changed.connect(lambda: _read_again(context, file, screen))
    _offer(context, screen, screens_to_close=1)


def _read_again(context: SupervisorContext, file: Path, screen: PreviewScreen) -> None:
    work = _planning(partial(read_file, file, screen.encoding, screen.sheet))
    screen.show_busy()
    context.background.run(work, screen, lambda found: screen.show_plan(*found), screen.refuse)


def _read_pasted(context: SupervisorContext, form: FormScreen) -> None:
    def show(preview: _Preview) -> None:
        # The form stays behind the preview, so that a bad row can be put right.
        form.refuse("")
        _offer(context, PreviewScreen(tr("Add a list of trainees"), *preview), screens_to_close=2)

    values = form.values()
    work = _planning(partial(read_pasted, values["names"], values["group"]))
    form.show_busy()
    context.background.run(work, form, show, form.refuse)


def _planning(read: Callable[[], Reading]) -> Callable[[Records], _Preview]:
    def work(records: Records) -> _Preview:
        reading = read()
        return reading, plan_import(reading.people, records.trainees.known())

    return work


def _offer(context: SupervisorContext, screen: PreviewScreen, screens_to_close: int) -> None:
    def accept() -> None:
        work = partial(carry_out, session=context.session, plan=screen.plan)
        screen.show_busy()
        context.background.run(work, screen, finish, partial(screen.refuse, can_retry=True))

    def finish(_: None) -> None:
        for _screen in range(screens_to_close):
            context.navigator.pop()
        context.refresh()
        context.app.notify(sentences(tr("The list is imported."), screen.plan.summary))

    screen.accepted.connect(accept)
    screen.cancelled.connect(context.navigator.pop)
    context.navigator.push(screen)
