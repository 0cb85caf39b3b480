"""Finds and sorts texts as people expect, without regard to case or accents."""

import re
from collections.abc import Sequence

from trainer.base.names import search_key

_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "\u0131": "i", "æ": "ae", "œ": "oe"}
)
"""Unicode does not count these as a letter with an accent, but people type them so."""
_SPELT_UMLAUT = re.compile(r"(?<=[aou])e")
_NUMBER = re.compile(r"([0-9]{1,18})")


def searchable(text: str) -> str:
    return search_key(text).translate(_PLAIN_LETTERS)


def likeness_key(name: str) -> tuple[str, ...]:
    """Equal for names that differ only in order, punctuation or accents.

    "Müller, Jana", "Jana Muller" and "Jana Mueller" all have one key.
    """
    plain = _SPELT_UMLAUT.sub("", re.sub("['\u2018\u2019\u02bc]", "", searchable(name)))
    return tuple(sorted(filter(None, re.split(r"[\s,.;\u2010\u2013-]+", plain))))


def find(texts: Sequence[str], typed: str) -> list[int]:
    """The indexes of the texts that hold the phrase, or failing that, each of its words.

    `texts` have been through `searchable`.
    """
    phrase = searchable(typed)
    return [at for at, text in enumerate(texts) if phrase in text] or [
        at for at, text in enumerate(texts) if all(word in text for word in phrase.split())
    ]


def natural_order(text: str) -> list[str | int]:
    """A sort key that puts "Class 2" before "Class 10"."""
    parts = _NUMBER.split(searchable(text))
    return [int(part) if at % 2 else part for at, part in enumerate(parts)]
