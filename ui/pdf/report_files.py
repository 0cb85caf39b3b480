"""A report as a file, for the app and for the command. The file's ending picks the format."""

from pathlib import Path
from typing import TYPE_CHECKING

from drills.registry import DRILLS
from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.reports import spreadsheets
from trainer.reports.class_sheets import class_sheets, exam_sheets
from trainer.reports.overview import overview_of
from trainer.reports.personal import personal_of
from trainer.reports.personal_sheets import personal_sheets
from trainer.reports.released_headings import with_released_headings
from trainer.reports.scope import Scope
from trainer.reports.sheet import Sheet
from trainer.site.logo import site_logo

if TYPE_CHECKING:
    from ui.pdf.writer import Target

PDF, XLSX, CSV = ENDINGS = (".pdf", spreadsheets.XLSX, spreadsheets.CSV)


def ending_of(file: Path) -> str:
    return spreadsheets.file_ending(file, ENDINGS)


def write_report_pages(
    target: "Target", records: Records, scope: Scope, trainee: Trainee | None
) -> None:
    """The report as a PDF or on a printer. Qt must be running."""
    from ui.pdf.reports import write_class_report, write_personnel_record

    if trainee:
        write_personnel_record(target, personal_of(records, DRILLS, scope, trainee))
    else:
        overview = overview_of(records, DRILLS, scope)
        write_class_report(target, overview, exam_sheets(records, overview))


def write_report_file(
    file: Path,
    records: Records,
    scope: Scope,
    trainee: Trainee | None,
    *,
    decimal_comma: bool = False,
    for_scripts: bool = True,
) -> None:
    """A CSV holds one table, so it gets the trainees'. For scripts, headings are as released."""
    ending = ending_of(file)
    if ending == PDF:
        from ui.pdf.writer import Output

        write_report_pages(Output(file, site_logo(records)), records, scope, trainee)
        return
    if trainee:
        sheets = personal_sheets(personal_of(records, DRILLS, scope, trainee))
    else:
        sheets = class_sheets(records, overview_of(records, DRILLS, scope))
    if for_scripts:
        sheets = list(map(with_released_headings, sheets))
    if records.actions.are_a_sample():
        sheets = [each.as_sample() for each in sheets]
    if ending == XLSX:
        spreadsheets.write_xlsx(file, sheets)
    else:
        spreadsheets.write_sheet(file, sheets[0], decimal_comma=decimal_comma)


def write_one_sheet(file: Path, records: Records, sheet: Sheet) -> None:
    is_sample = records.actions.are_a_sample()
    if ending_of(file) != PDF:
        spreadsheets.write_sheet(file, sheet.as_sample() if is_sample else sheet)
        return
    from ui.pdf.headless import ensure_qt

    ensure_qt()
    from ui.pdf.document import write_document
    from ui.pdf.reports import sheet_blocks
    from ui.pdf.writer import Output

    blocks = sheet_blocks(sheet, tr("There are no trainees."))[1:]
    subtitle = date_text(records.clock.today())
    write_document(
        Output(file, site_logo(records)),
        sheet.title,
        blocks,
        subtitle=subtitle,
        is_sample=is_sample,
    )
