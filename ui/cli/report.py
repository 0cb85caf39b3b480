import json
import sys
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.base.errors import Refused
from trainer.i18n.messages import Message, tr
from ui.cli import options

if TYPE_CHECKING:
    from trainer.records import Records
    from trainer.reports.scope import Scope


@click.command(help=Message("Show the progress of each trainee, or save it in a file.").text)
@click.option("--trainee", metavar="NAME", help=Message("One trainee, by name or staff ID.").text)
@click.option("--output", metavar="FILE", help=Message("Save a .pdf, .xlsx or .csv file.").text)
@click.option(
    "--answers", is_flag=True, help=Message("With --output FILE.csv: every single answer.").text
)
@click.option("--group", metavar="NAME", help=Message("With --output: only this group.").text)
@click.option(
    "--house", metavar="NAME", help=Message("With --output: only answers in this house.").text
)
@click.option(
    "--from", "first", type=options.DAY, help=Message("With --output: the first day.").text
)
@click.option("--to", "last", type=options.DAY, help=Message("With --output: the last day.").text)
@click.option(
    "--decimal-comma",
    is_flag=True,
    help=Message("CSV with semicolons, for Excel in most of Europe.").text,
)
@options.as_json
def report(
    trainee: str | None,
    output: str | None,
    answers: bool,
    group: str | None,
    house: str | None,
    first: datetime | None,
    last: datetime | None,
    decimal_comma: bool,
    as_json: bool,
) -> None:
    from trainer.reports.notation import write_report
    from trainer.reports.scope import Scope
    from ui.cli.report_text import class_text, trainee_text
    from ui.cli.signing_in import supervised_records

    if output is None and any((answers, group, house, first, last, decimal_comma)):
        raise click.UsageError(tr("This option needs a file. Add --output FILE."))
    with supervised_records() as records:
        nothing = tr("There are no records in {folder}.", folder=options.chosen_folder())
        if records is None and (output or (trainee and not as_json)):
            raise Refused(nothing)
        if records and output is not None:
            scope = Scope(group, house, first and first.date(), last and last.date())
            _write_file(
                Path(output), records, scope.checked(records), trainee, answers, decimal_comma
            )
        if as_json:
            click.echo(json.dumps(write_report(records, trainee)))
        elif output is not None:
            click.echo(tr("The file is saved: {path}", path=output))
        elif records is None:
            click.echo(nothing)
        else:
            click.echo(
                class_text(records)
                if trainee is None
                else trainee_text(records, records.trainees.named(trainee))
            )


def _write_file(
    file: Path,
    records: "Records",
    scope: "Scope",
    name: str | None,
    answers: bool,
    decimal_comma: bool,
) -> None:
    from trainer.reports.answers_export import write_answers
    from ui.pdf.headless import ensure_qt
    from ui.pdf.report_files import CSV, PDF, ending_of, write_report_file

    ending, trainee = ending_of(file), None if name is None else records.trainees.named(name)
    if not answers:
        if ending == PDF:
            ensure_qt()
        write_report_file(file, records, scope, trainee, decimal_comma=decimal_comma)
        return
    if ending != CSV:
        raise Refused(tr("With --answers, the file name must end in .csv."))
    with click.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        write_answers(
            file,
            records,
            scope,
            trainee and trainee.id,
            decimal_comma=decimal_comma,
            on_progress=lambda done: bar.update(int(100 * done) - bar.pos),
        )
