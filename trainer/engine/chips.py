"""An amount as chips."""

from typing import TypeAlias

from trainer.engine.house import Chip, House
from trainer.engine.money import UNIT, Cents

Cut: TypeAlias = tuple[tuple[Chip, int], ...]


def as_chips(house: House, amount: Cents) -> Cut:
    """Each chip and its count, largest first, as a dealer would cut the amount.

    A whole amount takes whole chips where it can: 3 is three ones, not 2.50 and 0.50.
    """
    has_ones = any(chip.value == UNIT for chip in house.chips)
    cut = []
    for chip in reversed(house.chips):
        if has_ones and chip.value % UNIT and not amount % UNIT:
            continue
        count, amount = divmod(amount, chip.value)
        if count:
            cut.append((chip, count))
    return tuple(cut)
