import json
from pathlib import Path

import click

from trainer.base.errors import Refused
from ui.cli import options


@click.command()
@options.backup_file
def backup(file: Path) -> None:
    """Write a checked copy of the records. The app may stay open."""
    from trainer.backups.schedule import back_up_to
    from ui.cli.signing_in import existing_records

    with existing_records() as records:
        back_up_to(records, file)
    click.echo(f"Wrote and checked {file}.")


@click.command()
@options.backup_file
def restore(file: Path) -> None:
    """Put a backup in place of the records, which are kept too."""
    from trainer.base.clock import Clock
    from trainer.records.locks import sole_app
    from trainer.site.access import require_supervisor
    from trainer.sync import restore as restoring
    from ui.cli.signing_in import ask

    folder = options.chosen_folder()
    with sole_app(folder):
        kept, notes = restoring.restore(
            folder, file, Clock(), lambda records: require_supervisor(records, ask=ask)
        )
    click.echo(f"Restored {file}." + f" What it replaced is kept in {kept}." * bool(kept))
    for sentence in notes:
        click.echo(sentence)


@click.command()
@options.as_json
def check(as_json: bool) -> None:
    """Check the database, the signed log and every exam's seal."""
    from trainer.backups.full_check import check_records
    from trainer.sync.findings import findings
    from ui.cli.signing_in import existing_records

    with existing_records() as records:
        checked = check_records(records)
        notes = [each.words for each in findings(records)]
    notes += [checked.repairs] * bool(checked.repairs)
    if as_json:
        found = {"faults": checked.faults, "entries": checked.entries, "exams": checked.exams}
        click.echo(json.dumps(found | {"notes": notes}))
    else:
        for line in (*checked.faults, *notes, *[checked.sentence] * (not checked.faults)):
            click.echo(line)
    if checked.faults:
        raise Refused(f"{checked.sentence[:-1]}, starting with this: {checked.faults[0]}")


def with_way_back(damage: Refused) -> str:
    from trainer.sync.restore import newest_good_backup

    advice = (
        "there is no good automatic backup, so restore one of your own, "
        "or open the app to keep what can still be read."
    )
    if good := newest_good_backup(options.chosen_folder()):
        advice = f'the newest good backup comes back with: dealer-trainer restore "{good.file}"'
    return f"{damage.sentence[:-1]}; {advice}"
