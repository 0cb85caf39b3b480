"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.i18n.language import ENGLISH, speaking
from trainer.i18n.messages import Message, tr

if TYPE_CHECKING:
    from trainer.blueprints.blueprint import Blueprint
    from trainer.engine.house import House
    from trainer.houses.catalogue import OwnHouses

_FOLDER = "dealer-trainer.folder"
_WARNED = "dealer-trainer.warned"
MOST_QUESTIONS = 100_000
DAY = click.DateTime(["%Y-%m-%d"])
ONLY_ONE_EXAM = Message("Give --adaptive or --exam-name, but not both.")

_last_named: list[str | None] = [None]


def _remember_folder(context: click.Context, option: click.Parameter, value: str | None) -> None:
    if value is not None:
        context.meta[_FOLDER] = _last_named[0] = value


def chosen_folder() -> Path:
    """From `--data`, which may stand before or after the command's name.

    The first call also prints any warning about the folder on standard error.
    """
    from trainer.base.data_folder import data_folder
    from trainer.records.folder import folder_warnings

    meta = click.get_current_context().meta
    folder = data_folder(meta.get(_FOLDER))
    if _WARNED not in meta:
        meta[_WARNED] = True
        for warning in folder_warnings(folder):
            click.echo(tr("Warning: {text}", text=warning), err=True)
    return folder


def last_folder() -> Path:
    """As `chosen_folder`, once the command has ended."""
    from trainer.base.data_folder import data_folder

    return data_folder(_last_named[0])


def site_houses() -> "OwnHouses":
    from trainer.site.houses import own_houses_in

    return own_houses_in(chosen_folder())


def chosen_house(reference: str) -> "House":
    from trainer.houses.catalogue import find_house

    return find_house(reference, lambda: site_houses()())


def _json_is_english(context: click.Context, option: click.Parameter, is_json: bool) -> bool:
    if is_json:
        context.with_resource(speaking(ENGLISH))
    return is_json


def _as_file(context: click.Context, option: click.Parameter, value: str) -> Path:
    from trainer.sync.addresses import LOOKS_LIKE_A_SERVER

    if LOOKS_LIKE_A_SERVER.match(value):
        raise click.BadParameter(tr("Give a file here. Only the command sync takes an address."))
    return Path(value)


backup_file = click.argument("file", callback=_as_file)
trainee = click.option(
    "--trainee",
    metavar="NAME",
    required=True,
    help=Message("The trainee's name. A new name is added as a new trainee.").text,
)
data = click.option(
    "--data",
    metavar="DIR",
    expose_value=False,
    callback=_remember_folder,
    help=Message("The folder with the records. You can also set DEALER_TRAINER_DATA.").text,
)
house = click.option(
    "--house",
    metavar="H",
    default="trilux",
    show_default=True,
    help=Message("A house's name or TOML file.").text,
)
drill = click.option(
    "--drill",
    metavar="D",
    default="mixed",
    show_default=True,
    help=Message('The name of one drill, or "mixed" for all drills.').text,
)
count = click.option(
    "--count",
    metavar="N",
    type=click.IntRange(1, MOST_QUESTIONS),
    default=20,
    show_default=True,
    help=Message("How many questions.").text,
)
seed = click.option(
    "--seed", metavar="S", help=Message("The same seed gives the same questions.").text
)
as_json = click.option(
    "--json",
    "as_json",
    is_flag=True,
    callback=_json_is_english,
    help=Message("Print JSON and nothing else.").text,
)
paper = click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False))

adaptive = click.option(
    "--adaptive", is_flag=True, help=Message("Use the standard adaptive exam.").text
)
exam_name = click.option(
    "--exam-name",
    metavar="NAME",
    help=Message("Use another of the site's exams, and not its default.").text,
)


def exam_in(house: "House", name: str | None, is_adaptive: bool) -> "Blueprint":
    """The chosen exam as it is sat in that house."""
    from drills.registry import DRILLS
    from trainer.records import records_if_any
    from trainer.site.blueprints import blueprint_for, blueprint_named

    if is_adaptive and name is not None:
        raise click.UsageError(ONLY_ONE_EXAM())
    with records_if_any(chosen_folder()) as records:
        chosen = blueprint_named(records, DRILLS, name, is_adaptive=is_adaptive)
        return blueprint_for(records, DRILLS, house, chosen)
