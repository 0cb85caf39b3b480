"""Reads and writes a house as the settings of a TOML file or a JSON object."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from operator import attrgetter, itemgetter
from typing import Any

from trainer.base.errors import Malformed
from trainer.engine import reading
from trainer.engine.house import House
from trainer.engine.notation import Json
from trainer.houses.clashes import clashes
from trainer.houses.declarations import Section, Setting
from trainer.houses.lists import extend_list, read_entries, write_entry
from trainer.houses.settings import (
    BY_KEY,
    LISTS,
    SECTIONS,
    all_sections,
    sections_in,
)
from trainer.i18n.formats import and_list
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import labelled, quoted, sentences

_MOST_FAULTS_NAMED = 12
_SHORT_FORMS = {each.short_form.name: each.short_form for each in LISTS.values()}


def extend(base: Mapping[str, object], changes: Mapping[str, object]) -> Json:
    """Sections merge key by key. Any other value, `chips` too, is replaced whole."""
    merged = dict(base)
    for key, value in changes.items():
        old = base.get(key)
        merged[key] = value
        if isinstance(old, Mapping) and isinstance(value, Mapping):
            if key in LISTS:
                merged[key] = extend_list(old, value)
            elif key in SECTIONS or key in _SHORT_FORMS:
                merged[key] = {**old, **value}
    return merged


def read_house(settings: Mapping[str, object]) -> House:
    """Raises `Malformed` with every fault that it finds."""
    faults: list[str] = []
    sections = [
        each
        for each in all_sections()
        if not each.offer or settings.get(each.name, False) is not False
    ]
    flat = _flatten(settings, faults)
    for listed in LISTS.values():
        for section, given in read_entries(listed, settings, faults):
            sections.append(section)
            flat |= {f"{section.name}.{key}": value for key, value in given.items()}
    needed = [setting for section in sections for setting in section.settings]
    defaults = {each.key: each.default for each in needed if each.default is not None}
    flat = defaults | flat
    values = _read_values(flat, {each.key: each for each in needed} | BY_KEY, faults)
    if missing := [each.key for each in needed if each.key not in flat]:
        faults.append(
            tr_plural(
                "This setting is missing: {keys}.",
                "These settings are missing: {keys}.",
                len(missing),
                keys=and_list(missing),
            )
        )
    faults += (labelled(clash.key, clash.cause) for clash in clashes(values, sections))
    if (more := len(faults) - _MOST_FAULTS_NAMED) > 0:
        faults[_MOST_FAULTS_NAMED:] = [
            tr_plural("There is {count} more problem.", "There are {count} more problems.", more)
        ]
    if faults:
        raise Malformed(" ".join(faults))
    return build_house(values, sections)


def build_house(values: Mapping[str, Any], sections: Iterable[Section]) -> House:
    """Builds a house from values that are already read, without checking them."""
    built: dict[str, Any] = {key: value for key, value in values.items() if "." not in key}
    entries = defaultdict(list)
    for section in filter(attrgetter("name"), sections):
        rules = section.build(**{each.name: values[each.key] for each in section.settings})
        if section.list_name:
            entries[section.list_name].append((LISTS[section.list_name].place_of(section), rules))
        else:
            built[section.name] = rules
    for name, placed in entries.items():
        built[name] = tuple(rules for _, rules in sorted(placed, key=itemgetter(0)))
    return House(**built)


def write_house(house: House) -> Json:
    """Defaults are left out, so that a new setting changes no house's version."""
    settings: Json = {}
    for section in sections_in(house):
        written = {each.name: each.value_type.write(each.value(house)) for each in section.settings}
        if section.list_name:
            write_entry(LISTS[section.list_name], section, written, settings)
            continue
        given = {
            each.name: written[each.name]
            for each in section.settings
            if written[each.name] != each.default
        }
        if not section.name:
            settings |= given
        elif given or section.offer:
            settings[section.name] = given
    if house.to_confirm:
        settings["to_confirm"] = list(house.to_confirm)
    return settings


def _flatten(settings: Mapping[str, object], faults: list[str]) -> Json:
    flat: Json = {}
    for key, value in settings.items():
        if key in LISTS or key in _SHORT_FORMS:
            continue
        if key not in SECTIONS:
            flat[key] = value
        elif isinstance(value, Mapping):
            flat |= {f"{key}.{name}": inner for name, inner in value.items()}
        elif value is not False or not SECTIONS[key].offer:
            faults.append(
                labelled(key, reading.unexpected(tr("A section of settings is needed."), value))
            )
    for key in settings:
        if key in BY_KEY and BY_KEY[key].section:
            faults.append(
                tr(
                    "{key} belongs inside the section {section}.",
                    key=quoted(key),
                    section=BY_KEY[key].section,
                )
            )
    return flat


def _read_values(flat: Json, known: Mapping[str, Setting], faults: list[str]) -> Json:
    values: Json = {}
    for key, raw in flat.items():
        if len(faults) > 10 * _MOST_FAULTS_NAMED:
            break
        try:
            if key == "to_confirm":
                values[key] = tuple(_to_confirm(each, known) for each in reading.read_list(raw))
            elif key in known:
                values[key] = known[key].value_type.read(raw)
            else:
                faults.append(_unknown(key, known))
        except Malformed as error:
            faults.append(labelled(key, error))
    return values


def _to_confirm(key: object, known: Collection[str]) -> str:
    """It may name a bonus or a side bet that a later `extends` has removed."""
    if isinstance(key, str):
        if key in BY_KEY or key in SECTIONS or key.partition(".")[0] in LISTS:
            return key
        name, _, setting = key.partition(".")
        if name in _SHORT_FORMS and setting in ("", *_SHORT_FORMS[name].keys):
            return key
    raise Malformed(_unknown(key, known))


def _unknown(key: object, known: Collection[str]) -> str:
    names = [*known, *BY_KEY, *SECTIONS, *LISTS, *_SHORT_FORMS, "to_confirm", "extends"]
    hint = reading.did_you_mean(key, names) if isinstance(key, str) else ""
    return sentences(tr("{key} is not a setting.", key=quoted(key)), hint)
