"""The registry of sections and their settings."""

from trainer.engine.house import House
from trainer.houses.declarations import EditorPage, Offer, Section, Setting, marked
from trainer.houses.edges import Edge
from trainer.houses.sections import (
    blackjack,
    boxes,
    dealer,
    double,
    general,
    insurance,
    side_bet,
    split,
    surrender,
    three_sevens,
)

SECTIONS: dict[str, Section] = {}
"""The named sections, which are all but the general one."""
OFFERS: dict[str, Offer] = {}
"""The sections that a house may leave out."""
BY_KEY: dict[str, Setting] = {setting.key: setting for setting in general.SECTION.settings}
SETTINGS = BY_KEY.values()


def register(*sections: Section) -> None:
    for section in sections:
        SECTIONS[section.name] = section
        BY_KEY.update({setting.key: setting for setting in section.settings})
        if section.offer:
            OFFERS[section.name] = section.offer


# A house is written in this order, so a new section goes last.
register(
    boxes.SECTION,
    dealer.SECTION,
    blackjack.SECTION,
    double.SECTION,
    split.SECTION,
    insurance.SECTION,
    three_sevens.SECTION,
    side_bet.SECTION,
    surrender.SECTION,
)


def all_sections() -> list[Section]:
    return [general.SECTION, *SECTIONS.values()]


def editor_pages() -> dict[EditorPage, list[str]]:
    """The keys on each page. An optional section starts with its own name, for its switch."""
    pages: dict[EditorPage, list[str]] = {page: [] for page in EditorPage}
    for section in all_sections():
        if section.offer:
            pages[section.page].append(section.name)
        pages[section.page] += [setting.key for setting in section.settings]
    return pages


def house_edges(house: House) -> list[Edge]:
    return [edge for setting in SETTINGS for edge in setting.edges(house)]


def mark_unconfirmed(house: House, text: str, key: str) -> str:
    """Marks `text` if it states a setting that is still to be confirmed."""
    return marked(text, bool(key) and BY_KEY[key].is_unconfirmed(house))
