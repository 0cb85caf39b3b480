"""Imports a roster from a file or a pasted list, after a preview."""

from functools import partial

from PySide6.QtCore import QObject

from trainer.i18n.messages import tr
from trainer.i18n.prose import sentences
from trainer.records import Records
from trainer.roster.choices import Choices
from trainer.roster.files import ListFile, open_file, open_pasted
from trainer.roster.importing import carry_out, preview
from trainer.roster.plan import ImportPlan
from ui.frames.form import FormScreen, show_form
from ui.supervisor.context import SupervisorContext
from ui.supervisor.roster.fields import group_field
from ui.supervisor.roster.preview import PreviewScreen
from ui.widgets import fields, file_dialogs


def import_file(context: SupervisorContext) -> None:
    kinds = file_dialogs.kind(tr("Lists of people"), "csv", "xlsx", "xls", "ods", "tsv", "txt")
    if path := file_dialogs.file_to_open(context.window, tr("Choose a list of people"), kinds):

        def read(records: Records) -> tuple[ListFile, ImportPlan]:
            return (file := open_file(path)), preview(records, file, Choices())

        def show(found: tuple[ListFile, ImportPlan]) -> None:
            _Import(context, tr("Import {file}", file=path.name), *found, screens_to_close=1)

        context.background.run(read, context.shell.page, show, context.app.notify)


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


def _read_pasted(context: SupervisorContext, form: FormScreen) -> None:
    def read(records: Records) -> tuple[ListFile, ImportPlan]:
        file = open_pasted(values["names"])
        return file, preview(records, file, Choices(group=values["group"]))

    def show(found: tuple[ListFile, ImportPlan]) -> None:
        # The form stays behind the preview, so that a bad row can be put right.
        form.refuse("")
        _Import(context, tr("Add a list of trainees"), *found, screens_to_close=2)

    values = form.values()
    form.show_busy()
    context.background.run(read, form, show, form.refuse)


class _Import(QObject):
    """Shows the preview, and reads the list again after each choice."""

    def __init__(
        self,
        context: SupervisorContext,
        title: str,
        file: ListFile,
        plan: ImportPlan,
        screens_to_close: int,
    ) -> None:
        self._screen = PreviewScreen(title, plan)
        super().__init__(self._screen)
        self._context, self._file, self._screens_to_close = context, file, screens_to_close
        self._choices = plan.reading.choices
        self._screen.chosen.connect(self._choose)
        self._screen.accepted.connect(self._accept)
        self._screen.cancelled.connect(context.navigator.pop)
        context.navigator.push(self._screen)

    def _choose(self, more: Choices) -> None:
        self._choices |= more
        self._screen.show_busy()
        work = partial(preview, file=self._file, choices=self._choices)
        self._context.background.run(work, self._screen, self._show, self._refuse)

    def _show(self, plan: ImportPlan) -> None:
        if plan.reading.choices == self._choices:
            self._screen.show_plan(plan)

    def _refuse(self, cause: str) -> None:
        self._choices = self._screen.plan.reading.choices
        self._screen.setEnabled(True)
        self._screen.refuse(cause)

    def _accept(self) -> None:
        work = partial(carry_out, session=self._context.session, plan=self._screen.plan)
        self._screen.show_busy()
        self._screen.setEnabled(False)
        self._context.background.run(work, self._screen, self._finish, self._refuse)

    def _finish(self, _: None) -> None:
        context, summary = self._context, self._screen.plan.summary
        for _screen in range(self._screens_to_close):
            context.navigator.pop()
        context.refresh()
        context.app.notify(sentences(tr("The list is imported."), summary))
