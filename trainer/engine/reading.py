"""Checks on values parsed from JSON or TOML. A failure is a clause that says what was expected."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal

from trainer.base.errors import Malformed
from trainer.engine.house import Limits
from trainer.engine.money import Cents, figure, read_amount
from trainer.i18n.prose import listed, quoted, suggestion


@contextmanager
def within(place: str) -> Iterator[None]:
    """Put the place in front of any failure inside."""
    try:
        yield
    except Malformed as error:
        raise Malformed(f"{place}: {error}") from None


def check_is_known(key: str, known: Collection[str]) -> None:
    if key not in known:
        hint = suggestion(str(key), known) or f" (the keys are {listed(known)})"
        raise Malformed(f"{quoted(key)} is not a known key{hint}")


def check_is_given(key: str, given: Collection[str]) -> None:
    if key not in given:
        raise Malformed(f'"{key}" is missing')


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
        raise Malformed(f"expected keys with values, found {quoted(value)}")
    return value


def read_list(value: object, *, least: int = 0, most: int = 100) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise Malformed(f"expected a list, found {quoted(value)}")
    if len(value) < least:
        raise Malformed(f"the list has {len(value)} entries, and needs {least}")
    if len(value) > most:
        raise Malformed(f"the list has {len(value):,} entries, and the limit is {most}")
    return value


def read_text(value: object, *, longest: int) -> str:
    if not isinstance(value, str) or not value.strip():
        raise Malformed(f"expected text, found {quoted(value)}")
    if len(value) > longest:
        raise Malformed(f"the text has {len(value):,} characters, and the limit is {longest}")
    return value.strip()


def read_flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise Malformed(f"expected true or false, found {quoted(value)}")
    return value


def read_whole(value: object, least: int, most: int) -> int:
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        number = Decimal(value)
        if number.is_finite() and least <= number <= most and number == int(number):
            return int(number)
    raise Malformed(f"expected a whole number from {least} to {most}, found {quoted(value)}")


def read_one_of(value: object, options: Collection[str]) -> str:
    if not isinstance(value, str) or value not in options:
        choices = listed((f'"{option}"' for option in options), "or")
        raise Malformed(f"expected {choices}, found {quoted(value)}")
    return value


def read_positive_amount(value: object) -> Cents:
    if amount := read_amount(value):
        return amount
    raise Malformed("the amount must be more than 0")


def read_limits(value: object) -> Limits:
    limits = read_range(value)
    if clause := why_not_limits(limits):
        raise Malformed(clause)
    return limits


def why_not_limits(limits: Limits) -> str | None:
    least, most = limits
    return (
        f"the minimum {figure(least)} is over the maximum {figure(most)}" if least > most else None
    )


def read_range(value: object) -> Limits:
    """In either order, so that a caller can go on to find more faults."""
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise Malformed(f"expected a minimum and a maximum such as [5, 500], found {quoted(value)}")
    return Limits(*map(read_positive_amount, value))
