import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.base.errors import Refused
from trainer.i18n.messages import Message, tr
from ui.cli import options

if TYPE_CHECKING:
    from trainer.engine.house import House


_KINDS = {
    "built in": Message("Built in"),
    "exams": Message("Used for exams"),
    "the site's own": Message("Saved at this site"),
}
"""By the value in JSON."""


@click.group(help=Message("List, show, compare and check houses.").text)
def house() -> None:
    pass


@house.command("list", help=Message("List the built-in houses and the site's own.").text)
@options.as_json
@options.data
def list_(as_json: bool) -> None:
    from trainer.houses.catalogue import built_in_houses, short_name
    from trainer.records import records_if_any
    from trainer.records.house_versions import code_of, version_of
    from trainer.site.houses import listed_houses
    from ui.cli.columns import columns

    built_in = built_in_houses()
    found = [(key, each, "built in") for key, each in built_in.items()]
    with records_if_any(options.chosen_folder()) as records:
        for each in listed_houses(records):
            key = short_name(each.house.name)
            if each.versions:
                key = code_of(each.versions[-1].id) if key in built_in else key
                found.append((key, each.house, "exams" if each.is_for_exams else "the site's own"))
    keys = ("house", "name", "currency", "rules", "kind")
    rows = [(key, it.name, it.currency, code_of(version_of(it)), kind) for key, it, kind in found]
    if as_json:
        click.echo(json.dumps([dict(zip(keys, row, strict=True)) for row in rows]))
    else:
        headings = tr("House"), tr("Name"), tr("Currency"), tr("Rules code"), tr("Type")
        click.echo(columns([headings, *((*row[:-1], _KINDS[row[-1]]()) for row in rows)], "<<<<<"))


@house.command(help=Message("Show the rules of a house in plain words.").text)
@click.argument("reference", metavar="H")
@click.option(
    "--output", metavar="FILE", help=Message("Save a .toml house file or a .pdf rule card.").text
)
@options.paper
@options.as_json
@options.data
def show(reference: str, output: str | None, paper: str | None, as_json: bool) -> None:
    from trainer.houses.declarations import marked
    from trainer.houses.notation import write_house
    from trainer.houses.rulebook import rulebook
    from trainer.houses.settings import house_edges

    chosen = options.chosen_house(reference)
    if output is not None:
        _write(Path(output), chosen, paper)
    if as_json:
        click.echo(json.dumps(write_house(chosen)))
    elif output is not None:
        click.echo(tr("The file is saved: {path}", path=output))
    else:
        click.echo(chosen.name)
        for topic, paragraphs in rulebook(chosen).items():
            click.echo(f"\n{topic.label}")
            for each in paragraphs:
                click.echo(f"  {marked(*each)}")
        click.echo("".join(f"\n{edge}" for edge in house_edges(chosen)))


@house.command(help=Message("List every problem in a house file, and show the house edges.").text)
@click.argument("file")
@options.as_json
@options.data
def check(file: str, as_json: bool) -> None:
    from trainer.houses.settings import house_edges

    try:
        chosen = options.chosen_house(file)
    except Refused as refusal:
        if as_json:
            click.echo(json.dumps({"error": str(refusal)}))
        raise
    if as_json:
        found = [
            {"wager": each.wager, "edge": str(each.share), "warning": each.warning}
            for each in house_edges(chosen)
        ]
        click.echo(json.dumps({"name": chosen.name, "edges": found}))
        return
    click.echo(tr("{house} is a valid house.", house=chosen.name))
    for edge in house_edges(chosen):
        click.echo(f"{edge} {edge.warning}".strip())


@house.command(help=Message("List the rules that differ between two houses.").text)
@click.argument("old")
@click.argument("new")
@options.as_json
@options.data
def compare(old: str, new: str, as_json: bool) -> None:
    from trainer.houses.differences import differences

    before, after = options.chosen_house(old), options.chosen_house(new)
    found = differences(before, after)
    if as_json:
        click.echo(json.dumps([each._asdict() for each in found]))
        return
    lines = (
        f"{each.title}\n  {before.name}: {each.before}\n  {after.name}: {each.after}"
        for each in found
    )
    click.echo("\n".join(lines) or tr("The rules are the same."))


def _write(file: Path, chosen: "House", paper: str | None) -> None:
    from trainer.i18n.prose import quoted

    if file.suffix.lower() == ".toml":
        from trainer.houses.toml_files import write_house_file

        write_house_file(file, chosen)
    elif file.suffix.lower() == ".pdf":
        from ui.pdf.headless import ensure_qt

        ensure_qt()
        from ui.pdf.paper import PaperSize
        from ui.pdf.rule_card import write_rule_card

        write_rule_card(file, chosen, PaperSize(paper) if paper else None)
    else:
        raise Refused(
            tr(
                "The file name {name} must end in .toml, or in .pdf for a rule card.",
                name=quoted(file.name),
            )
        )
