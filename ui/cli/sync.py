import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.base.errors import Unreachable
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import labelled, sentences
from ui.cli import options

if TYPE_CHECKING:
    from trainer.records import Records
    from trainer.sync.arrivals import Arrivals
    from trainer.sync.exchange import Sync

RETRY_AFTER_SECONDS = (0.5, 1, 2, 4, 8)


@click.command(help=Message("Add the records from another PC's backup to this PC.").text)
@options.backup_file
def merge(file: Path) -> None:
    from trainer.sync import merge_backup
    from ui.cli.signing_in import records_to_change

    with records_to_change() as records:
        arrivals = merge_backup.merge(records, file)
        click.echo(sentences(tr("The backup {file} is merged.", file=file), str(arrivals)))
        _say_findings(records, arrivals)


@click.command(
    help=Message("Exchange new records through a sync folder or a postgresql:// address.").text
)
@click.argument("place")
@click.option("--keep", is_flag=True, help=Message("The app then syncs there automatically.").text)
@click.option(
    "--site", metavar="NAME", help=Message("The site of this PC, if several sites sync there.").text
)
def sync(place: str, keep: bool, site: str | None) -> None:
    from trainer.base.this_pc import remember
    from trainer.sync.exchange import Sync
    from trainer.sync.sites import belong_to
    from ui.cli.signing_in import records_to_change

    with records_to_change() as records:
        _persevere(exchange := Sync(records, place))
        if keep:
            remember(records.folder, place=exchange.address)
        if site is not None:
            belong_to(records, site)
        click.echo(sentences(str(exchange), exchange.details))
        _say_findings(records, exchange.arrivals)


def _persevere(exchange: "Sync") -> None:
    """An address that never answered is more likely mistyped than lost, and is refused at once."""
    for seconds in RETRY_AFTER_SECONDS:
        try:
            return exchange.run(may_create=not exchange.was_reached)
        except Unreachable:
            if not exchange.was_reached:
                raise
            time.sleep(seconds)
    return exchange.run(may_create=False)


def _say_findings(records: "Records", arrivals: "Arrivals") -> None:
    from trainer.sync.findings import FindingKind, conflict_finding, findings

    found = list(map(conflict_finding, arrivals.conflicts))
    if arrivals.concern_people:
        found += [each for each in findings(records) if each.kind is not FindingKind.CONFLICT]
    for each in found:
        click.echo(labelled(each.kind.label, each))
    if found:
        click.echo(
            tr("A supervisor can solve these problems in the app, on the Backup and sync page.")
        )
