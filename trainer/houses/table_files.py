"""The tables in a file: one JSON object, several in a row, a list of them, or JSON Lines."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from trainer.base.errors import Malformed
from trainer.base.text_files import check_nesting
from trainer.i18n.formats import number_text
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted

LARGEST_TABLES_FILE = 16 * 1024 * 1024
MOST_TABLES = 50_000

_FILLED = re.compile(r"[^\s\ufeff]")


class FoundTable(NamedTuple):
    place: str
    """Where the table is, for a file that holds more than one."""
    value: object
    """The parsed JSON, or the `Malformed` that says why there is none."""


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    keys: dict[str, object] = {}
    for key, value in pairs:
        if key in keys:
            raise Malformed(tr("The key {key} is given twice.", key=quoted(key)))
        keys[key] = value
    return keys


_DECODER = json.JSONDecoder(parse_float=Decimal, object_pairs_hook=_without_repeats)


def find_tables(text: str) -> list[FoundTable]:
    entries: list[FoundTable] = []
    for line, value in _documents(text):
        if isinstance(value, list) and value:
            entries += [
                FoundTable(tr("Table {number}", number=n), each)
                for n, each in enumerate(value[: MOST_TABLES + 1], 1)
            ]
        else:
            entries.append(FoundTable(tr("Line {number}", number=line), value))
        if len(entries) > MOST_TABLES:
            raise Malformed(
                tr("The file has more than {maximum} tables.", maximum=number_text(MOST_TABLES))
            )
    if not entries:
        raise Malformed(tr("The file has no table."))
    return entries if len(entries) > 1 else [entries[0]._replace(place="")]


def _documents(text: str) -> Iterator[tuple[int, object]]:
    """Each value with its first line. In JSON Lines, a broken line spoils only itself."""
    lines = text.split("\n", 4 * MOST_TABLES)
    try:
        return iter(list(islice(_values(text, 1), MOST_TABLES + 1)))
    except Malformed as error:
        filled = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
        if not _is_json_lines([line for _, line in filled]):
            return iter([(1, error)])
    return (found for number, _ in filled for found in _values_or_fault(lines[number - 1], number))


def _is_json_lines(lines: list[str]) -> bool:
    opened = [line.startswith("{") for line in lines]
    whole = (line[0] + line[-1] == "{}" and '"dealer"' in line for line in lines)
    return len(lines) > 1 and (all(opened) or any(whole))


def _values_or_fault(line: str, number: int) -> list[tuple[int, object]]:
    try:
        return list(islice(_values(line, number), MOST_TABLES + 1))
    except Malformed as error:
        return [(number, error)]


def _values(text: str, first_line: int) -> Iterator[tuple[int, object]]:
    check_nesting(text)
    end, start, line = 0, 0, first_line
    while filled := _FILLED.search(text, end):
        line += text.count("\n", start, filled.start())
        start = filled.start()
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            cause = error.msg.lower().removesuffix(" at").removesuffix(" starting")
            raise Malformed(
                tr(
                    "The JSON is not valid at line {line}, column {column}. Details: {details}.",
                    line=first_line + error.lineno - 1,
                    column=error.colno,
                    details=cause,
                )
            ) from None
        except (ValueError, ArithmeticError):
            raise Malformed(tr("A number in the file is too long.")) from None
        except RecursionError:
            raise Malformed(tr("The file has too many levels of brackets.")) from None
        yield line, value
