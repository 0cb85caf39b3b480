"""Whole database files: checking them, and copying them through SQLite's backup API."""

import os
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from trainer.base.errors import Damaged, Refused
from trainer.i18n.messages import Message, tr
from trainer.records.schema import check_schema

CancelCheck = Callable[[], object]
"""Called often during long work. It raises to stop the work."""

_PAGES_AT_A_TIME = 256
_STEPS_BETWEEN_PULSES = 200_000
_CAUSES = {
    sqlite3.SQLITE_BUSY: Message("Another program is writing to the records."),
    sqlite3.SQLITE_FULL: Message("The disk is full."),
    sqlite3.SQLITE_READONLY: Message("The records are read-only."),
    sqlite3.SQLITE_IOERR: Message("The disk is full or failing."),
    sqlite3.SQLITE_CANTOPEN: Message("The file cannot be opened."),
    sqlite3.SQLITE_CORRUPT: Message("The file is damaged."),
    sqlite3.SQLITE_NOTADB: Message("The file is damaged, or is not a database."),
}


def require_sqlite() -> None:
    """STRICT tables need 3.37. A build of SQLite may also leave out the JSON functions."""
    try:
        with closing(sqlite3.connect(":memory:")) as trial:
            trial.execute("CREATE TABLE trial (value TEXT) STRICT")
            trial.execute("SELECT * FROM json_each('[]')")
    except sqlite3.OperationalError:
        raise Refused(
            tr(
                "Dealer Trainer needs SQLite 3.37 or newer, with its JSON functions. "
                "This Python has SQLite {version}. Install a newer Python.",
                version=sqlite3.sqlite_version,
            )
        ) from None


def cause_of(error: sqlite3.Error) -> str | None:
    """A whole sentence, or None for an error that is the program's own fault."""
    cause = _CAUSES.get(_primary_code(error))
    return cause() if cause else None


def is_damage(error: sqlite3.Error) -> bool:
    return _primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_damaged_text(error: sqlite3.Error) -> bool:
    """SQLite never looks inside a text, so Python is the one to find it spoilt."""
    return str(error).startswith("Could not decode to UTF-8")


def check_file(file: Path) -> None:
    """Raises `Damaged` if its pages or tables are, and changes nothing."""
    with reading(file) as connection:
        check_pages(connection, file)


def copy_as_it_is(source: Path, target: Path) -> None:
    """Checks the pages and tables, and never changes `source`."""
    from trainer.base.output_files import replacing

    with replacing(target) as draft:
        copy_snapshot(source, draft, lambda: None)


def copy_snapshot(source: Path, draft: Path, check_cancelled: CancelCheck) -> None:
    """The copy is one file, of one moment, however much is written meanwhile."""
    with reading(source) as reader, _connected(draft) as copy:
        copy.execute("PRAGMA journal_mode=OFF")
        # Without a snapshot of its own, the copy would start again at each answer.
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM sqlite_schema").fetchall()
        with draft.open("rb+") as written:

            def after_a_step(*_: int) -> None:
                # Little and often: one great flush would keep an answer's own waiting behind it.
                os.fsync(written.fileno())
                check_cancelled()

            reader.backup(copy, pages=_PAGES_AT_A_TIME, progress=after_a_step)
        reader.rollback()
        copy.execute("PRAGMA journal_mode=DELETE").fetchall()
        check_pages(copy, source, check_cancelled)


def copy_over(source: Path, live: Path) -> None:
    """In one transaction. Replacing the file instead would let a stale log replay into it."""
    with reading(source) as reader, _connected(live) as writer:
        writer.execute("PRAGMA synchronous=FULL")
        reader.backup(writer)
        writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def check_pages(
    connection: sqlite3.Connection, name: Path, check_cancelled: CancelCheck = lambda: None
) -> None:
    stops: list[Exception] = []

    def should_stop() -> bool:
        try:
            check_cancelled()
        except Exception as stop:
            stops.append(stop)
        return bool(stops)

    connection.set_progress_handler(should_stop, _STEPS_BETWEEN_PULSES)
    try:
        check_schema(connection, name)
        if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise Damaged(tr("The records in {file} are damaged.", file=name))
    except sqlite3.Error:
        if stops:
            raise stops[0] from None
        raise
    finally:
        connection.set_progress_handler(None, 0)


@contextmanager
def reading(file: Path) -> Iterator[sqlite3.Connection]:
    if not file.is_file():
        raise Refused(tr("There is no file {file}.", file=file))
    # SQLite takes a Windows share's server as part of the path, and not as the host.
    address = re.sub("^file://(?!/)", "file:////", file.absolute().as_uri())
    # Read-only, so that closing it never folds a log into a damaged file.
    with _explained(file), _connected(f"{address}?mode=ro") as connection:
        yield connection


@contextmanager
def changing(file: Path) -> Iterator[sqlite3.Connection]:
    """Opens a file to change it. Whatever is deleted is overwritten."""
    with _explained(file), _connected(file) as connection:
        connection.execute("PRAGMA secure_delete=ON")
        yield connection


@contextmanager
def writing(file: Path, attached: Path | None = None) -> Iterator[sqlite3.Connection]:
    """One transaction on a scratch file, with foreign keys off. `attached` is known as `other`."""
    with changing(file) as connection:
        if attached:
            connection.execute("ATTACH ? AS other", [str(attached)])
        connection.execute("BEGIN")
        yield connection
        connection.commit()


@contextmanager
def _explained(file: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if isinstance(error, sqlite3.Error) and cause_of(error) and not is_damage(error):
            raise Refused(
                tr(
                    "The records in {file} cannot be copied. {cause}",
                    cause=cause_of(error),
                    file=file,
                )
            ) from error
        raise Damaged(tr("The file {file} is damaged, or is not a database.", file=file)) from error


def _connected(file: Path | str) -> closing[sqlite3.Connection]:
    require_sqlite()
    is_uri = isinstance(file, str)
    return closing(sqlite3.connect(file, timeout=15, isolation_level=None, uri=is_uri))


def _primary_code(error: sqlite3.Error) -> int:
    if is_damaged_text(error):
        return sqlite3.SQLITE_CORRUPT
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
