"""Checks on values parsed from JSON or TOML. A failure says what was expected."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal

from trainer.base.errors import Malformed
from trainer.engine.house import Limits
from trainer.engine.money import Cents, read_amount, regional_figure
from trainer.i18n.formats import and_list, number_text, or_list
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import labelled, quoted

_LONGEST_KEY = 40


@contextmanager
def within(place: str) -> Iterator[None]:
    """Puts a translated label, or a key of the file, in front of any failure inside."""
    try:
        yield
    except Malformed as error:
        raise Malformed(labelled(place, error)) from None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Empty when no known word is close."""
    from difflib import get_close_matches

    nearest = get_close_matches(word[:_LONGEST_KEY].lower(), list(known), n=1)
    return tr("Did you mean {word}?", word=quoted(nearest[0])) if nearest else ""


def unexpected(expectation: str, value: object) -> Malformed:
    """Follows a sentence that says what is needed with the value that was found."""
    if isinstance(value, str) and not value.strip():
        return Malformed(" ".join([expectation, tr("The value is empty.")]))
    return Malformed(" ".join([expectation, tr("Found: {value}.", value=quoted(value))]))


def check_is_known(key: str, known: Collection[str]) -> None:
    if key not in known:
        hint = did_you_mean(str(key), known) or tr("Known keys: {keys}.", keys=and_list(known))
        raise Malformed(" ".join([tr("{key} is not a known key.", key=quoted(key)), hint]))


def check_is_given(key: str, given: Collection[str]) -> None:
    if key not in given:
        raise Malformed(tr("The key {key} is missing.", key=quoted(key)))


def read_keys(
    value: object, required: Collection[str], optional: Collection[str] = ()
) -> Mapping[str, object]:
    keys = read_mapping(value)
    for key in keys:
        check_is_known(key, (*required, *optional))
    for key in required:
        check_is_given(key, keys)
    return keys


def read_mapping(value: object) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        raise unexpected(tr("The value must be a set of keys with values."), value)
    return value


def read_list(value: object, *, least: int = 0, most: int = 100) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise unexpected(tr("The value must be a list."), value)
    if len(value) < least:
        raise Malformed(
            tr_plural(
                "The list needs at least {count} item.",
                "The list needs at least {count} items.",
                least,
            )
        )
    if len(value) > most:
        raise Malformed(
            tr_plural(
                "The list has {count} item. The maximum is {maximum}.",
                "The list has {count} items. The maximum is {maximum}.",
                len(value),
                maximum=number_text(most),
            )
        )
    return value


def read_text(value: object, *, longest: int) -> str:
    if not isinstance(value, str) or not value.strip():
        raise unexpected(tr("Text is needed here."), value)
    if len(value) > longest:
        raise Malformed(
            tr_plural(
                "The text has {count} character. The maximum is {maximum}.",
                "The text has {count} characters. The maximum is {maximum}.",
                len(value),
                maximum=number_text(longest),
            )
        )
    return value.strip()


def read_flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise unexpected(
            tr("The value must be {choices}.", choices=or_list(["true", "false"])), value
        )
    return value


def read_whole(value: object, least: int, most: int) -> int:
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        number = Decimal(value)
        if number.is_finite() and least <= number <= most and number == int(number):
            return int(number)
    needed = tr(
        "The value must be a whole number from {minimum} to {maximum}.", minimum=least, maximum=most
    )
    raise unexpected(needed, value)


def read_one_of(value: object, options: Collection[str]) -> str:
    if not isinstance(value, str) or value not in options:
        choices = or_list(f'"{option}"' for option in options)
        raise unexpected(tr("The value must be {choices}.", choices=choices), value)
    return value


def read_positive_amount(value: object) -> Cents:
    if amount := read_amount(value):
        return amount
    raise Malformed(tr("The amount must be more than 0."))


def read_limits(value: object) -> Limits:
    limits = read_range(value)
    if fault := why_not_limits(limits):
        raise Malformed(fault)
    return limits


def why_not_limits(limits: Limits) -> str | None:
    least, most = limits
    if least <= most:
        return None
    return tr(
        "The minimum ({minimum}) is more than the maximum ({maximum}).",
        minimum=regional_figure(least),
        maximum=regional_figure(most),
    )


def read_range(value: object) -> Limits:
    """In either order, so that a caller can go on to find more faults."""
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise unexpected(tr("Write a minimum and a maximum, such as [5, 500]."), value)
    return Limits(*map(read_positive_amount, value))
