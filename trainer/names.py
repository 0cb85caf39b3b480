"""Names and notes: kept as typed, and matched however they are typed."""

import re
import unicodedata

from trainer.errors import Malformed

LONGEST_NAME = 100
LONGEST_NOTE = 500


def clean_name(typed: str, what: str = "name") -> str:
    return _clean(typed, what, LONGEST_NAME)


def _clean(typed: str, what: str, longest: int) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if all(unicodedata.category(each) == "Cf" or each == " " for each in name):
        raise Malformed(f"Type a {what}.")
    if len(name) > longest:
        raise Malformed(f"A {what} can have at most {longest} characters.")
    if any(unicodedata.category(each) in ("Cc", "Cs") for each in name):
        raise Malformed(f"That {what} holds a character that cannot be shown.")
    return name


def match_key(name: str) -> str:
    """Equal for two spellings that differ only in case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def search_key(name: str) -> str:
    """As `match_key`, without accents, for sorting and for finding a name as it is typed."""
    letters = unicodedata.normalize("NFKD", match_key(name))
    if letters.isascii():
        return letters
    return "".join(each for each in letters if not unicodedata.combining(each))


def clean_note(typed: str, what: str = "reason") -> str:
    return _clean(typed, what, LONGEST_NOTE)


def could_be_one_name(one: str, other: str) -> bool:
    """Whether they share a word, as a name does before and after a marriage."""
    return bool(_words(one) & _words(other))


def is_one_name(one: str, other: str) -> bool:
    """Whether one has every word of the other, in any order."""
    return _words(one) <= _words(other) or _words(other) <= _words(one)


def _words(name: str) -> set[str]:
    return set(re.split(r"[\s,\u2010\u2013-]+", search_key(name))) - {""}
