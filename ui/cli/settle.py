import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.base.errors import Refused
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import labelled
from ui.cli import options

if TYPE_CHECKING:
    from trainer.houses.catalogue import OwnHouses


@click.command(
    help=Message(
        "Show what a finished table pays, and why. "
        "FILE has one table as JSON, or one table on each line. Use - for standard input."
    ).text
)
@click.argument("file")
@options.as_json
def settle(file: str, as_json: bool) -> None:
    from trainer.base.text_files import read_text_file, read_text_stream
    from trainer.engine.reading import within
    from trainer.houses.table_files import LARGEST_TABLES_FILE, find_tables

    with within(tr("Standard input") if file == "-" else tr("File {name}", name=file)):
        if file == "-":
            text = read_text_stream(sys.stdin.buffer, LARGEST_TABLES_FILE)
        else:
            text = read_text_file(Path(file), LARGEST_TABLES_FILE)
        entries = find_tables(text)
    own = options.site_houses()
    settled = sum(_settle_one(place, value, own, as_json) for place, value in entries)
    if settled < len(entries):
        sys.exit(1)


def _settle_one(place: str, value: object, own: "OwnHouses", as_json: bool) -> bool:
    from trainer.engine import audit
    from trainer.engine.notation import read_table, write_line
    from trainer.houses.catalogue import find_house
    from ui.cli.text import settlement_text

    def placed(text: str) -> str:
        return labelled(place, text) if place else text

    try:
        if isinstance(value, Refused):
            raise value
        table = read_table(value, lambda house: find_house(house, own))
        lines = audit.settle(table)
    except Refused as refusal:
        if as_json:
            click.echo(json.dumps({"error": str(refusal)}))
        click.echo(placed(str(refusal)), err=True)
        return False
    if as_json:
        click.echo(json.dumps({"lines": [write_line(table, line) for line in lines]}))
    else:
        click.echo(placed(settlement_text(table, lines)) + ("\n" if place else ""))
    return True
