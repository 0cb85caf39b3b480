"""The form that exports a report or every answer."""

from pathlib import Path

from trainer.base.output_files import safe_file_name
from trainer.i18n.formats import decimal_mark
from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.reports.answers_export import write_answers
from trainer.reports.scope import Scope
from ui.frames.documents import offer_document
from ui.frames.form import FormScreen, show_form
from ui.frames.long_work import ReportShare, save_file, work_with_progress
from ui.pdf.report_files import CSV, PDF, XLSX, write_report_file, write_report_pages
from ui.supervisor.context import SupervisorContext
from ui.widgets import fields, file_dialogs

_EVERY_ANSWER = "answers"


def export(context: SupervisorContext, trainee: Trainee | None) -> None:
    app, scope = context.app, Scope() if trainee else context.scope
    title = tr("Training record of {name}", name=trainee.label) if trainee else tr("Class report")
    name = f"{title} {context.records.clock.today().isoformat()}"
    decimal_comma = decimal_mark() == ","
    kinds = [
        (tr("PDF or printer"), PDF),
        (tr("Excel workbook"), XLSX),
        (tr("CSV file with one row for each trainee"), CSV),
        (tr("CSV file with one row for each answer"), _EVERY_ANSWER),
    ]
    whose = trainee.label if trainee else ""
    form = FormScreen(
        tr("Print or export the report"),
        [dotted(whose, str(scope))],
        {"kind": fields.one_of(tr("Format"), kinds)},
        tr("Continue"),
    )

    def write_report(records: Records, file: Path) -> None:
        write_report_file(
            file, records, scope, trainee, decimal_comma=decimal_comma, for_scripts=False
        )

    def save_answers(file: Path) -> None:
        def write(records: Records, on_progress: ReportShare) -> None:
            person = trainee and trainee.id
            write_answers(
                file, records, scope, person, decimal_comma=decimal_comma, on_progress=on_progress
            )

        work_with_progress(
            app,
            tr("Saving all answers"),
            file.name,
            write,
            lambda _: app.notify(tr("The file is saved: {path}", path=file), file),
        )

    def save() -> None:
        kind = form.values()["kind"]
        app.navigator.pop()
        if kind == PDF:
            offer_document(
                app,
                name,
                lambda records, output: write_report_pages(output, records, scope, trainee),
            )
        elif kind != _EVERY_ANSWER:
            save_file(app, name, kind, write_report)
        elif file := file_dialogs.where_to_save(
            app.window, safe_file_name(tr("{name} (all answers)", name=name)) + CSV
        ):
            save_answers(file)

    show_form(app, form, save)
