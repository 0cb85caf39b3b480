"""Writes a TOML file that stands alone and that a person can edit.

Like its keys, its comments are in English.
"""

from collections.abc import Mapping
from pathlib import Path

import tomlkit
from tomlkit.items import Item

from trainer.base.output_files import write_text_file
from trainer.engine.house import House
from trainer.houses.notation import write_house
from trainer.houses.settings import BY_KEY, SECTIONS


def write_house_file(file: Path, house: House) -> None:
    write_text_file(file, house_file_text(house))


def house_file_text(house: House) -> str:
    document = tomlkit.document()
    document.add(tomlkit.comment("A house for Dealer Trainer. After an edit, check it with:"))
    document.add(tomlkit.comment("dealer-trainer house check FILE"))
    document.add(tomlkit.nl())
    settings = write_house(house)
    for key in sorted(settings, key=lambda key: isinstance(settings[key], Mapping)):
        value = settings[key]
        if key in SECTIONS:
            document[key] = {name: _item(f"{key}.{name}", each) for name, each in value.items()}
        else:
            document[key] = value if isinstance(value, Mapping) else _item(key, value)
    return document.as_string()


def _item(key: str, value: object) -> Item:
    item: Item = tomlkit.item(value)
    if isinstance(value, Mapping):
        item = tomlkit.inline_table()
        item.update(value)
    if key in BY_KEY:
        item.comment(
            f"{BY_KEY[key].title_message.text}: {BY_KEY[key].value_type.takes.replace('`', '')}"
        )
    return item
