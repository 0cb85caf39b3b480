"""A report as a file, for the app and for the command. The file's ending picks the format."""

from pathlib import Path

from drills.registry import DRILLS
from trainer.base.errors import Refused
from trainer.i18n.prose import listed, quoted
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.reports.class_sheets import class_sheets
from trainer.reports.overview import overview_of
from trainer.reports.personal import personal_of
from trainer.reports.personal_sheets import personal_sheets
from trainer.reports.scope import Scope
from trainer.reports.sheet import SAMPLE_COLUMN, Sheet
from trainer.reports.spreadsheets import write_csv, write_xlsx

PDF, XLSX, CSV = ENDINGS = (".pdf", ".xlsx", ".csv")


def ending_of(file: Path) -> str:
    if file.suffix.lower() not in ENDINGS:
        raise Refused(f"The name {quoted(file.name)} must end in {listed(ENDINGS, 'or')}.")
    return file.suffix.lower()


def write_report_file(
    file: Path,
    records: Records,
    scope: Scope,
    trainee: Trainee | None,
    *,
    decimal_comma: bool = False,
) -> None:
    """A PDF needs Qt to be running. A CSV holds one table, so it gets the trainees'."""
    ending = ending_of(file)
    personal = personal_of(records, DRILLS, scope, trainee) if trainee else None
    overview = personal.overview if personal else overview_of(records, DRILLS, scope)
    if ending == PDF:
        from ui.pdf.reports import write_class_report, write_personnel_record

        if personal:
            write_personnel_record(file, personal)
        else:
            write_class_report(file, overview)
        return
    sheets = personal_sheets(personal) if personal else class_sheets(overview)
    if overview.is_sample:
        sheets = [
            Sheet(title, [*headings, SAMPLE_COLUMN], [[*row, "sample"] for row in rows])
            for title, headings, rows in sheets
        ]
    if ending == XLSX:
        write_xlsx(file, sheets)
    else:
        write_csv(file, sheets[0].headings, sheets[0].rows, decimal_comma=decimal_comma)
