"""What a supervisor goes through to confirm a house, and in what order."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from trainer.engine.house import House
from trainer.houses.declarations import Setting
from trainer.houses.settings import OFFERS, SECTIONS, SETTINGS
from trainer.i18n.messages import Message

USUAL_PROCEDURE = Message(
    "Published rules rarely cover these points, so the app follows usual practice. "
    "It also deals from the dealer's left, plays split hands in order, and pays from the dealer's "
    "right."
)


class Agenda(NamedTuple):
    """Keys of settings, and names of sections that may be offered or not."""

    payouts: tuple[str, ...]
    others: tuple[str, ...]


def agenda(house: House, keys: Collection[str]) -> Agenda:
    """A section that may be switched off stays together, after its switch."""
    switches = [name for name in OFFERS if _needs_switch(house, name, keys)]
    payouts: list[str] = []
    others: list[str] = []
    for group in _groups(keys, switches):
        target = payouts if any(each.changes_payout for each in group) else others
        if group[0].section in switches:
            target.append(group[0].section)
        target.extend(each.key for each in group)
    return Agenda(tuple(payouts), tuple(others))


def _needs_switch(house: House, section: str, keys: Collection[str]) -> bool:
    has_listed_setting = any(each.key in keys for each in SECTIONS[section].settings)
    return section in keys or (has_listed_setting and getattr(house, section) is None)


def _groups(keys: Collection[str], switches: Collection[str]) -> Iterator[tuple[Setting, ...]]:
    for setting in SETTINGS:
        if setting.section in switches:
            if setting is (section := SECTIONS[setting.section].settings)[0]:
                yield section
        elif setting.key in keys or setting.section in keys:
            yield (setting,)
