"""Sync backend that uses a PostgreSQL server, with one plain table for each shared one.

Each batch takes the next number from one row, and holds that row's lock until it commits. So
numbers appear in order, and a reader that keeps the last one can never pass a late commit.
"""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from trainer.base.errors import Refused, Unreachable
from trainer.engine.notation import Json
from trainer.i18n.messages import tr
from trainer.records.merge import FORMAT, Batch, SharedTable, size_of
from trainer.records.store import new_id
from trainer.records.sync_backend import SyncGroup, Take

_SCHEMA = "dealer_trainer"
_ROWS_AT_A_TIME = 4000
_TYPES = {"TEXT": "text", "INTEGER": "bigint"}
_PATIENCE = {"connect_timeout": 10, "keepalives_idle": 20, "tcp_user_timeout": 60_000}
_SET_UP = """
    CREATE TABLE room (
        id text NOT NULL, is_sample boolean NOT NULL, site text NOT NULL, format integer NOT NULL,
        batches bigint NOT NULL DEFAULT 0);
    CREATE TABLE batches (
        number bigint PRIMARY KEY, token text NOT NULL, size bigint NOT NULL,
        answers bigint NOT NULL,
        received timestamptz NOT NULL DEFAULT now());
    CREATE VIEW profiles AS
        SELECT DISTINCT ON (trainee) trainee, name, staff_id, class_group,
            archived = 1 AS archived, erased = 1 AS erased,
            (SELECT min(subject) FROM actions WHERE kind = 'trainees-joined'
                AND body = '{"joined":"' || d.trainee || '"}') AS joined_to
        FROM trainee_details d ORDER BY trainee, revision DESC, id DESC;
    CREATE VIEW standing_answers AS
        SELECT a.id, a.at::timestamptz AS at, day::date AS day, trainee, run, mode,
            h.name AS house, currency, drill, skill, difficulty, aided = 1 AS aided,
            correct = 1 AS correct, taken_ms, mistake, money_error, money_settled
        FROM answers a JOIN house_versions h ON h.id = house_version
        WHERE NOT EXISTS (SELECT FROM answers later WHERE later.replaces = a.id);
"""
_NOTES = """
    CREATE UNLOGGED TABLE IF NOT EXISTS notes (
        board text, name text, note text NOT NULL, PRIMARY KEY (board, name))
"""
_FORGET_LEAVERS = """
    WITH leavers AS (SELECT trainee FROM trainee_details WHERE erased = 1),
        w AS (DELETE FROM words WHERE trainee IN (TABLE leavers)),
        p AS (DELETE FROM pins WHERE trainee IN (TABLE leavers))
    DELETE FROM trainee_details WHERE erased = 0 AND trainee IN (TABLE leavers)
"""


class Server:
    """Its cursor holds the last batch read, and this PC's own later ones, each with its token."""

    def __init__(self, address: str, tables: Iterable[SharedTable]) -> None:
        self._tables = {table.name: table for table in tables}
        try:
            given = conninfo_to_dict(address)
        except (psycopg.Error, ValueError):
            # libpq's own message quotes the address, password and all.
            raise Refused(
                tr("This address is not valid. Use the form postgresql://user@host/name.")
            ) from None
        self._secrets = [str(given.get(each, "")) for each in ("password", "sslpassword")]
        self._secrets.append(os.environ.get("PGPASSWORD", ""))
        usual: dict[str, Any] = {
            name: each for name, each in _PATIENCE.items() if name not in given
        }
        if "PGCONNECT_TIMEOUT" in os.environ:
            usual.pop("connect_timeout", None)
        with self._reaching():
            self._connection = psycopg.connect(
                address, autocommit=True, client_encoding="utf8", **usual
            )
            # A PC that hangs in mid-batch must not hold up the rest for long.
            self._run(
                f"SET search_path = {_SCHEMA}; SET idle_in_transaction_session_timeout = '60s'"
            )
            self._run(
                "SET default_transaction_isolation = 'read committed'; SET lock_timeout = '90s'"
            )

    def group(self, is_known: Callable[[str], bool] = bool) -> SyncGroup | None:
        with self._reaching():
            sql = "SELECT FROM pg_tables WHERE (schemaname, tablename) = (%s, 'room')"
            if not self._run(sql, [_SCHEMA]):
                return None
            return SyncGroup(*self._run("SELECT id, is_sample, site, format FROM room")[0])

    def create(self, group: SyncGroup) -> SyncGroup:
        with self._reaching(), self._connection.transaction():
            self._run("SELECT pg_advisory_xact_lock(hashtext(%s))", [_SCHEMA])
            if first := self.group():
                return first
            if not self._run("SELECT FROM pg_namespace WHERE nspname = %s", [_SCHEMA]):
                self._run(f"CREATE SCHEMA {_SCHEMA}")
            for name, key, columns in self._tables.values():
                own = ", ".join(f'"{column}" {_TYPES[kind]}' for column, kind in columns.items())
                self._run(
                    f"CREATE TABLE {name} ({own}, batch bigint NOT NULL,"
                    f" arrival bigint GENERATED ALWAYS AS IDENTITY, PRIMARY KEY ({_quoted(key)}));"
                    f" CREATE INDEX ON {name} (batch)"
                )
            self._run(_SET_UP)
            self._run("INSERT INTO room VALUES (%s, %s, %s, %s)", group)
        return group

    def still_holds(self, cursor: Json) -> bool:
        noted = [*cursor.get("own", ()), *filter(None, [cursor.get("read")])]
        with self._reaching():
            sql = "SELECT number, token FROM batches WHERE number = ANY(%s)"
            return set(self._run(sql, [[number for number, _ in noted]])) == set(map(tuple, noted))

    def send(self, batch: Batch, cursor: Json) -> Json:
        token, texts = new_id(), {name: json.dumps(rows) for name, rows in batch.items() if rows}
        with self._reaching(), self._connection.transaction():
            [(number,)] = self._run(
                "UPDATE room SET batches = batches + 1, format = greatest(format, %s)"
                " RETURNING batches",
                [FORMAT],
            )
            for name, text in texts.items():
                self._insert(self._tables[name], text, number)
            if texts.keys() & {"trainee_details", "words", "pins"}:
                self._run(_FORGET_LEAVERS)
            self._run(
                "INSERT INTO batches SELECT %s, %s, %s, count(*) FROM answers WHERE batch = %s",
                [number, token, size_of(batch), number],
            )
        return cursor | {"own": [*cursor.get("own", ()), [number, token]]}

    def receive(self, cursor: Json, take: Take) -> None:
        while True:
            after, own = cursor.get("read", [0])[0], cursor.get("own", [])
            with self._reaching():
                sql = (
                    "SELECT number, token, size FROM batches WHERE number > %s ORDER BY 1 LIMIT 500"
                )
                if not (waiting := self._run(sql, [after])):
                    return
                wanted, rows = list[int](), 0
                for number, token, size in waiting:
                    if [number, token] not in own:
                        wanted, rows = [*wanted, number], rows + size
                    if rows >= _ROWS_AT_A_TIME:
                        break
                batch = self._read(wanted) if wanted else {}
            cursor = {"read": [number, token], "own": [each for each in own if each[0] > number]}
            take(batch, cursor)

    def post_note(self, board: str, name: str, text: str) -> None:
        with self._using_notes():
            self._run(
                "INSERT INTO notes VALUES (%s, %s, %s)"
                " ON CONFLICT (board, name) DO UPDATE SET note = excluded.note",
                [board, name, text],
            )

    def notes(self, board: str, name: str | None = None) -> list[str]:
        with self._using_notes():
            sql = "SELECT note FROM notes WHERE board = %s AND name = coalesce(%s, name)"
            return [note for (note,) in self._run(sql, [board, name])]

    def remove_notes(self, board: str) -> None:
        with self._using_notes():
            self._run("DELETE FROM notes WHERE board = %s", [board])

    def close(self) -> None:
        self._connection.close()

    def _insert(self, table: SharedTable, rows: str, batch: int) -> None:
        """If a different row has the id, the sender finds that out when it reads that one."""
        kinds = enumerate(table.columns.values())
        values = ", ".join(f"(each ->> {at})::{_TYPES[kind]}" for at, kind in kinds)
        self._run(
            f"INSERT INTO {table.name} ({_quoted(table.columns)}, batch) SELECT {values}, %s"
            " FROM jsonb_array_elements(%s::jsonb) WITH ORDINALITY AS given (each, place)"
            " ORDER BY place ON CONFLICT DO NOTHING",
            [batch, rows],
        )

    def _read(self, numbers: list[int]) -> Batch:
        found = {
            name: self._run(
                f"SELECT {_quoted(columns)} FROM {name} WHERE batch = ANY(%s) ORDER BY arrival",
                [numbers],
            )
            for name, _, columns in self._tables.values()
        }
        sql = "SELECT sum(answers) FROM batches WHERE number = ANY(%s)"
        if len(found["answers"]) < self._run(sql, [numbers])[0][0]:
            raise Refused(
                tr(
                    "Answers were deleted from the sync server. "
                    "Drop the schema {schema} on the server. "
                    "Then sync from a PC that has the answers.",
                    schema=_SCHEMA,
                )
            )
        return {name: rows for name, rows in found.items() if rows}

    def _run(self, sql: str, values: Sequence[object] | None = None) -> list[Any]:
        # Never prepared: a plan made while a table was small would scan it whole once it is large.
        result = self._connection.execute(sql, values, prepare=False)
        return result.fetchall() if result.description is not None else []

    @contextmanager
    def _using_notes(self) -> Iterator[None]:
        """A schema that the first release made has no table of notes yet."""
        with self._reaching():
            if self._run("SELECT WHERE to_regclass('notes') IS NULL"):
                with self._connection.transaction():
                    self._run("SELECT pg_advisory_xact_lock(hashtext(%s))", [_SCHEMA])
                    self._run(_NOTES)
            yield

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except psycopg.Error as error:
            cause = " ".join(str(error).partition("\n")[0].split()).rstrip(".")
            for secret in filter(None, self._secrets):
                cause = cause.replace(secret, "***")
            is_lost = isinstance(error, psycopg.OperationalError | psycopg.InternalError)
            kind = Unreachable if is_lost else Refused
            raise kind(
                tr("The sync server cannot be used. PostgreSQL message: {message}.", message=cause)
            ) from None


def _quoted(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)
