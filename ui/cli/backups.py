import json
from pathlib import Path

import click

from trainer.base.errors import Refused
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences
from ui.cli import options


@click.command(help=Message("Make a backup and check it. The app may stay open.").text)
@options.backup_file
def backup(file: Path) -> None:
    from trainer.backups.schedule import back_up_to
    from trainer.site.roles import Right
    from ui.cli.signing_in import existing_records

    # A backup holds the answers of unfinished exams, and every wrapped key.
    with existing_records(Right.MANAGE) as records:
        back_up_to(records, file)
    click.echo(tr("The backup {file} is made and checked.", file=file))


@click.command(
    help=Message("Replace the records with a backup. The current records are kept too.").text
)
@options.backup_file
def restore(file: Path) -> None:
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
    click.echo(
        sentences(
            tr("The backup {file} is restored.", file=file),
            tr("The records from before the restore are in {path}.", path=kept) if kept else "",
        )
    )
    for sentence in notes:
        click.echo(sentence)


@click.command(help=Message("Check the database, the audit log and every exam.").text)
@options.as_json
def check(as_json: bool) -> None:
    from trainer.backups.full_check import check_records
    from trainer.sync.findings import findings
    from ui.cli.signing_in import existing_records

    with existing_records() as records:
        checked = check_records(records)
        notes = [str(each) for each in findings(records)]
    notes += [checked.repairs] * bool(checked.repairs)
    if as_json:
        found = {"faults": checked.faults, "entries": checked.entries, "exams": checked.exams}
        click.echo(json.dumps(found | {"notes": notes}))
    else:
        for line in (
            *checked.faults,
            *notes,
            *[checked.sentence, checked.details] * (not checked.faults),
        ):
            click.echo(line)
    if checked.faults:
        raise Refused(
            sentences(
                checked.sentence, tr("The first problem: {problem}", problem=checked.faults[0])
            )
        )


def with_way_back(damage: Refused) -> str:
    from trainer.sync.restore import newest_good_backup

    if good := newest_good_backup(options.chosen_folder()):
        command = f'dealer-trainer restore "{good.file}"'
        advice = tr("To restore the newest good backup, run: {command}", command=command)
    else:
        advice = tr(
            "There is no good automatic backup. "
            "Restore your own backup, or open the app to keep the records that can still be read."
        )
    return sentences(str(damage), advice)
