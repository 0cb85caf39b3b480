import json

import click

from ui.cli import options


@click.command()
@click.option("--trainee", metavar="NAME", help="One trainee, by day and by skill.")
@options.as_json
def report(trainee: str | None, as_json: bool) -> None:
    """Print each trainee's progress."""
    from trainer.reports.notation import write_report
    from ui.cli.report_text import class_text, trainee_text
    from ui.cli.signing_in import supervised_records

    with supervised_records() as records:
        if as_json:
            click.echo(json.dumps(write_report(records, trainee)))
        elif records is None:
            write_report(records, trainee)
            click.echo(f"There are no records in {options.chosen_folder()}.")
        elif trainee is None:
            click.echo(class_text(records))
        else:
            click.echo(trainee_text(records, records.trainees.named(trainee)))
