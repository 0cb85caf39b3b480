"""The training office's commands: the register, the audit pack and the checking page."""

import json
import sys
from datetime import datetime
from pathlib import Path

import click

from trainer.base.errors import Refused
from trainer.i18n.messages import Message, tr
from ui.cli import options


@click.command(help=Message("List everyone's certification, or save the list in a file.").text)
@click.option("--output", metavar="FILE", help=Message("Save a .pdf, .xlsx or .csv file.").text)
@options.as_json
def register(output: str | None, as_json: bool) -> None:
    from trainer.reports import register as registers
    from trainer.reports.office_sheets import register_sheet
    from ui.cli.columns import columns
    from ui.cli.signing_in import existing_records, supervised_records

    with supervised_records() if output is None else existing_records() as records:
        lines = registers.register(records) if records else []
        sheet = register_sheet(lines)
        if records and output is not None:
            from ui.pdf.report_files import write_one_sheet

            write_one_sheet(Path(output), records, sheet)
    if as_json:
        click.echo(json.dumps(registers.write_register(lines)))
    elif output is not None:
        click.echo(tr("The file is saved: {path}", path=output))
    else:
        brief = sheet.only(
            "name", "staff_id", "status", "valid_until", "source", "licence_until", "next_step"
        )
        click.echo(
            columns(
                [[each.title for each in brief.headings], *brief.in_words()],
                "<" * len(brief.headings),
            )
        )


@click.command(help=Message("Save an audit pack: one ZIP file with a PDF and a workbook.").text)
@click.option(
    "--output", metavar="FILE", required=True, help=Message("The .zip file to save.").text
)
@click.option("--from", "first", type=options.DAY, help=Message("The first day.").text)
@click.option("--to", "last", type=options.DAY, help=Message("The last day.").text)
@click.option("--group", metavar="NAME", help=Message("Only this group.").text)
def audit(output: str, first: datetime | None, last: datetime | None, group: str | None) -> None:
    from trainer.reports.scope import Scope
    from ui.cli.signing_in import existing_records
    from ui.pdf.headless import ensure_qt

    with existing_records() as records:
        scope = Scope(group, None, first and first.date(), last and last.date()).checked(records)
        ensure_qt()
        from ui.pdf.audit_pack import write_audit_pack

        with click.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
            write_audit_pack(
                Path(output), records, scope, lambda done: bar.update(int(100 * done) - bar.pos)
            )
    click.echo(tr("The file is saved: {path}", path=output))


@click.command(help=Message("Save a web page that checks this site's certificates.").text)
@click.option(
    "--output", metavar="FILE", required=True, help=Message("The .html file to save.").text
)
def verifier(output: str) -> None:
    from trainer.exams.verifier import export_verifier
    from trainer.records import records_if_any

    with records_if_any(folder := options.chosen_folder()) as records:
        if records is None:
            raise Refused(tr("There are no records in {folder}.", folder=folder))
        export_verifier(records, Path(output))
    click.echo(tr("The file is saved: {path}", path=output))
