"""The form that exports a report or every answer."""

from pathlib import Path

from PySide6.QtCore import QLocale

from trainer.base.output_files import safe_file_name
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.reports.answers_export import write_answers
from trainer.reports.scope import Scope
from ui.frames.form import FormScreen
from ui.frames.long_work import ReportShare, save_file, work_with_progress
from ui.pdf.report_files import CSV, PDF, XLSX, write_report_file
from ui.supervisor.context import SupervisorContext
from ui.widgets import fields, file_dialogs

_EVERY_ANSWER = "answers"


def export(context: SupervisorContext, trainee: Trainee | None) -> None:
    app, scope = context.app, Scope() if trainee else context.scope
    name = f"Training record of {trainee.label}" if trainee else "Class report"
    name += f" {context.records.clock.today().isoformat()}"
    decimal_comma = QLocale().decimalPoint() == ","
    kinds = [
        ("PDF, to print or file", PDF),
        ("Excel workbook", XLSX),
        ("CSV, a row for each trainee", CSV),
        ("CSV, a row for every answer", _EVERY_ANSWER),
    ]
    whose = trainee.label if trainee else "The class"
    form = FormScreen(
        "Export", [f"{whose}: {scope}."], {"kind": fields.one_of("As", kinds)}, "Save…"
    )

    def write_report(records: Records, file: Path) -> None:
        write_report_file(file, records, scope, trainee, decimal_comma=decimal_comma)

    def save_answers(file: Path) -> None:
        def write(records: Records, on_progress: ReportShare) -> None:
            person = trainee and trainee.id
            write_answers(
                file, records, scope, person, decimal_comma=decimal_comma, on_progress=on_progress
            )

        work_with_progress(
            app,
            "Writing every answer",
            file.name,
            write,
            lambda _: app.notify(f"Saved {file}", file),
        )

    def save() -> None:
        kind = form.values()["kind"]
        app.navigator.pop()
        if kind != _EVERY_ANSWER:
            save_file(app, name, kind, write_report)
        elif file := file_dialogs.where_to_save(
            app.window, safe_file_name(f"{name}, every answer") + CSV
        ):
            save_answers(file)

    form.submitted.connect(save)
    form.cancelled.connect(app.navigator.pop)
    app.navigator.push(form)
