"""A house's rules in plain words, written from its sections' declarations."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from trainer.engine.house import House
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    FixedRule,
    Section,
    Setting,
    Topic,
    is_unconfirmed,
)
from trainer.houses.settings import BY_KEY, LISTS, SECTIONS, all_sections


class Paragraph(NamedTuple):
    text: str
    is_unconfirmed: bool = False


def rulebook(house: House) -> dict[Topic, list[Paragraph]]:
    book: dict[Topic, list[Paragraph]] = {topic: [] for topic in Topic}
    for topic, part in _contents():
        book[topic] += _paragraphs(house, part)
    for listed in LISTS.values():
        own = [section_paragraphs(house, each) for each in listed.sections_in(house)]
        absent = Paragraph(listed.absent(), is_unconfirmed(house, listed.short_form.name))
        book[listed.topic] += [_joined(each) for each in own] or [absent]
        book[listed.topic] += [
            it for each in listed.shared_rules for it in _paragraphs(house, each)
        ]
    return book


def section_paragraphs(house: House, section: Section) -> list[Paragraph]:
    if section.offer and not section.is_in(house):
        return [Paragraph(section.offer.absent(), section.settings[0].is_unconfirmed(house))]
    return [each for setting in section.settings for each in _paragraphs(house, setting)]


def topic_of(section: Section, key: str) -> Topic | None:
    """The heading under which a setting, or a section's first setting, appears."""
    if section.list_name:
        return LISTS[section.list_name].topic
    setting = BY_KEY.get(key, section.settings[0])
    return next((topic for topic, part in _contents() if part is setting), None)


def _joined(paragraphs: list[Paragraph]) -> Paragraph:
    text = " ".join(each.text for each in paragraphs)
    return Paragraph(text, any(each.is_unconfirmed for each in paragraphs))


def _contents() -> Iterator[tuple[Topic, Setting | FixedRule | Callable[[House], str]]]:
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


def _paragraphs(
    house: House, part: Setting | FixedRule | Callable[[House], str]
) -> list[Paragraph]:
    """In place of a missing section's first setting, one paragraph says that it is missing."""
    if isinstance(part, FixedRule):
        return [Paragraph(part.text())] if part.applies(house) else []
    if not isinstance(part, Setting):
        return [Paragraph(text)] if (text := part(house)) else []
    if part.is_worth_stating(house):
        return [Paragraph(part.sentence(house), part.is_unconfirmed(house))]
    if not part.applies_to(house) and part is SECTIONS[part.section].settings[0]:
        return section_paragraphs(house, SECTIONS[part.section])
    return []
