"""A house's rules in plain words, written from its sections' declarations."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.engine.house import House
from trainer.houses.declarations import OTHER_SETTINGS, FixedRule, Section, Setting
from trainer.houses.declarations import Topic as Topic
from trainer.houses.sections.blackjack import WHEN_EVEN_MONEY_IS_PAID as WHEN_EVEN_MONEY_IS_PAID
from trainer.houses.settings import BY_KEY, OFFERS, SECTIONS, all_sections


class Paragraph(NamedTuple):
    text: str
    is_unconfirmed: bool = False


def rulebook(house: House) -> dict[Topic, list[Paragraph]]:
    book: dict[Topic, list[Paragraph]] = {topic: [] for topic in Topic}
    for topic, part in _contents():
        if isinstance(part, FixedRule):
            if part.applies(house):
                book[topic].append(Paragraph(part.text()))
        else:
            book[topic] += _paragraphs(house, part)
    return book


def section_paragraphs(house: House, section: Section) -> list[Paragraph]:
    return [each for setting in section.settings for each in _paragraphs(house, setting)]


def topic_of(key: str) -> Topic | None:
    """The heading under which a setting, or a section's first setting, appears."""
    setting = SECTIONS[key].settings[0] if key in SECTIONS else BY_KEY[key]
    return next((topic for topic, part in _contents() if part is setting), None)


def _contents() -> Iterator[tuple[Topic, Setting | FixedRule]]:
    entries = [
        (section, topic, part)
        for section in all_sections()
        for topic, parts in section.rule_sheet.items()
        for part in parts
    ]
    named = {part for _, _, part in entries}
    for section, topic, part in entries:
        if part == OTHER_SETTINGS:
            for setting in section.settings:
                if setting.is_on_rule_sheet and setting.key not in named:
                    yield topic, setting
        else:
            yield topic, BY_KEY[part] if isinstance(part, str) else part


def _paragraphs(house: House, setting: Setting) -> list[Paragraph]:
    """In place of a missing section's first setting, one paragraph says that it is missing."""
    if setting.matters_in(house):
        return [Paragraph(setting.sentence(house), setting.is_unconfirmed(house))]
    if not setting.applies_to(house) and setting is SECTIONS[setting.section].settings[0]:
        return [Paragraph(OFFERS[setting.section].absent(), setting.is_unconfirmed(house))]
    return []
