import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.base.errors import Unreachable
from ui.cli import options

if TYPE_CHECKING:
    from trainer.records import Records
    from trainer.sync.arrivals import Arrivals
    from trainer.sync.exchange import Sync

RETRY_AFTER_SECONDS = (0.5, 1, 2, 4, 8)


@click.command()
@options.backup_file
def merge(file: Path) -> None:
    """Add another PC's backup to these records."""
    from trainer.sync import merge_backup
    from ui.cli.signing_in import records_to_change

    with records_to_change() as records:
        arrivals = merge_backup.merge(records, file)
        click.echo(f"Merged {file}: added {arrivals}.")
        _say_findings(records, arrivals)


@click.command()
@click.argument("place")
@click.option("--keep", is_flag=True, help="Have the app sync there in the background.")
@click.option("--site", metavar="NAME", help="This PC's site, where a place holds several.")
def sync(place: str, keep: bool, site: str | None) -> None:
    """Exchange what is new through a shared folder or a postgresql:// address."""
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
        click.echo(str(exchange))
        _say_findings(records, exchange.arrivals)


def _persevere(exchange: "Sync") -> None:
    """A place that never answered is more likely mistyped than lost, and is refused at once."""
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
        click.echo(f"{each.kind}: {each.words}".replace("?:", "?", 1))
    if found:
        click.echo("A supervisor can deal with these in the app, under Records.")
