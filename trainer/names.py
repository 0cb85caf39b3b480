"""People's names: kept as typed, and matched however they are typed."""

import unicodedata

from trainer.errors import Malformed

LONGEST_NAME = 100


def clean_name(typed: str, what: str = "name") -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if all(unicodedata.category(each) == "Cf" or each == " " for each in name):
        raise Malformed(f"Type a {what}.")
    if len(name) > LONGEST_NAME:
        raise Malformed(f"A {what} can have at most {LONGEST_NAME} characters.")
    if any(unicodedata.category(each) in ("Cc", "Cs") for each in name):
        raise Malformed(f"That {what} holds a character that cannot be shown.")
    return name


def match_key(name: str) -> str:
    """Equal for two spellings that differ only in case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def search_key(name: str) -> str:
    """As `match_key`, without accents, for sorting and for finding a name as it is typed."""
    letters = unicodedata.normalize("NFKD", match_key(name))
    return "".join(each for each in letters if not unicodedata.combining(each))
