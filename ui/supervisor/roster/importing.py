"""Bringing in a file or a pasted list, by way of a preview."""

from collections.abc import Callable
from functools import partial

from trainer.records import Records
from trainer.roster.importing import Plan, carry_out, plan_import
from trainer.roster.reading import Reading, read_file, read_pasted
from ui.screens.form import FormScreen
from ui.supervisor.context import SupervisorContext
from ui.supervisor.roster.fields import group_field
from ui.supervisor.roster.preview import PreviewScreen
from ui.widgets import fields, file_dialogs

_Preview = tuple[Reading, Plan]


def import_file(context: SupervisorContext) -> None:
    app = context.app
    file = file_dialogs.file_to_open(
        app.window, "Import a roster", "Lists (*.csv *.xlsx *.tsv *.txt)"
    )
    if file is None:
        return

    def show(preview: _Preview) -> None:
        screen = PreviewScreen(f"Import {file.name}", *preview)
        screen.changed.connect(lambda: read_again(screen))
        _offer(context, screen, app.navigator.pop)

    def read_again(screen: PreviewScreen) -> None:
        work = _planning(partial(read_file, file, screen.encoding, screen.sheet))
        screen.show_busy()
        app.background.run(work, screen, lambda found: screen.show_plan(*found), screen.refuse)

    work = _planning(partial(read_file, file))
    app.background.run(work, context.shell.page, show, app.notify)


def paste_list(context: SupervisorContext) -> None:
    app = context.app
    asked = {
        "names": fields.lines("Names, one a line", "Or cells from a spreadsheet, with headings"),
        "group": group_field(context.records.trainees.groups()),
    }
    form = FormScreen("Add a list of trainees", [], asked, "Preview")

    def read() -> None:
        values = form.values()
        work = _planning(partial(read_pasted, values["names"], values["group"]))
        form.show_busy()
        app.background.run(work, form, show, form.refuse)

    def show(preview: _Preview) -> None:
        # The form stays behind the preview, so that a bad row can be put right.
        form.refuse("")
        _offer(context, PreviewScreen("Add a list of trainees", *preview), leave)

    def leave() -> None:
        app.navigator.pop()
        app.navigator.pop()

    form.submitted.connect(read)
    form.cancelled.connect(app.navigator.pop)
    app.navigator.push(form)


def _planning(read: Callable[[], Reading]) -> Callable[[Records], _Preview]:
    def work(records: Records) -> _Preview:
        reading = read()
        return reading, plan_import(reading.people, records.trainees.known())

    return work


def _offer(context: SupervisorContext, screen: PreviewScreen, leave: Callable[[], object]) -> None:
    def accept() -> None:
        work = partial(carry_out, session=context.session, plan=screen.plan)
        screen.show_busy()
        context.background.run(work, screen, finish, partial(screen.refuse, can_retry=True))

    def finish(_: None) -> None:
        leave()
        context.refresh()
        context.app.notify(f"Imported: {screen.plan.summary}.")

    screen.accepted.connect(accept)
    screen.cancelled.connect(context.navigator.pop)
    context.navigator.push(screen)
