"""Single rows that no longer read, in a file that is otherwise sound.

SQLite never looks inside a text, so its own check passes a spoilt name, date or JSON value.
"""

import json
import logging
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from trainer.base.errors import Damaged, Refused
from trainer.i18n.messages import tr, tr_plural
from trainer.records import backups
from trainer.records.compression import unpacked
from trainer.records.copies import CancelCheck, check_pages, reading
from trainer.records.leftovers import scratch_folder
from trainer.records.schema import PERSONAL, SHARED, RawRow, SqlTable, damage_filter, tables_in

MENDED, SET_ASIDE = "mended", "set-aside"
"""The kinds under which the table `conflicts` keeps a note of each such row, by `note_id`."""

_ROWS_AT_A_TIME = 2000
_REMOVABLE = ("answers", "answer_details", "pins", "words")
"""A row of any other shared table stays, since others refer to it or its absence has a meaning."""
_BLANKS = {"at": b"1970-01-01T00:00:00.000+00:00", "utc_offset": 0}


class DamagedRow(NamedTuple):
    table: str
    rowid: int


class Repairs(NamedTuple):
    mended: int
    set_aside: int

    @property
    def sentence(self) -> str:
        """Empty if there were none."""
        sentences = (
            tr_plural(
                "{count} damaged record was replaced with a good copy.",
                "{count} damaged records were replaced with a good copy.",
                self.mended,
            ),
            tr_plural(
                "{count} damaged record could not be repaired and is no longer used.",
                "{count} damaged records could not be repaired and are no longer used.",
                self.set_aside,
            ),
        )
        return " ".join(each for each, count in zip(sentences, self, strict=True) if count > 0)


def find_damaged_rows(
    connection: sqlite3.Connection, check_cancelled: CancelCheck = lambda: None
) -> list[DamagedRow]:
    """Reads every row. SQLite sifts them in bulk, and Python looks only at doubtful batches."""
    found = []
    for table in tables_in(connection).values():
        texts = [name for name, kind in table.columns.items() if kind == "TEXT"]
        joined = "".join(f", CAST(group_concat(\"{name}\", ' ') AS BLOB)" for name in texts)
        batch = f"FROM {table.name} WHERE rowid > ? ORDER BY rowid LIMIT {_ROWS_AT_A_TIME}"
        doubtful = damage_filter(table.name, table.columns)
        sift = f"SELECT max(place), max({doubtful}){joined} FROM (SELECT rowid place, * {batch})"
        after = -(2**63)
        while True:
            check_cancelled()
            [(last, is_doubtful, *blobs)] = connection.execute(sift, [after]).fetchall()
            if last is None:
                break
            if is_doubtful or not all(map(_is_text, filter(None, blobs))):
                rows = connection.execute(f"SELECT rowid, {table.raw_columns} {batch}", [after])
                found += [
                    DamagedRow(table.name, rowid)
                    for rowid, *values in rows
                    if table.damaged_columns(dict(zip(table.columns, values, strict=True)))
                ]
            after = last
    return found


def mend_records(connection: sqlite3.Connection, file: Path) -> Repairs:
    """Mends a data folder's records from its backups. Raises `Damaged` if that is not enough."""
    if not (spoilt := find_damaged_rows(connection)):
        return Repairs(0, 0)
    check_pages(connection, file)
    earlier = backups.listed(file.parent / backups.FOLDER_NAME)
    with scratch_folder(file.parent) as scratch:
        good = good_copies(connection, spoilt, (each.file for each in earlier), scratch)
    is_outermost = not connection.in_transaction
    if is_outermost:
        connection.execute("BEGIN IMMEDIATE")
    try:
        connection.execute("PRAGMA defer_foreign_keys=ON")
        repairs = mend(connection, spoilt, good)
        if connection.execute("SELECT 1 FROM pragma_foreign_key_check LIMIT 1").fetchall():
            raise Damaged(tr("The records in {file} are damaged.", file=file))
        if is_outermost:
            connection.commit()
    finally:
        if is_outermost:
            connection.rollback()
    logging.getLogger(__name__).info(repairs.sentence)
    return repairs


def good_copies(
    connection: sqlite3.Connection,
    spoilt: Iterable[DamagedRow],
    files: Iterable[Path],
    scratch: Path,
) -> dict[DamagedRow, RawRow]:
    """Looks in `files`, newest first, until one has the row whole or is older than the row."""
    tables, found = tables_in(connection), {}
    wanted = {
        each: row
        for each in spoilt
        if (row := _row(connection, tables[each.table], each.rowid)) and tables[each.table].key
    }
    for file in files:
        if not wanted:
            break
        with suppress(Refused), reading(unpacked(file, scratch)) as other:
            for each, row in list(wanted.items()):
                table = tables[each.table]
                match = " AND ".join(f'"{name}" = {table.slot(name)}' for name in table.key)
                copy = next(raw_rows(other, table, match, *map(row.get, table.key)), None)
                if copy and table.damaged_columns(copy):
                    continue
                del wanted[each]
                if copy:
                    found[each] = copy
    return found


def mend(
    connection: sqlite3.Connection, spoilt: Iterable[DamagedRow], good: dict[DamagedRow, RawRow]
) -> Repairs:
    """Replaces, removes or blanks each row. Call it inside a transaction."""
    tables, mended, kept = tables_in(connection), 0, 0
    for each in spoilt:
        table = tables[each.table]
        row = _row(connection, table, each.rowid)
        if not row or not (columns := table.damaged_columns(row)):
            continue
        if each in good:
            mended += 1
            _note(connection, MENDED, table, row)
            _update(connection, table, each.rowid, {name: good[each][name] for name in columns})
            continue
        kept += 1
        if table.name in SHARED and table.name not in _REMOVABLE:
            _note(connection, SET_ASIDE, table, row)
            blanks = {name: _blank(table, name, row[name]) for name in columns}
            _update(connection, table, each.rowid, blanks)
        else:
            if table.name == "answers":
                remove(connection, tables["answer_details"], "id = CAST(? AS TEXT)", row["id"])
            remove(connection, table, "rowid = ?", each.rowid)
        if table.name in ("answers", "day_totals", "totals_state"):
            forget_totals(connection)
    return Repairs(mended, kept)


def remove(connection: sqlite3.Connection, table: SqlTable, condition: str, value: object) -> None:
    """Takes rows out of their table, and keeps a note of them."""
    top = f"(SELECT max(rowid) FROM {table.name})"
    [(newest,)] = connection.execute(f"SELECT {top}")
    for row in list(raw_rows(connection, table, condition, value)):
        _note(connection, SET_ASIDE, table, row)
    connection.execute(f"DELETE FROM {table.name} WHERE {condition}", [value])
    if table.name in SHARED and table.name not in PERSONAL:
        # A sync finds what is new by `seq`, so the highest one must not be given out again.
        moved = connection.execute(f"UPDATE {table.name} SET seq = ? WHERE seq = {top}", [newest])
        if not moved.rowcount:
            connection.execute("DELETE FROM places")


def forget_totals(connection: sqlite3.Connection) -> None:
    """They are counted again from the answers when they are next wanted."""
    connection.execute("DELETE FROM summaries")
    connection.execute("DELETE FROM day_totals")
    connection.execute("DELETE FROM totals_state")
    connection.execute("INSERT INTO totals_state (through_seq, slots) VALUES (0, '[]')")


def raw_rows(
    connection: sqlite3.Connection, table: SqlTable, condition: str, *values: object
) -> Iterator[RawRow]:
    sql = f"SELECT {table.raw_columns} FROM {table.name} WHERE {condition}"
    rows = connection.execute(sql, values).fetchall()
    return (dict(zip(table.columns, row, strict=True)) for row in rows)


def _row(connection: sqlite3.Connection, table: SqlTable, rowid: int) -> RawRow | None:
    return next(raw_rows(connection, table, "rowid = ?", rowid), None)


def _update(connection: sqlite3.Connection, table: SqlTable, rowid: int, values: RawRow) -> None:
    changes = ", ".join(f'"{name}" = {table.slot(name)}' for name in values)
    sql = f"UPDATE {table.name} SET {changes} WHERE rowid = ?"
    connection.execute(sql, [*values.values(), rowid])


def _blank(table: SqlTable, column: str, value: bytes) -> object:
    """A value that every reader can take. A signature over the row then shows it as altered."""
    if column in table.json_columns:
        return b"{}"
    if column in _BLANKS:
        return _BLANKS[column]
    return value.decode(errors="replace").replace("\0", "\N{REPLACEMENT CHARACTER}").encode()


def note_id(table: str, key: Iterable[object]) -> str:
    parts = (each.decode(errors="replace") if isinstance(each, bytes) else each for each in key)
    return "/".join(map(str, [table, *parts]))


def _note(connection: sqlite3.Connection, kind: str, table: SqlTable, row: RawRow) -> None:
    """The note holds the row's values, unless they are of a kind that an erasure must remove."""
    is_lasting = table.name in SHARED and table.name not in PERSONAL
    values = {
        name: value.decode(errors="surrogateescape") if isinstance(value, bytes) else value
        for name, value in row.items()
        if is_lasting
    }
    key = [row[name] for name in table.key] if table.name in SHARED else [uuid4().hex]
    connection.execute(
        "INSERT OR IGNORE INTO conflicts VALUES (?, ?, ?)",
        [kind, note_id(table.name, key), json.dumps(values)],
    )


def _is_text(data: bytes) -> bool:
    try:
        return "\0" not in data.decode()
    except UnicodeDecodeError:
        return False
