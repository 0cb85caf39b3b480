"""Cleans typed names and notes, and makes the keys by which names are compared."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from trainer.base.errors import Malformed
from trainer.i18n.messages import Message, tr, tr_plural

LONGEST_NAME = 100
LONGEST_NOTE = 500

_SHAPING = "\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef"
"""Joiners and variation selectors, which choose the shape of letters in scripts such as Persian."""
_HIDDEN = (
    "\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u2800"
    "\u3164\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    "\U000e0000-\U000e00ff\U000e01f0-\U000e0fff"
)
"""Unicode's other default-ignorable characters, its annotation marks and the blank Braille cell."""
_INVISIBLE = re.compile(f"[{_SHAPING}{_HIDDEN}]")
_AFTER_PLAIN_TEXT = re.compile(f"(?<![^\\x00-\\x7f])[{_SHAPING}]+")


Field = Literal[
    "name",
    "staff id",
    "group",
    "site name",
    "seed",
    "assessor",
    "rank",
    "licence",
    "note",
    "reason",
    "reason for attempt",
    "reason for time",
]
_FIELDS: dict[Field, tuple[Message, Message]] = {
    "name": (Message("Name"), Message("Type a name.")),
    "staff id": (Message("Staff ID"), Message("Type a staff ID.")),
    "group": (Message("Group"), Message("Type a group.")),
    "site name": (Message("Site name"), Message("Type a site name.")),
    # Translators: a seed is any text. The same seed gives the same questions.
    "seed": (Message("Seed"), Message("Type a seed.")),
    "assessor": (Message("Assessor"), Message("Type the name of the assessor.")),
    "rank": (Message("Job title"), Message("Type the job title of the assessor.")),
    "licence": (Message("Licence number"), Message("Type the licence number.")),
    "note": (Message("Note"), Message("Type a note.")),
    "reason": (Message("Reason"), Message("Type a reason.")),
    "reason for attempt": (Message("Reason"), Message("Type a reason for the extra attempt.")),
    "reason for time": (Message("Reason"), Message("Type a reason for the extra time.")),
}
"""The label of each field, and what to say when it is empty."""


def clean_name(typed: str, field: Field = "name") -> str:
    return _clean(without_hidden(typed), field, LONGEST_NAME)


def without_hidden(typed: str) -> str:
    """Of the invisible characters, this keeps only those that may shape a letter."""
    return _AFTER_PLAIN_TEXT.sub("", re.sub(f"[{_HIDDEN}]", "", typed))


def is_blank(typed: str) -> bool:
    return all(unicodedata.category(each) == "Cf" or each == " " for each in match_key(typed))


def _clean(typed: str, field: Field, longest: int) -> str:
    label, if_empty = _FIELDS[field]
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if is_blank(name):
        raise Malformed(if_empty())
    if len(name) > longest:
        raise Malformed(
            tr_plural(
                "{field}: use at most {count} character.",
                "{field}: use at most {count} characters.",
                longest,
                field=label(),
            )
        )
    if any(unicodedata.category(each) in ("Cc", "Cs") for each in name):
        raise Malformed(
            tr("{field}: one character cannot be shown. Type the text again.", field=label())
        )
    return name


@lru_cache(maxsize=4096)
def match_key(name: str) -> str:
    """As `spelling_key`, without invisible characters."""
    return spelling_key(name if name.isascii() else _INVISIBLE.sub("", name))


def spelling_key(name: str) -> str:
    """Equal for two spellings that differ only in case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@lru_cache(maxsize=4096)
def search_key(name: str) -> str:
    """As `match_key`, without accents, for sorting and for finding a name as it is typed."""
    letters = unicodedata.normalize("NFKD", match_key(name))
    if letters.isascii():
        return letters
    return "".join(each for each in letters if not unicodedata.combining(each))


def clean_note(typed: str, field: Field = "reason") -> str:
    return _clean(typed, field, LONGEST_NOTE)


def is_one_name(one: str, other: str) -> bool:
    """Whether one has every word of the other, in any order."""
    return _words(one) <= _words(other) or _words(other) <= _words(one)


def _words(name: str) -> set[str]:
    return set(re.split(r"[\s,\u2010\u2013-]+", search_key(name))) - {""}
