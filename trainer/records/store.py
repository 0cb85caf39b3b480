"""The connection, its transactions, and what every fact has in common."""

import json
import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlite_utils import Database

from trainer.base.clock import Clock
from trainer.base.errors import Damaged, NotSaved, Refused
from trainer.i18n.messages import tr
from trainer.records import backups
from trainer.records.copies import cause_of, is_damage, is_damaged_text, require_sqlite
from trainer.records.folder import DATABASE_NAME, prepare
from trainer.records.migrations import MIGRATIONS, is_from_newer_version
from trainer.records.schema import check_schema, damage_filter

if TYPE_CHECKING:
    from trainer.records.mending import Repairs

PATIENT_MS = 15_000

OF_PERSON = "IN (SELECT a.trainee FROM people a JOIN people b USING (person) WHERE b.trainee = ?)"
"""Follows a trainee column, to take in every profile that has been joined with the one given."""
OF_ANSWERS_BETWEEN = "id IN (SELECT id FROM answers WHERE seq > ? AND seq <= ?)"
_COMPACT = json.JSONEncoder(separators=(",", ":"), sort_keys=True, default=repr)


def new_id() -> str:
    return os.urandom(16).hex()


def compact(value: object) -> str:
    """One spelling for each JSON value, so that its digest and its signature hold."""
    return _COMPACT.encode(value)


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
        require_sqlite()
        prepare(folder)
        self._clock = clock
        self._file = folder / DATABASE_NAME
        backups.check_for_a_loss(folder)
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
            if not (cause := cause_of(error)):
                raise
            raise NotSaved(tr("The change could not be saved. {cause}", cause=cause)) from error

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self._reading():
            try:
                return self._db.execute(sql, parameters).fetchall()
            except sqlite3.OperationalError as error:
                if not is_damaged_text(error):
                    raise
            self.mend()
            return self._db.execute(sql, parameters).fetchall()

    def mend(self) -> "Repairs":
        """Reads every row, and replaces or sets aside each one that is spoilt."""
        from trainer.records.mending import mend_records

        with self._reading():
            return mend_records(self._db.conn, self._file)

    def mend_if_damaged(self, table: str, condition: str, parameters: Sequence[object]) -> None:
        """Call it before parsing the JSON or dates of these rows, or sending them to another PC."""
        columns = [name for (name,) in self.rows("SELECT name FROM pragma_table_info(?)", [table])]
        sql = f"SELECT 1 FROM {table} WHERE ({condition}) AND ({damage_filter(table, columns)})"
        if self.rows(f"{sql} LIMIT 1", parameters):
            self.mend()

    def each_row(self, sql: str, parameters: Sequence[object] = ()) -> Iterator[Any]:
        """For more rows than are worth holding at once."""
        with self._reading():
            yield from self._db.execute(sql, parameters)

    def write(self, sql: str, parameters: Sequence[object] = ()) -> None:
        with self.transaction():
            self._db.execute(sql, parameters)

    def write_many(self, sql: str, rows: Sequence[Sequence[object]]) -> int:
        """Returns how many rows it changed."""
        with self.transaction():
            return int(self._db.conn.executemany(sql, rows).rowcount)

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

    def empty_the_log(self) -> bool:
        """The write-ahead log keeps what was deleted. Returns whether it could be emptied."""
        [(is_busy, _, _)] = self.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        return not is_busy

    def _set_up(self) -> None:
        db = self._db
        self._check_tables()
        if is_from_newer_version(db):
            raise Refused(
                tr(
                    "The records in {file} come from a newer Dealer Trainer. "
                    "Update this PC to open them.",
                    file=self._file,
                )
            )
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "fullfsync=ON",
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            db.execute(f"PRAGMA {pragma}").fetchall()
        if MIGRATIONS.pending(db):
            if MIGRATIONS.applied(db):
                from trainer.records.backup_writer import take_backup

                take_backup(self._file.parent, backups.BackupReason.UPGRADE, self._clock.now())
            with self.transaction():
                MIGRATIONS.apply(db)

    def _check_tables(self) -> None:
        connection = self._db.conn
        try:
            if connection.execute("SELECT 1 FROM sqlite_schema").fetchall():
                # One snapshot, since another program may be upgrading the file.
                connection.execute("BEGIN")
                check_schema(connection, self._file)
                connection.rollback()
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if isinstance(error, sqlite3.Error) and cause_of(error):
                raise
            raise Damaged(tr("The records in {file} are damaged.", file=self._file)) from error

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            if not (cause := cause_of(error)):
                raise
            kind = Damaged if is_damage(error) else Refused
            raise kind(
                tr("The records in {file} cannot be read. {cause}", file=self._file, cause=cause)
            ) from error
