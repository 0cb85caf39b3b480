"""The options of `roster import`: reading them as choices, and naming the one for each doubt."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import click

from trainer.i18n.messages import Message, tr
from trainer.roster.choices import EVERY_ROW, NAME_FIELDS, Choices, DateOrder, Doubt, Field, RowRef

_ROW = re.compile(r"(?:(.+):)?([A-Z]{0,2})([0-9]{1,7})")
_ROW_OPTIONS = {
    ("kept_rows", False): (
        "--skip-row",
        Message("Leave out this row. In a workbook, write SHEET:N."),
    ),
    ("kept_rows", True): ("--keep-row", Message("This row is a person.")),
    ("same_people", True): (
        "--same-person",
        Message('This row is the person with a similar name. N can be "all".'),
    ),
    ("same_people", False): (
        "--new-person",
        Message('This row is not the person with a similar name. N can be "all".'),
    ),
    ("shorter_names", False): (
        "--keep-name",
        Message('Keep the full name that this row would shorten. N can be "all".'),
    ),
    ("shorter_names", True): (
        "--shorten-name",
        Message('Use the shorter name in this row. N can be "all".'),
    ),
}
_OPTIONS = [
    click.option(
        "--encoding",
        metavar="NAME",
        help=Message("The encoding of a CSV file, such as windows-1250.").text,
    ),
    click.option(
        "--sheet", metavar="NAME", help=Message("Read only this sheet of a workbook.").text
    ),
    click.option(
        "--heading-row",
        metavar="N",
        multiple=True,
        help=Message("The row with the headings, or 0 if there are none.").text,
    ),
    click.option(
        "--column",
        metavar="FIELD=HEADING",
        multiple=True,
        help=Message(
            "What a column holds. HEADING can also be the letter of the column. "
            "FIELD is name, first-name, last-name, staff-id, group, licence, licence-until, "
            "certified-until or ignore."
        ).text,
    ),
    click.option(
        "--lists",
        type=click.Choice(["all", "first"]),
        help=Message("Which lists to read, if they are side by side.").text,
    ),
    click.option(
        "--dates",
        type=click.Choice([each.value for each in DateOrder]),
        help=Message("How to read a date such as 03/04/2027.").text,
    ),
    *(
        click.option(name, metavar="N", multiple=True, help=words.text)
        for name, words in _ROW_OPTIONS.values()
    ),
]


def import_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def choices_from(given: dict[str, Any]) -> Choices:
    rows: dict[str, Any] = {}
    for (kind, answer), (option, _) in _ROW_OPTIONS.items():
        for text in given[option[2:].replace("-", "_")]:
            is_all = text == "all" and kind != "kept_rows"
            row = EVERY_ROW if is_all else _row(option, text)
            is_contradicted = rows.setdefault(kind, {}).setdefault(row, answer) != answer
            if is_contradicted or not (is_all or row.number):
                raise click.BadParameter(
                    tr("This cannot be done for row {row}.", row=text), param_hint=option
                )
    headings = [_row("--heading-row", each) for each in given["heading_row"]]
    return Choices(
        encoding=given["encoding"],
        sheets={"": False, given["sheet"]: True} if given["sheet"] else {},
        heading_rows={each.sheet: each.number for each in headings},
        columns=_columns(given["column"]),
        reads_all_lists=given["lists"] and given["lists"] == "all",
        date_order=given["dates"] and DateOrder(given["dates"]),
        **rows,
    )


def with_its_options(doubt: Doubt) -> str:
    ways = [(" ".join(_as_options(each.choices)), each.label) for each in doubt.options]
    ways = ways or [("--column name=HEADING", tr("Give the heading or the letter of the column"))]
    return "\n".join([doubt.placed_words, *(f"    {typed}  ({label})" for typed, label in ways)])


def _row(option: str, text: str) -> RowRef:
    if not (found := _ROW.fullmatch(text)):
        raise click.BadParameter(
            tr("Give the number of a row, such as 5 or Sheet1:5."), param_hint=option
        )
    return RowRef(found[1] or "", int(found[3]), found[2])


def _columns(given: Sequence[str]) -> dict[str, Field]:
    columns: dict[str, Field] = {}
    for text in given:
        name, _, heading = text.partition("=")
        if name not in list(Field) or not heading.strip():
            raise click.BadParameter(
                tr("Write FIELD=HEADING. The fields are: {fields}.", fields=", ".join(Field)),
                param_hint="--column",
            )
        sheet = heading.rpartition(":")[0]
        used = [field for each, field in columns.items() if each.rpartition(":")[0] == sheet]
        is_taken = name in used and name not in (*NAME_FIELDS, Field.IGNORE)
        if is_taken or heading in columns:
            raise click.BadParameter(
                tr("{choice} conflicts with an earlier choice.", choice=text), param_hint="--column"
            )
        columns[heading] = Field(name)
    return columns


def _as_options(choices: Choices) -> Iterator[str]:
    for heading, field in choices.columns.items():
        yield f"--column {_quoted(f'{field}={heading}')}"
    for sheet, number in choices.heading_rows.items():
        yield f"--heading-row {_row_text(RowRef(sheet, number))}"
    if choices.reads_all_lists is not None:
        yield f"--lists {'all' if choices.reads_all_lists else 'first'}"
    if choices.date_order:
        yield f"--dates {choices.date_order}"
    for (kind, answer), (option, _) in _ROW_OPTIONS.items():
        for row, given in getattr(choices, kind).items():
            if given == answer:
                yield f"{option} {_row_text(row)}"


def _row_text(row: RowRef) -> str:
    return _quoted(f"{row.sheet}{':' * bool(row.sheet)}{row.column}{row.number}")


def _quoted(text: str) -> str:
    """The text is from the file, and the user may paste it into a shell."""
    import shlex
    import subprocess

    text = " ".join(text.split())
    return subprocess.list2cmdline([text]) if sys.platform == "win32" else shlex.quote(text)
