import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences
from ui.cli import options

if TYPE_CHECKING:
    from trainer.roster.importing import ImportPlan
    from trainer.roster.reading import Reading


@click.group(help=Message("Import or list the trainees.").text)
def roster() -> None:
    pass


@roster.command(
    "import",
    help=Message(
        "Add and update trainees from a CSV or XLSX file. "
        "If one row has an error, nothing is imported."
    ).text,
)
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--encoding",
    metavar="NAME",
    help=Message("The encoding of a CSV file, such as windows-1250.").text,
)
@click.option("--sheet", metavar="NAME", help=Message("Read only this sheet of a workbook.").text)
@click.option(
    "--dry-run", is_flag=True, help=Message("Show what would change, and change nothing.").text
)
@options.data
def import_(file: Path, encoding: str | None, sheet: str | None, dry_run: bool) -> None:
    from trainer.records import Records, records_if_any
    from trainer.roster.importing import carry_out, plan_import
    from trainer.roster.reading import read_file
    from trainer.site.access import require_supervisor
    from ui.cli.signing_in import ask

    reading, folder = read_file(file, encoding, sheet), options.chosen_folder()
    with records_if_any(folder) as records:
        session = require_supervisor(records, ask=ask) if records else None
        plan = plan_import(reading.people, records.trainees.known() if records else [])
    _say_how_it_was_read(reading)
    plan.check()
    if not dry_run:
        with Records(folder) as records:
            carry_out(records, session, plan)
    _say_changes(plan)
    click.echo(
        sentences(
            tr("This was only a test, and nothing was imported.")
            if dry_run
            else tr("The list is imported."),
            plan.summary,
        )
    )


@roster.command("list", help=Message("List the trainees.").text)
@click.option(
    "--all", "with_archived", is_flag=True, help=Message("Include archived trainees.").text
)
@options.as_json
@options.data
def list_(with_archived: bool, as_json: bool) -> None:
    from ui.cli.columns import columns
    from ui.cli.signing_in import supervised_records

    with supervised_records() as records:
        known = records.trainees.known() if records else []
    shown = [each for each in known if with_archived or not each.is_archived]
    if as_json:
        keys = ("name", "staff_id", "group", "archived")
        values = [(each.name, each.staff_id, each.group, each.is_archived) for each in shown]
        click.echo(json.dumps([dict(zip(keys, each, strict=True)) for each in values]))
    elif shown:
        rows = [(each.name, each.staff_id or "", each.group or "", each.state) for each in shown]
        click.echo(
            columns([(tr("Name"), tr("Staff ID"), tr("Group"), tr("Status")), *rows], "<<<<")
        )
    else:
        none = (
            Message("There are no active trainees in {folder}.")
            if known
            else Message("There are no trainees in {folder}.")
        )
        click.echo(none(folder=options.chosen_folder()))


def _say_how_it_was_read(reading: "Reading") -> None:
    for note in reading.notes:
        click.echo(note)
    if guess := reading.guessed_encoding:
        click.echo(
            tr(
                "The app guessed the encoding {encoding}. If names look wrong, give --encoding.",
                encoding=guess,
            )
        )


def _say_changes(plan: "ImportPlan") -> None:
    from ui.cli.columns import columns

    rows = [
        (step.effect.label, each.name, each.staff_id or "", each.group or "", step.remark)
        for step in plan.steps
        if (each := step.details)
    ]
    if rows:
        click.echo(columns(rows, "<<<<<"))
