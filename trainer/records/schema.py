"""What a file of records must hold: its tables and columns, and the form of their values."""

import json
import sqlite3
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from sqlite_utils import Database

from trainer.base.errors import Damaged
from trainer.i18n.messages import tr
from trainer.records import migrations

SHARED = (
    *("trainees", "trainee_details", "pins", "house_versions", "runs", "answers", "answer_details"),
    *("sittings", "sitting_questions", "sitting_links", "disputes", "words", "actions"),
)
"""The tables that PCs exchange, each after those that it refers to."""
PERSONAL = ("trainee_details", "pins", "words")
"""The shared tables that an erasure deletes from."""
LOST_HOUSE = "Lost house rules"
"""The name of a stand-in for a house version that damage destroyed. The true row replaces it."""
REPLACE_LOST_HOUSE = (
    " ON CONFLICT (id) DO UPDATE SET (name, currency, settings)"
    " = (excluded.name, excluded.currency, excluded.settings)"
    f" WHERE name = '{LOST_HOUSE}' AND excluded.name != name"
)

RawRow = dict[str, Any]
"""A row by column, with each text as its bytes, which need not be valid UTF-8."""

_JSON_COLUMNS = {
    "house_versions": ("settings",),
    "answer_details": ("situation", "key", "entry"),
    "preferences": ("value",),
    "actions": ("body",),
    "words": ("words",),
    "sittings": ("blueprint", "sections"),
    "sitting_questions": ("situation", "key"),
    "sitting_links": ("body",),
    "pins": ("wrapped",),
    "conflicts": ("theirs",),
    "places": ("state",),
    "totals_state": ("slots",),
    "summaries": ("figures",),
}
_MINUTES_IN_A_DAY = 24 * 60
_DOUBTFUL = {
    "at": "strftime('%Y-%m-%dT%H:%M:%f+00:00', at, '+0 days') IS NOT at OR at < '0002'",
    "day": "date(day, '+0 days') IS NOT day OR day < '0002'",
    "utc_offset": f"utc_offset NOT BETWEEN {1 - _MINUTES_IN_A_DAY} AND {_MINUTES_IN_A_DAY - 1}",
}
_PARTS = """
    SELECT t.name, c.name, c.type, c."notnull", c.pk
        FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type IN ('table', 'view')
    UNION ALL SELECT t.name, k."from", 'refers to', k."table", k."to"
        FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table'
"""


class SqlTable(NamedTuple):
    name: str
    columns: Mapping[str, str]
    """Each with its type, in the order in which they are stored."""
    required: frozenset[str]
    key: tuple[str, ...]
    """The columns that identify a row on every PC and in every backup."""

    @property
    def json_columns(self) -> tuple[str, ...]:
        return _JSON_COLUMNS.get(self.name, ())

    @property
    def raw_columns(self) -> str:
        """SQL that selects a `RawRow`."""
        return ", ".join(
            f'CAST("{name}" AS BLOB)' if kind == "TEXT" else f'"{name}"'
            for name, kind in self.columns.items()
        )

    def slot(self, column: str) -> str:
        """The SQL parameter for a value of a `RawRow`."""
        return "CAST(? AS TEXT)" if self.columns[column] == "TEXT" else "?"

    def damaged_columns(self, row: RawRow) -> list[str]:
        return [name for name, value in row.items() if not self._is_readable(name, value)]

    def _is_readable(self, column: str, value: Any) -> bool:
        if column == "utc_offset":
            return bool(abs(value) < _MINUTES_IN_A_DAY)
        if value is None or self.columns[column] != "TEXT":
            return True
        with suppress(ValueError, RecursionError):
            text = value.decode()
            if column in self.json_columns:
                json.loads(text)
            elif column == "at":
                return datetime.fromisoformat(text).year > 1
            elif column == "day":
                date.fromisoformat(text)
            return "\0" not in text
        return False


def key_of(shared_table: str) -> tuple[str, ...]:
    return ("sitting", "position") if shared_table == "sitting_questions" else ("id",)


def damage_filter(table: str, columns: Collection[str]) -> str:
    """SQL that is true of any row whose JSON or dates are spoilt. It is quick, but not exact."""
    tests = [f"{each} NOTNULL AND NOT json_valid({each})" for each in _JSON_COLUMNS.get(table, ())]
    return " OR ".join(tests + [_DOUBTFUL[name] for name in columns if name in _DOUBTFUL]) or "0"


def tables_in(connection: sqlite3.Connection) -> dict[str, SqlTable]:
    """The app's own tables, without those of SQLite and of the migrations."""
    found = {}
    listing = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE '%sqlite%'"
    for (name,) in connection.execute(listing).fetchall():
        info = connection.execute(
            'SELECT name, type, "notnull", pk FROM pragma_table_info(?)', [name]
        ).fetchall()
        key = key_of(name) if name in SHARED else tuple(each[0] for each in info if each[3])
        required = frozenset(column for column, _, is_required, _ in info if is_required)
        found[name] = SqlTable(name, {column: kind for column, kind, _, _ in info}, required, key)
    return found


def newest_tables() -> dict[str, SqlTable]:
    with Database(memory=True, execute_plugins=False) as empty:
        migrations.MIGRATIONS.apply(empty)
        return tables_in(empty.conn)


def check_schema(connection: sqlite3.Connection, file: Path) -> None:
    """Raises `Damaged` unless the file has all that the migrations which it lists have made."""
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_schema")}
    applied = []
    if "_sqlite_migrations" in names:
        listing = "SELECT name FROM _sqlite_migrations WHERE migration_set = ? ORDER BY id"
        applied = [name for (name,) in connection.execute(listing, [migrations.MIGRATIONS.name])]
    if not applied:
        raise Damaged(tr("The file {file} does not contain Dealer Trainer records.", file=file))
    with Database(memory=True, execute_plugins=False) as empty:
        known = [step.name for step in migrations.MIGRATIONS.pending(empty)]
    if applied[: len(known)] != known[: len(applied)]:
        raise Damaged(tr("The records in {file} are damaged.", file=file))
    if len(applied) > len(known):
        return  # A newer version wrote it, and opening it says so.
    expected = _parts_before(tuple(known[len(applied) :]), tuple(known))
    if lacking := sorted({part[0] for part in expected} - names):
        raise Damaged(
            tr(
                "The records in {file} are damaged. The table {table} is missing.",
                table=lacking[0],
                file=file,
            )
        )
    if changed := expected.difference(connection.execute(_PARTS)):
        table, column = min(part[:2] for part in changed)
        raise Damaged(
            tr(
                "The records in {file} are damaged. "
                "The column {column} of the table {table} is missing or changed.",
                file=file,
                column=column,
                table=table,
            )
        )


@cache
def _parts_before(pending: tuple[str, ...], known: tuple[str, ...]) -> frozenset[tuple[Any, ...]]:
    """`known` only keys the cache."""
    with Database(memory=True, execute_plugins=False) as empty:
        # `apply` would split each script in Python, which adds 10 ms to every start.
        for step in migrations.MIGRATIONS.pending(empty):
            if step.name not in pending:
                step.fn(empty)
        return frozenset(row for row in empty.execute(_PARTS) if "sqlite_" not in row[0])
