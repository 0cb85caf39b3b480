"""What differs between two houses. Names and colours are not rules, and do not count."""

from typing import NamedTuple

from trainer.engine.house import House
from trainer.houses.declarations import Section, Setting, marked
from trainer.houses.notation import build_house
from trainer.houses.rulebook import section_paragraphs
from trainer.houses.settings import BY_KEY, all_sections, sections_in


class Difference(NamedTuple):
    key: str
    """A setting, or a whole section that only one of the houses offers."""
    title: str
    before: str
    after: str


def differences(old: House, new: House) -> list[Difference]:
    found = []
    before, after = ({each.name: each for each in sections_in(house)} for house in (old, new))
    # `house compare` has always put surrender after bonuses and side bets.
    names = dict.fromkeys([*(each.name for each in all_sections()), *before, *after])
    for name in sorted(names, key=lambda name: name == "surrender"):
        if not (section := after.get(name) or before.get(name)):
            continue
        if section.offer and not (section.is_in(old) and section.is_in(new)):
            words = _section_words(old, before.get(name, section)), _section_words(new, section)
            found.append(Difference(name, section.offer.title(), *words))
            continue
        for setting in section.settings:
            if _differs(setting, old, new):
                title = setting.title
                if section.list_name and section.offer:
                    title = f"{title} ({section.offer.title()})"
                found.append(
                    Difference(setting.key, title, _words(setting, old), _words(setting, new))
                )
    return found


def with_rules_of(house: House, other: House, *keys: str) -> House:
    """Returns `house` with these settings or sections as `other` has them."""
    sections = [each for each in sections_in(house) if each.name not in keys]
    sections += [each for each in sections_in(other) if each.name in keys]
    values = {}
    for setting in (each for section in sections for each in section.settings):
        is_taken = (setting.key in keys or setting.section in keys) and setting.applies_to(other)
        values[setting.key] = setting.value(other if is_taken else house)
    return build_house(values, sections)


def _differs(setting: Setting, old: House, new: House) -> bool:
    """A rule that comes up in only one of the houses differs, unless it is the usual one."""
    if setting.matters_in(old) != setting.matters_in(new):
        return not setting.is_at_default(old if setting.matters_in(old) else new)
    as_rule = setting.value_type.as_rule
    return setting.matters_in(new) and as_rule(setting.value(old)) != as_rule(setting.value(new))


def _words(setting: Setting, house: House) -> str:
    """A setting that never comes into play is described by the setting that rules it out."""
    if setting.only_if and not setting.matters_in(house):
        return BY_KEY[setting.only_if.key].marked_sentence(house)
    return setting.marked_sentence(house)


def _section_words(house: House, section: Section) -> str:
    return " ".join(marked(*each) for each in section_paragraphs(house, section))
