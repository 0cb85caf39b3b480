"""What differs between two houses. Names and colours are not rules, and do not count."""

from dataclasses import replace
from typing import NamedTuple

from trainer.engine.house import House
from trainer.houses.declarations import Setting, marked
from trainer.houses.notation import build_house
from trainer.houses.rulebook import section_paragraphs
from trainer.houses.settings import BY_KEY, OFFERS, SECTIONS, SETTINGS


class Difference(NamedTuple):
    key: str
    """A setting, or a whole section that only one of the houses offers."""
    title: str
    before: str
    after: str


def differences(old: House, new: House) -> list[Difference]:
    found: dict[str, Difference] = {}
    for setting in SETTINGS:
        if setting.applies_to(old) != setting.applies_to(new):
            key, title = setting.section, OFFERS[setting.section].title()
            found[key] = Difference(key, title, _section_words(old, key), _section_words(new, key))
        elif _differs(setting, old, new):
            words = _words(setting, old), _words(setting, new)
            found[setting.key] = Difference(setting.key, setting.title, *words)
    return list(found.values())


def with_rules_of(house: House, other: House, *keys: str) -> House:
    """Returns `house` with these settings or sections as `other` has them."""
    whole = {key: getattr(other, key) for key in keys if key in OFFERS}
    values = {
        each.key: each.value(other if each.key in keys else house)
        for each in SETTINGS
        if each.applies_to(house)
    }
    absent = [name for name in OFFERS if getattr(house, name) is None]
    return replace(build_house(values, absent), **whole)


def _differs(setting: Setting, old: House, new: House) -> bool:
    """A rule that comes up in only one of the houses differs, whatever its value in the other."""
    if setting.matters_in(old) != setting.matters_in(new):
        return True
    as_rule = setting.value_type.as_rule
    return setting.matters_in(new) and as_rule(setting.value(old)) != as_rule(setting.value(new))


def _words(setting: Setting, house: House) -> str:
    """A setting that never comes into play is described by the setting that rules it out."""
    if setting.only_if and not setting.matters_in(house):
        return BY_KEY[setting.only_if.key].marked_sentence(house)
    return setting.marked_sentence(house)


def _section_words(house: House, section: str) -> str:
    return " ".join(marked(*each) for each in section_paragraphs(house, SECTIONS[section]))
