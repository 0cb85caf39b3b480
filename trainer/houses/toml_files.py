"""Writes a TOML file that stands alone and that a person can edit.

Like its keys, its comments are in English.
"""

from collections.abc import Mapping
from pathlib import Path

import tomlkit
from tomlkit.items import Item

from trainer.base.output_files import write_text_file
from trainer.engine.house import House
from trainer.engine.notation import Json
from trainer.houses.declarations import Setting
from trainer.houses.notation import write_house
from trainer.houses.settings import LISTS, settings_in


def write_house_file(file: Path, house: House) -> None:
    write_text_file(file, house_file_text(house))


def house_file_text(house: House) -> str:
    document = tomlkit.document()
    document.add(tomlkit.comment("A house for Dealer Trainer. After an edit, check it with:"))
    document.add(tomlkit.comment("dealer-trainer house check FILE"))
    document.add(tomlkit.nl())
    settings = write_house(house)
    known = {each.key: each for each in settings_in(house)}

    def section(name: str, values: Json) -> dict[str, Item]:
        return {key: _item(known.get(f"{name}.{key}"), each) for key, each in values.items()}

    for key in sorted(settings, key=lambda key: isinstance(settings[key], Mapping)):
        value = settings[key]
        if key in LISTS:
            document[key] = {id_: section(f"{key}.{id_}", each) for id_, each in value.items()}
        elif isinstance(value, Mapping):
            document[key] = value if key in known else section(key, dict(value))
        else:
            document[key] = _item(known.get(key), value)
    return document.as_string()


def _item(setting: Setting | None, value: object) -> Item:
    item: Item = tomlkit.item(value)
    if isinstance(value, Mapping):
        item = tomlkit.inline_table()
        item.update(value)
    if setting:
        item.comment(f"{setting.title_message.text}: {setting.value_type.takes.replace('`', '')}")
    return item
