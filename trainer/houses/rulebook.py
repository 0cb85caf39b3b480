"""A house's rules in plain words, written from its sections' declarations."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.engine.house import House
from trainer.houses.declarations import OTHER_SETTINGS, FixedRule, Section, Setting
from trainer.houses.declarations import Topic as Topic
from trainer.houses.sections.blackjack import WHEN_EVEN_MONEY_IS_PAID as WHEN_EVEN_MONEY_IS_PAID
from trainer.houses.settings import BY_KEY, OFFERS, SECTIONS, all_sections

GLOSSARY = {
    "Bet": "What a player puts on a box before the deal. Also called the opening bet.",
    "Box": "A place on the table that is dealt a hand. Box 1 is on the dealer's left.",
    "Bust": "Over 21.",
    "Even money": "Paying a blackjack 1:1 at once, before the dealer's hand is known.",
    "Follower": "A player who bets on a box behind its holder. Tagged P2 to P4, by position.",
    "Hard": "A total in which no ace counts 11.",
    "Holder": "The player in position 1, who decides for the box. Tagged ▲.",
    "Hole card": "The dealer's face-down second card, in a house that deals one.",
    "Inspector": "The supervisor who settles a disagreement.",
    "Pay": "Give a player their winnings. The amount never includes the stake.",
    "Position": "A place for one bet on a box.",
    "Push": "A tie. The stake stays with the player.",
    "Shoe": "The shuffled decks that the cards are dealt from.",
    "Sit out": "To decline the holder's double or split, as a follower.",
    "Soft": "A total in which an ace counts 11.",
    "Settled": "Paid, taken or pushed. Settled chips and cards are dimmed.",
    "Stake": "All that rides on one wager: the bet and any double, or the insurance.",
    "Take": "Collect a losing stake.",
    "Up card": "The dealer's first card, face up.",
}


class Paragraph(NamedTuple):
    text: str
    is_unconfirmed: bool = False


def rulebook(house: House) -> dict[Topic, list[Paragraph]]:
    book: dict[Topic, list[Paragraph]] = {topic: [] for topic in Topic}
    for topic, part in _contents():
        if isinstance(part, FixedRule):
            if part.applies(house):
                book[topic].append(Paragraph(part.text))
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
        return [Paragraph(OFFERS[setting.section].absent, setting.is_unconfirmed(house))]
    return []
