"""Small pieces of English that many messages share."""

from collections.abc import Iterable

from trainer.i18n.messages import tr

_LONGEST_QUOTE = 40


def listed(items: Iterable[object], last: str = "and") -> str:
    """`9, 10 and 11`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 deck`, `6 decks`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def labelled(label: str, text: object) -> str:
    """`Box 3: The hand is bust.` Some languages put a space before the colon."""
    return tr("{label}: {text}", label=label, text=text)


def quoted(value: object) -> str:
    """A user's value as a message shows it: short, on one line, and spelt as in their file."""
    if isinstance(value, bool):
        return str(value).lower()
    if value is None:
        return "null"
    if isinstance(value, list | tuple):
        return "a list" if value else "an empty list"
    if isinstance(value, dict):
        return "a set of keys"
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = str(value)
    shown = "".join(each if each.isprintable() else " " for each in text[:_LONGEST_QUOTE])
    if len(text) > _LONGEST_QUOTE:
        shown += "…"
    return f'"{shown}"' if isinstance(value, str) else shown


def suggestion(word: str, known: Iterable[str]) -> str:
    """` (the nearest is "decks")`, or nothing when no known word is close."""
    from difflib import get_close_matches

    nearest = get_close_matches(word[:_LONGEST_QUOTE].lower(), list(known), n=1)
    return f' (the nearest is "{nearest[0]}")' if nearest else ""
