"""Remembers the choices that were made for a list, for later lists with the same headings."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from trainer.records import Records
from trainer.records.preferences import THIS_PC
from trainer.roster.choices import DateOrder, Field

_PREFERENCE = "list choices"
_MOST_LISTS = 50


class Remembered(NamedTuple):
    columns: Mapping[int, Field]
    """The columns that were used, and those that the user chose not to use."""
    reads_all_lists: bool | None
    encoding: str | None
    date_order: DateOrder | None


Memory = Mapping[str, Remembered]
"""By `memory_key`."""


def memory_key(titles: Sequence[str]) -> str:
    """It is a digest because a row that was taken for headings could hold a person's name."""
    text = "\t".join(titles).rstrip("\t").lower()
    return sha256(text.encode()).hexdigest()[:24]


def memory_of(records: Records | None) -> Memory:
    stored = records.preferences.get(THIS_PC, _PREFERENCE, {}) if records else {}
    return {
        key: Remembered(
            {int(at): Field(field) for at, field in columns.items()},
            all_lists,
            encoding,
            order and DateOrder(order),
        )
        for key, (columns, all_lists, encoding, order) in stored.items()
    }


def remember(records: Records, new: Memory) -> None:
    if new:
        older = [each for each in memory_of(records).items() if each[0] not in new]
        records.preferences.set(THIS_PC, _PREFERENCE, dict([*older, *new.items()][-_MOST_LISTS:]))
