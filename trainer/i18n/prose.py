"""Ways to put translated texts together, and to quote what a user gave."""

from math import log10

from trainer.i18n.messages import tr

_LONGEST_QUOTE = 40


def sentences(*parts: str) -> str:
    """Joins whole sentences, and leaves out empty ones."""
    return " ".join(filter(None, parts))


def dotted(*labels: str) -> str:
    """`Payouts  ·  Ana`, without the empty ones."""
    return "  ·  ".join(filter(None, labels))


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
        return "[…]" if value else "[]"
    if isinstance(value, dict):
        return "{…}"
    if isinstance(value, int) and value.bit_length() > 128:
        return f"≈{'-' * (value < 0)}10^{round(log10(abs(value)))}"
    text = str(value)
    shown = "".join(each if each.isprintable() else " " for each in text[:_LONGEST_QUOTE])
    if len(text) > _LONGEST_QUOTE:
        shown += "…"
    return f'"{shown}"' if isinstance(value, str) else shown
