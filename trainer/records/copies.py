"""Whole database files: checking them, and copying them through SQLite's backup API."""

import os
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from trainer.errors import Damaged, Refused

Pulse = Callable[[], object]
"""Called often during long work. It raises to stop the work."""

_PAGES_AT_A_TIME = 256
_STEPS_BETWEEN_PULSES = 200_000
_SMALL_AND_WORDY = {"trainee_details", "house_versions", "actions", "words", "preferences"}
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program is writing to the records",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the records are read-only",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_CANTOPEN: "the file cannot be opened",
    sqlite3.SQLITE_CORRUPT: "the file is damaged",
    sqlite3.SQLITE_NOTADB: "the file is damaged, or is not a database",
}


def require_sqlite() -> None:
    """STRICT tables need 3.37. A build of SQLite may also leave out the JSON functions."""
    try:
        with closing(sqlite3.connect(":memory:")) as trial:
            trial.execute("CREATE TABLE trial (value TEXT) STRICT")
            trial.execute("SELECT * FROM json_each('[]')")
    except sqlite3.OperationalError:
        raise Refused(
            "Dealer Trainer needs SQLite 3.37 or newer, with its JSON functions. "
            f"This Python has SQLite {sqlite3.sqlite_version}. Install a newer Python."
        ) from None


def cause_of(error: sqlite3.Error) -> str | None:
    """None for an error that is the program's own fault."""
    return _CAUSES.get(_primary_code(error))


def is_damage(error: sqlite3.Error) -> bool:
    return _primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def check_file(file: Path) -> None:
    """Raises `Damaged`, and changes nothing."""
    with _reading(file) as connection:
        _check(connection, file, lambda: None)


def copy_checked(source: Path, target: Path, pulse: Pulse = lambda: None) -> None:
    """The copy is one file, of one moment, however much is written meanwhile."""
    from trainer.output_files import replacing

    with replacing(target) as draft, _reading(source) as reader, _connected(draft) as copy:
        copy.execute("PRAGMA journal_mode=OFF")
        # Without a snapshot of its own, the copy would start again at each answer.
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM sqlite_schema").fetchall()
        with draft.open("rb+") as written:

            def after_a_step(*_: int) -> None:
                # Little and often: one great flush would keep an answer's own waiting behind it.
                os.fsync(written.fileno())
                pulse()

            reader.backup(copy, pages=_PAGES_AT_A_TIME, progress=after_a_step)
        reader.rollback()
        copy.execute("PRAGMA journal_mode=DELETE").fetchall()
        _check(copy, source, pulse)


def is_in_use_as_records(file: Path) -> bool:
    """A backup never has a write-ahead log, and live records always do. Not for this PC's own."""
    try:
        with file.open("rb") as stream:
            header = stream.read(19)
    except OSError:
        return False
    return header.startswith(b"SQLite format 3") and header[18:] == b"\x02"


def copy_over(source: Path, live: Path) -> None:
    """In one transaction. Replacing the file instead would let a stale log replay into it."""
    with _reading(source) as reader, _connected(live) as writer:
        writer.execute("PRAGMA synchronous=FULL")
        reader.backup(writer)
        writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def _check(connection: sqlite3.Connection, name: Path, pulse: Pulse) -> None:
    stops: list[Exception] = []

    def should_stop() -> bool:
        try:
            pulse()
        except Exception as stop:
            stops.append(stop)
        return bool(stops)

    connection.set_progress_handler(should_stop, _STEPS_BETWEEN_PULSES)
    try:
        tables = {each for (each,) in connection.execute("SELECT name FROM sqlite_schema")}
        if not tables >= {"_sqlite_migrations", "trainees", "answers"}:
            raise Damaged(f"The file {name} does not hold Dealer Trainer's records.")
        if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise Damaged(f"The records in {name} are damaged.")
        for table in tables & _SMALL_AND_WORDY:
            connection.execute(f"SELECT * FROM {table}").fetchall()
    except sqlite3.Error:
        if stops:
            raise stops[0] from None
        raise


@contextmanager
def _reading(file: Path) -> Iterator[sqlite3.Connection]:
    if not file.is_file():
        raise Refused(f"There is no file {file}.")
    # SQLite takes a Windows share's server as part of the path, and not as the host.
    address = re.sub("^file://(?!/)", "file:////", file.absolute().as_uri())
    # Read-only, so that closing it never folds a log into a damaged file.
    try:
        with _connected(f"{address}?mode=ro") as connection:
            yield connection
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if isinstance(error, sqlite3.Error) and cause_of(error) and not is_damage(error):
            raise Refused(f"The records in {file} cannot be copied: {cause_of(error)}.") from error
        raise Damaged(f"The file {file} is damaged, or is not a database.") from error


def _connected(file: Path | str) -> closing[sqlite3.Connection]:
    require_sqlite()
    is_uri = isinstance(file, str)
    return closing(sqlite3.connect(file, timeout=15, isolation_level=None, uri=is_uri))


def _primary_code(error: sqlite3.Error) -> int:
    # SQLite never looks inside a text, so Python is the one to find it spoilt, and gives no code.
    if str(error).startswith("Could not decode to UTF-8"):
        return sqlite3.SQLITE_CORRUPT
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
