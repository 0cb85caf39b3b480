"""The ways that a person enters a setting. A form needs one editor for each, and no more."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

from trainer.i18n.messages import Message


class Options(NamedTuple):
    """One of the setting's own sentences."""


class Typed(NamedTuple):
    hint: Message | None = None
    is_long: bool = False


class Whole(NamedTuple):
    least: int
    most: int


class Ticks(NamedTuple):
    labels: Callable[[], Mapping[Any, str]]
    lead: Message | None = None
    everything: tuple[str, Message] | None = None
    """The value that stands in place of a list, and its label."""


class Range(NamedTuple):
    """A minimum and a maximum."""


class Tables(NamedTuple):
    most: int


class Chips(NamedTuple):
    """A form returns rows of a value and a colour, since a mapping would hide a repeated value."""

    most: int


class OddsTable(NamedTuple):
    labels: Callable[[], Mapping[str, str]]
    unticked: str
    """The odds that a row starts with when it is ticked."""


Entry: TypeAlias = Options | Typed | Whole | Ticks | Range | Tables | Chips | OddsTable
