"""The registry of sections and their settings."""

from trainer.engine.house import Bonus, House, SideBet
from trainer.houses.declarations import Section, Setting, is_unconfirmed, marked
from trainer.houses.edges import Edge
from trainer.houses.sections import (
    blackjack,
    bonuses,
    boxes,
    dealer,
    double,
    general,
    insurance,
    play,
    side_bets,
    split,
    surrender,
)

SECTIONS: dict[str, Section] = {}
"""The named sections, which are all but the general one."""
BY_KEY: dict[str, Setting] = {setting.key: setting for setting in general.SECTION.settings}
SETTINGS = BY_KEY.values()
"""Without those of bonuses and side bets, which depend on the house."""


def register(*sections: Section) -> None:
    for section in sections:
        SECTIONS[section.name] = section
        BY_KEY.update({setting.key: setting for setting in section.settings})


# A house is written in this order, so a new section goes last.
register(
    boxes.SECTION,
    dealer.SECTION,
    blackjack.SECTION,
    double.SECTION,
    split.SECTION,
    insurance.SECTION,
    surrender.SECTION,
    play.SECTION,
)
LISTS = {each.name: each for each in (bonuses.BONUSES, side_bets.SIDE_BETS)}


def all_sections() -> list[Section]:
    return [general.SECTION, *SECTIONS.values()]


def sections_in(house: House) -> list[Section]:
    """The sections that a house has, with one for each bonus and side bet."""
    listed = (section for each in LISTS.values() for section in each.sections_in(house))
    return [*(each for each in all_sections() if each.is_in(house)), *listed]


def settings_in(house: House) -> list[Setting]:
    return [setting for section in sections_in(house) for setting in section.settings]


def setting_named(house: House, key: str) -> Setting:
    return BY_KEY.get(key) or next(each for each in settings_in(house) if each.key == key)


def key_of(entry: Bonus | SideBet, name: str) -> str:
    """The key of one setting of a bonus or a side bet."""
    if isinstance(entry, Bonus):
        return f"{bonuses.BONUSES.section(entry.kind.name, entry.kind.name).name}.{name}"
    return f"{side_bets.SIDE_BETS.section(entry.id, entry.kind.name).name}.{name}"


def house_edges(house: House) -> list[Edge]:
    return [edge for setting in settings_in(house) for edge in setting.edges(house)]


def mark_unconfirmed(house: House, text: str, key: str) -> str:
    """Marks `text` if it states a setting that is still to be confirmed."""
    return marked(text, is_unconfirmed(house, key))
