"""Reads and writes a house as the settings of a TOML file or a JSON object."""

from collections.abc import Collection, Mapping
from typing import Any

from trainer.base.errors import Malformed
from trainer.engine import reading
from trainer.engine.house import House
from trainer.engine.notation import Json
from trainer.houses.clashes import clashes
from trainer.houses.settings import BY_KEY, OFFERS, SECTIONS, SETTINGS
from trainer.i18n.formats import and_list
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import labelled, quoted, sentences

_MOST_FAULTS_NAMED = 12


def extend(base: Mapping[str, object], changes: Mapping[str, object]) -> Json:
    """Sections merge key by key. Any other value, `chips` too, is replaced whole."""
    merged = dict(base)
    for key, value in changes.items():
        old = base.get(key)
        if key in SECTIONS and isinstance(old, Mapping) and isinstance(value, Mapping):
            merged[key] = {**old, **value}
        else:
            merged[key] = value
    return merged


def read_house(settings: Mapping[str, object]) -> House:
    """Raises `Malformed` with every fault that it finds."""
    faults: list[str] = []
    absent = [name for name in OFFERS if settings.get(name, False) is False]
    needed = [each for each in SETTINGS if each.section not in absent]
    defaults = {each.key: each.default for each in needed if each.default is not None}
    flat = defaults | _flatten(settings, faults)
    values = _read_values(flat, faults)
    if missing := [each.key for each in needed if each.key not in flat]:
        faults.append(
            tr_plural(
                "This setting is missing: {keys}.",
                "These settings are missing: {keys}.",
                len(missing),
                keys=and_list(missing),
            )
        )
    faults += (labelled(clash.key, clash.cause) for clash in clashes(values))
    if (more := len(faults) - _MOST_FAULTS_NAMED) > 0:
        faults[_MOST_FAULTS_NAMED:] = [
            tr_plural("There is {count} more problem.", "There are {count} more problems.", more)
        ]
    if faults:
        raise Malformed(" ".join(faults))
    return build_house(values, absent)


def build_house(values: Mapping[str, Any], absent: Collection[str]) -> House:
    """Builds a house from values that are already read, without checking them."""
    sections: dict[str, Any] = {
        name: section.build(**{each.name: values[each.key] for each in section.settings})
        for name, section in SECTIONS.items()
        if name not in absent
    }
    loose = {key: value for key, value in values.items() if "." not in key}
    return House(**loose, **sections)


def write_house(house: House) -> Json:
    """Defaults are left out, so that a new setting changes no house's version."""
    settings: Json = {}
    for setting in SETTINGS:
        if not setting.applies_to(house):
            continue
        if setting.section in OFFERS:
            settings.setdefault(setting.section, {})
        if (written := setting.value_type.write(setting.value(house))) != setting.default:
            target = settings.setdefault(setting.section, {}) if setting.section else settings
            target[setting.name] = written
    if house.to_confirm:
        settings["to_confirm"] = list(house.to_confirm)
    return settings


def _flatten(settings: Mapping[str, object], faults: list[str]) -> Json:
    flat: Json = {}
    for key, value in settings.items():
        if key not in SECTIONS:
            flat[key] = value
        elif isinstance(value, Mapping):
            flat |= {f"{key}.{name}": inner for name, inner in value.items()}
        elif value is not False or key not in OFFERS:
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


def _read_values(flat: Json, faults: list[str]) -> Json:
    values: Json = {}
    for key, raw in flat.items():
        if len(faults) > 10 * _MOST_FAULTS_NAMED:
            break
        try:
            if key == "to_confirm":
                values[key] = tuple(_known(each) for each in reading.read_list(raw))
            elif key in BY_KEY:
                values[key] = BY_KEY[key].value_type.read(raw)
            else:
                faults.append(_unknown(key))
        except Malformed as error:
            faults.append(labelled(key, error))
    return values


def _known(key: object) -> str:
    if isinstance(key, str) and (key in BY_KEY or key in SECTIONS):
        return key
    raise Malformed(_unknown(key))


def _unknown(key: object) -> str:
    known = [*BY_KEY, *SECTIONS, "to_confirm", "extends"]
    hint = reading.did_you_mean(key, known) if isinstance(key, str) else ""
    return sentences(tr("{key} is not a setting.", key=quoted(key)), hint)
