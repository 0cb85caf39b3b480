"""Carrying every row that can still be read from damaged records into sound ones."""

import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from trainer.base.errors import Refused, cause_text
from trainer.houses.catalogue import built_in_houses
from trainer.i18n.messages import tr
from trainer.records.actions import SAMPLE_SITES
from trainer.records.copies import writing
from trainer.records.edits import DETAILS, PINS, unsigned_edits
from trainer.records.house_versions import house_row, version_of
from trainer.records.mending import find_damaged_rows, forget_totals, good_copies, mend, remove
from trainer.records.pages import PageCell, Pages
from trainer.records.schema import LOST_HOUSE, SHARED, RawRow, SqlTable, newest_tables, tables_in

_DERIVED = ("places", "people", "day_totals", "totals_state", "summaries", "standing_edits")
_NOT_CARRIED = (*_DERIVED, "unsigned_edits")
"""These are worked out again, or name rows by a `seq` that carrying changes."""
_SCHEMA_TYPES = ("TEXT", "TEXT", "TEXT", "INTEGER", "TEXT")
_REFERRERS = ("runs", "answers", "trainee_details", "pins", "words", "actions")
_EXAM_MODES = "('mock', 'exam')"


class Salvaged(NamedTuple):
    file: Path
    """It holds the rows that could be read, in tables with no constraints."""
    broken: list[str]
    """The shared tables that could not be read to the end."""
    is_a_sample: bool | None
    """None if the entry that founded its site was not read."""
    unsigned: dict[str, bool]
    """The digest of each edit that waited for a signature, with whether it was inherited."""


def salvage(damaged: Path, target: Path) -> Salvaged:
    """Copies the readable rows into a new file."""
    tables = {name: each for name, each in newest_tables().items() if name not in _DERIVED}
    try:
        with Pages(damaged) as pages, writing(target) as out:
            for table in tables.values():
                names = ", ".join(f'"{name}"' for name in table.columns)
                out.execute(f"CREATE TABLE {table.name} ({names})")
            roots = _roots(pages)
            broken = _copy_pages(pages, roots, tables, out)
            if _is_from_first_release(pages, roots):
                for name in (DETAILS, PINS):
                    out.execute(f"INSERT INTO unsigned_edits SELECT ?, seq, 0 FROM {name}", [name])
            out.text_factory = lambda data: data.decode(errors="replace")
            sites = out.execute("SELECT 1 FROM actions WHERE kind = 'site-founded'").fetchall()
            is_a_sample = bool(out.execute(SAMPLE_SITES).fetchall()) if sites else None
            unsigned = {
                edit.digest: inherited
                for inherited in (False, True)
                for edit in unsigned_edits(out.execute, inherited=inherited)
            }
    except OSError as error:
        raise Refused(
            tr("The file {file} cannot be read. {cause}", file=damaged, cause=cause_text(error))
        ) from None
    return Salvaged(target, [name for name in SHARED if name in broken], is_a_sample, unsigned)


def carry_over(source: Path, target: Path) -> dict[str, int]:
    """Adds the rows that `target` lacks, and counts them. Follow it with `mend_copy`."""
    added = {}
    with writing(target, attached=source) as connection:
        connection.create_function("resembles", 2, _resembles)
        for table in tables_in(connection).values():
            if table.name not in _NOT_CARRIED:
                names = ", ".join(f'"{name}"' for name in table.columns if name != "seq")
                verb = "REPLACE" if table.name == "preferences" else "IGNORE"
                added[table.name] = connection.execute(
                    f"INSERT OR {verb} INTO main.{table.name} ({names})"
                    f" SELECT {names} FROM other.{table.name} AS theirs {_unless_known(table)}"
                ).rowcount
        forget_totals(connection)
    return added


def mend_copy(file: Path, others: Iterable[Path]) -> int:
    """Mends a scratch copy's spoilt rows from `others`. Returns how many it had to set aside."""
    with writing(file) as connection:
        spoilt = find_damaged_rows(connection)
        good = good_copies(connection, spoilt, others, file.parent)
        return mend(connection, spoilt, good).set_aside


def mend_references(file: Path, *, exams_too: bool) -> int:
    """Makes a stand-in for a lost house, trainee or run. Sets aside and counts other orphans.

    A stand-in would keep out the true row, so a PC that can sync an exam back makes none for it.
    """
    with writing(file) as connection:
        tables, count = tables_in(connection), 0
        _add_lost_houses(connection)
        while True:
            _add_stand_ins(connection, exams_too)
            orphans = connection.execute("PRAGMA foreign_key_check").fetchall()
            if not orphans:
                return count
            # One table at a time, parents first, since a stand-in may then save the children.
            name = min({table for table, *_ in orphans}, key=[*SHARED, *tables].index)
            rowids = list({rowid for table, rowid, *_ in orphans if table == name})
            condition = "rowid IN (SELECT value FROM json_each(?))"
            remove(connection, tables[name], condition, str(rowids))
            count += len(rowids)


def _copy_pages(
    pages: Pages, roots: dict[str, int], tables: dict[str, SqlTable], out: sqlite3.Connection
) -> set[str]:
    """Reads each table, then the pages that nothing points to. Returns the tables with gaps."""
    unread, broken = set(pages.numbers), set()
    for name in [*roots, *(each for each in SHARED if each not in roots)]:
        for leaf in pages.leaves(roots.get(name, 0)):
            cells = pages.cells(leaf) if leaf else [None]
            if name in tables and _copy(out, tables[name], cells) < len(cells):
                broken.add(name)
            elif leaf:
                unread.discard(leaf)
    for number in sorted(unread):
        cells = pages.cells(number)
        if owner := _likeliest([tables[name] for name in SHARED], cells):
            _copy(out, owner, cells)
    return broken


def _add_lost_houses(connection: sqlite3.Connection) -> None:
    """A built-in house is known by its digest. Any other gets a stand-in, which no exam can use."""
    built_in = {version_of(house): house for house in built_in_houses().values()}
    stand_in = replace(next(iter(built_in.values())), name=LOST_HOUSE)
    lost = connection.execute(
        "SELECT house_version FROM runs UNION SELECT house_version FROM answers"
        " UNION SELECT json_extract(body, '$.version') FROM actions"
        " WHERE json_valid(body) AND json_type(body, '$.version') = 'text'"
        " EXCEPT SELECT id FROM house_versions"
    ).fetchall()
    connection.executemany(
        "INSERT INTO house_versions (id, name, currency, settings) VALUES (?, ?, ?, ?)",
        [(version, *house_row(built_in.get(version, stand_in))) for (version,) in lost],
    )


def _add_stand_ins(connection: sqlite3.Connection, exams_too: bool) -> None:
    connection.execute(
        "INSERT INTO runs (id, at, utc_offset, trainee, mode, house_version, drill, planned)"
        " SELECT run, min(at), utc_offset, trainee, mode, house_version, 'mixed', count(*)"
        " FROM answers WHERE run NOT IN (SELECT id FROM runs)"
        f" AND (? OR mode NOT IN {_EXAM_MODES}) GROUP BY run",
        [exams_too],
    )
    connection.execute(
        "INSERT INTO sittings (id, blueprint, sections) SELECT id, '{}', '[]' FROM runs"
        f" WHERE ? AND mode IN {_EXAM_MODES} AND id NOT IN (SELECT id FROM sittings)",
        [exams_too],
    )
    for table in _REFERRERS:
        when = "'1970-01-01T00:00:00.000+00:00', 0" if table == "words" else "min(at), utc_offset"
        connection.execute(
            f"INSERT INTO trainees (id, at, utc_offset) SELECT trainee, {when} FROM {table}"
            " WHERE trainee NOTNULL AND trainee NOT IN (SELECT id FROM trainees) GROUP BY trainee"
        )


def _unless_known(table: SqlTable) -> str:
    """A known row whose key alone is spoilt would otherwise come in as a second row."""
    if table.name not in SHARED:
        return ""
    key = table.key[0]
    others = (name for name in table.columns if name != key)
    same = " AND ".join(f'ours."{name}" IS theirs."{name}"' for name in others)
    return (
        f"WHERE NOT EXISTS (SELECT 1 FROM main.{table.name} AS ours WHERE {same}"
        f" AND (ours.{key} = theirs.{key}"
        f" OR resembles(CAST(ours.{key} AS BLOB), CAST(theirs.{key} AS BLOB)))) ORDER BY seq"
    )


def _resembles(one: bytes, other: bytes) -> bool:
    return 2 * sum(a == b for a, b in zip(one, other, strict=False)) > len(one)


def _roots(pages: Pages) -> dict[str, int]:
    cells = (cell for leaf in pages.leaves(1) if leaf for cell in pages.cells(leaf))
    return {
        cell.values[1].decode(errors="replace"): cell.values[3]
        for cell in cells
        if cell and cell.types == _SCHEMA_TYPES and cell.values[0] == b"table"
    }


def _is_from_first_release(pages: Pages, roots: dict[str, int]) -> bool:
    """Its edits all wait for a signature, as they would after the upgrade."""
    steps = pages.cells(roots.get("_sqlite_migrations", 0))
    return "unsigned_edits" not in roots and len(steps) == 1 and all(steps)


def _rows(table: SqlTable, cells: Sequence[PageCell | None]) -> list[RawRow]:
    """The cells that have the table's columns and types. A shared table's `seq` is the row id."""
    verdicts: dict[tuple[str, ...], bool] = {}
    rows = []
    for cell in filter(None, cells):
        if cell.types not in verdicts:
            verdicts[cell.types] = len(cell.types) == len(table.columns) and all(
                found == kind or (found == "NULL" and name not in table.required)
                for found, (name, kind) in zip(cell.types, table.columns.items(), strict=True)
            )
        if verdicts[cell.types]:
            rows.append(row := dict(zip(table.columns, cell.values, strict=True)))
            if table.name in SHARED:
                row["seq"] = cell.rowid
    return rows


def _copy(out: sqlite3.Connection, table: SqlTable, cells: Sequence[PageCell | None]) -> int:
    sql = f"INSERT INTO {table.name} VALUES ({', '.join(map(table.slot, table.columns))})"
    return out.executemany(sql, [tuple(row.values()) for row in _rows(table, cells)]).rowcount


def _likeliest(tables: Sequence[SqlTable], cells: Sequence[PageCell | None]) -> SqlTable | None:
    """The table of a page that nothing points to. Tables of one shape differ in their JSON."""
    fitting = [
        table
        for table in tables
        if any(not table.damaged_columns(row) for row in _rows(table, cells))
    ]
    return max(fitting, key=lambda table: len(table.json_columns), default=None)
