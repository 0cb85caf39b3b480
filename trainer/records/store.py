"""The connection, its transactions, and what every fact has in common."""

import json
import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from trainer.clock import Clock
from trainer.errors import NotSaved, Refused
from trainer.records.folder import prepare
from trainer.records.migrations import MIGRATIONS, is_from_newer_version

DATABASE_NAME = "records.sqlite"
PATIENT_MS = 15_000

_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program is writing to the records",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the records are read-only",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_CANTOPEN: "the file cannot be opened",
    sqlite3.SQLITE_CORRUPT: "the file is damaged",
    sqlite3.SQLITE_NOTADB: "the file is damaged, or is not a database",
}


OF_PERSON = "IN (SELECT a.trainee FROM people a JOIN people b USING (person) WHERE b.trainee = ?)"
"""Follows a trainee column, to take in every profile that has been joined with the one given."""


def new_id() -> str:
    return os.urandom(16).hex()


def compact(value: object) -> str:
    """One spelling for each JSON value, so that its digest and its signature hold."""
    return json.dumps(value, separators=(",", ":"), sort_keys=True, default=repr)


def stamp(moment: datetime) -> dict[str, Any]:
    """A time as its two columns."""
    return {
        "at": moment.astimezone(UTC).isoformat(timespec="milliseconds"),
        "utc_offset": (moment.utcoffset() or timedelta()) // timedelta(minutes=1),
    }


def moment_of(at: str, utc_offset: int) -> datetime:
    return datetime.fromisoformat(at).astimezone(timezone(timedelta(minutes=utc_offset)))


class Store:
    def __init__(self, folder: Path, clock: Clock, wait_ms: int) -> None:
        prepare(folder)
        self._clock = clock
        self._file = folder / DATABASE_NAME
        with self._reading():
            connection = sqlite3.connect(
                self._file, timeout=PATIENT_MS / 1000, isolation_level=None
            )
            self._db = Database(connection, execute_plugins=False, recursive_triggers=False)
            try:
                self._set_up()
            except BaseException:
                self.close()
                raise
            self._db.execute(f"PRAGMA busy_timeout={wait_ms}")

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on the disk when it ends. An inner one is part of the outer."""
        connection = self._db.conn
        if connection.in_transaction:
            yield
            return
        try:
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                connection.execute("COMMIT")
            finally:
                connection.rollback()
        except sqlite3.DatabaseError as error:
            if _primary_code(error) not in _CAUSES:
                raise
            raise NotSaved(f"It could not be saved, because {_cause(error)}.") from error

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self._reading():
            return self._db.execute(sql, parameters).fetchall()

    def each_row(self, sql: str, parameters: Sequence[object] = ()) -> Iterator[Any]:
        """For more rows than are worth holding at once."""
        with self._reading():
            yield from self._db.execute(sql, parameters)

    def write(self, sql: str, parameters: Sequence[object] = ()) -> None:
        with self.transaction():
            self._db.execute(sql, parameters)

    def write_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        with self.transaction():
            self._db.conn.executemany(sql, rows)

    def has(self, table: str, id_: str) -> bool:
        return bool(self.rows(f"SELECT 1 FROM {table} WHERE id = ?", [id_]))

    def insert(self, table: str, row: Mapping[str, object]) -> None:
        slots = ", ".join("?" * len(row))
        self.write(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({slots})", list(row.values()))

    def add_fact(self, table: str, **columns: object) -> str:
        """Append a row with a new id and the present time, and return the id."""
        id_ = new_id()
        self.insert(table, {"id": id_, **stamp(self._clock.now()), **columns})
        return id_

    def shred(self, table: str, condition: str, parameters: Sequence[object]) -> None:
        """Delete rows by writing a small table again without them.

        `secure_delete` blanks a row where it is, but not the copies left where it used to be
        before SQLite rearranged its pages.
        """
        with self.transaction():
            kept = self.rows(f"SELECT * FROM {table} WHERE ({condition}) IS NOT TRUE", parameters)
            self.write(f"DELETE FROM {table}")
            for row in kept:
                self.write(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    def clear_traces(self) -> list[str]:
        """Empty the write-ahead log and delete pre-upgrade copies. Returns the files that stay."""
        [(is_busy, _, _)] = self.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        staying = [f"{DATABASE_NAME}-wal"] if is_busy else []
        for copy in sorted(self._file.parent.glob("before-upgrade-*.sqlite*")):
            try:
                copy.unlink()
            except OSError:
                staying.append(copy.name)
        return staying

    def _set_up(self) -> None:
        db = self._db
        if is_from_newer_version(db):
            raise Refused(
                f"The records in {self._file} come from a newer Dealer Trainer, "
                "so update this one to open them."
            )
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            db.execute(f"PRAGMA {pragma}").fetchall()
        if MIGRATIONS.pending(db):
            if applied := MIGRATIONS.applied(db):
                self._copy_to(self._file.with_name(f"before-upgrade-{len(applied)}.sqlite"))
            with self.transaction():
                MIGRATIONS.apply(db)

    def _copy_to(self, file: Path) -> None:
        copy = sqlite3.connect(file)
        try:
            self._db.conn.backup(copy)
        finally:
            copy.close()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            if _primary_code(error) not in _CAUSES:
                raise
            raise Refused(
                f"The records in {self._file} cannot be read, because {_cause(error)}."
            ) from error


def _primary_code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _cause(error: sqlite3.Error) -> str:
    return _CAUSES[_primary_code(error)]
