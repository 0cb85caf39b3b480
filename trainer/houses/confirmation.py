"""What a supervisor goes through to confirm a house, and in what order."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from trainer.engine.house import House
from trainer.houses.settings import OFFERS, SETTINGS, Setting, settings_of

READINGS = {
    "boxes.maximum_applies_to": (
        'Rules that put a maximum on "the table" when players share a box are read as capping '
        "that box's opening bets together. Either way, a double or a split may pass the maximum."
    ),
    "dealer.blackjack_takes": (
        "Some rules say that the dealer's blackjack always wins, and also that two blackjacks "
        "stand off. Whichever you choose, two blackjacks push and every other hand is beaten."
    ),
    "insurance.minimum": (
        'Rules that let insurance run "from half to the bet" are read to the letter, with half '
        "the bet as the least. In most casinos it starts at the smallest chip."
    ),
    "insurance.maximum": (
        "Most casinos stop at half the bet. Even if your printed rules seem to allow the whole "
        "bet, check what your tables really take."
    ),
    "side_bet": (
        "A side bet that is announced without rules is taken to be the usual one, paid on "
        "the box's two cards and the dealer's up card."
    ),
    "side_bet.pays": (
        "Several pay tables are in use: 25, 15, 8 and 5 to 1; 30, 20, 10 and 5 to 1; "
        "and 8 to 1 on everything. Check these against your felt."
    ),
}
"""A word of warning where published rules can be read more than one way."""

USUAL_PROCEDURE = (
    "Published rules seldom cover these, so the trainer follows usual practice, as it does in "
    "dealing from the dealer's left, playing split hands in turn and paying from the right."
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
    has_listed_setting = any(each.key in keys for each in settings_of(section))
    return section in keys or (has_listed_setting and getattr(house, section) is None)


def _groups(keys: Collection[str], switches: Collection[str]) -> Iterator[list[Setting]]:
    for setting in SETTINGS:
        if setting.section in switches:
            if setting is (section := settings_of(setting.section))[0]:
                yield section
        elif setting.key in keys or setting.section in keys:
            yield [setting]
