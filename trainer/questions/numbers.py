"""Totals and counts as a trainee types them. They are never money."""

import re

from trainer.base.errors import Malformed
from trainer.engine.cards import ACE_BONUS
from trainer.i18n.prose import quoted

_WHOLE = re.compile(r"[0-9]{1,12}")
_BOTH_WAYS = re.compile(r"([0-9]{1,2})/([0-9]{1,2})")
_HIGHEST_LOW_FIGURE = 11


def parse_number(text: str) -> int:
    if not _WHOLE.fullmatch(text) or not int(text):
        raise Malformed(f"{quoted(text)} is not a whole number such as 17")
    return int(text)


def parse_soft_total(text: str) -> int:
    """The high figure, from `7`, `17` or `7/17`."""
    if both := _BOTH_WAYS.fullmatch(text):
        low, high = sorted(map(int, both.groups()))
        if high - low != ACE_BONUS:
            raise Malformed("The two figures of a soft total are ten apart, as in 7/17")
        return high
    number = parse_number(text)
    return number + ACE_BONUS if number <= _HIGHEST_LOW_FIGURE else number
