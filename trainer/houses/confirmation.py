"""What a supervisor goes through to confirm a house, and in what order."""

from collections.abc import Collection
from typing import NamedTuple

from trainer.houses.draft import Draft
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


def agenda(draft: Draft, keys: Collection[str]) -> Agenda:
    """A section that may be switched off stays together, after its switch."""
    payouts: list[str] = []
    others: list[str] = []
    for section in draft.sections.values():
        names = (section.name, section.list_name, f"{section.list_name}.{section.id}")
        is_named = any(name in keys for name in names)
        listed = [each for each in section.settings if is_named or each.key in keys]
        if section.offer and (is_named or (listed and not draft.is_offered(section.name))):
            target = payouts if any(each.changes_payout for each in section.settings) else others
            target += [section.name, *(each.key for each in section.settings)]
        else:
            for setting in listed:
                (payouts if setting.changes_payout else others).append(setting.key)
    return Agenda(tuple(payouts), tuple(others))
