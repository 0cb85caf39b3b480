import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences
from ui.cli import options
from ui.cli.import_options import choices_from, import_options, with_its_options

if TYPE_CHECKING:
    from trainer.roster.plan import ImportPlan
    from trainer.roster.reading import Reading


@click.group(help=Message("Import or list the trainees.").text)
def roster() -> None:
    pass


@roster.command(
    "import",
    help=Message(
        "Add and update trainees from a CSV, XLSX, XLS or ODS file. "
        "If a row has an error or something is not clear, nothing is imported."
    ).text,
)
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@import_options
@click.option(
    "--dry-run", is_flag=True, help=Message("Show what would change, and change nothing.").text
)
@options.data
def import_(file: Path, dry_run: bool, **given: Any) -> None:
    from trainer.records import Records, records_if_any
    from trainer.roster.files import open_file
    from trainer.roster.importing import carry_out, preview
    from trainer.roster.reading import check_references
    from trainer.site.access import require_supervisor
    from ui.cli.signing_in import ask

    choices, opened, folder = choices_from(given), open_file(file), options.chosen_folder()
    with records_if_any(folder) as records:
        session = require_supervisor(records, ask=ask) if records else None
        plan = preview(records, opened, choices)
    check_references(plan.reading)
    _say_how_it_was_read(plan.reading)
    plan.check(with_its_options)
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
    for note in [*(table.words for table in reading.read_tables), *reading.notes]:
        click.echo(note)
    if reading.is_encoding_guessed:
        click.echo(
            tr(
                "The app guessed the encoding {encoding}. If names look wrong, give --encoding.",
                encoding=reading.encoding,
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
