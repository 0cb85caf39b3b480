"""Rows of trainees' details and PINs: which ones are in force, and which wait for a signature."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from trainer.records.store import Store, compact

DETAILS, PINS = "trainee_details", "pins"
HIGHEST_REVISION = 2**31
"""Only a forged row goes past this, and counting on from such a row could overflow."""
_CONTENT = {DETAILS: "name, staff_id, class_group, archived, erased", PINS: "wrapped"}

Query = Callable[[str, Sequence[object]], Iterable[Any]]


class Edit(NamedTuple):
    """One row of `DETAILS` or `PINS`."""

    table: str
    seq: int
    id: str
    trainee: str
    revision: int
    content: tuple[Any, ...]

    @property
    def digest(self) -> str:
        """What a supervisor signs. The row's random id is the salt, and is erased with the row."""
        return _digest([self.table, self.id, self.trainee, self.revision, *self.content])


def profile_id(first_row: str, name: str, staff_id: str | None) -> str:
    """A new profile's id. It is a salted digest, so no other row can pass for the first."""
    return _digest(["profile", first_row, name, staff_id])


def _digest(values: list[object]) -> str:
    return hashlib.sha256(compact(values).encode()).hexdigest()[:32]


def unsigned_edits(query: Query, *, inherited: bool) -> list[Edit]:
    waiting = "seq IN (SELECT seq FROM unsigned_edits WHERE kind = ? AND inherited = ?)"
    return [each for table in _CONTENT for each in _read(query, table, waiting, [table, inherited])]


def _read(query: Query, table: str, condition: str, values: Sequence[object]) -> list[Edit]:
    sql = f"SELECT seq, id, trainee, revision, {_CONTENT[table]} FROM {table}"
    rows = query(f"{sql} WHERE {condition} ORDER BY seq", values)
    return [Edit(table, row[0], row[1], row[2], row[3], row[4:]) for row in rows]


class Edits:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[Edit]:
        """Each table's rows, in the order in which they reached this PC."""
        return [each for table in _CONTENT for each in self._read(table, "1")]

    def add(self, table: str, profiles: Collection[str], **columns: object) -> Edit:
        """Store a row that is made on this PC, and put it in force in place of those profiles'."""
        theirs, ids = "trainee IN (SELECT value FROM json_each(?))", compact(list(profiles))
        sql = f"SELECT coalesce(max(revision), 0) + 1 FROM {table} WHERE {theirs} AND revision < ?"
        with self._store.transaction():
            [(revision,)] = self._store.rows(sql, [ids, HIGHEST_REVISION])
            self._store.add_fact(table, revision=revision, **columns)
            [edit] = self._read(table, f"seq = (SELECT max(seq) FROM {table})")
            sql = f"DELETE FROM standing_edits WHERE kind = ? AND {theirs}"
            self._store.write(sql, [table, ids])
            sql = "REPLACE INTO standing_edits VALUES (?, ?, ?)"
            self._store.write(sql, [table, edit.trainee, edit.seq])
        return edit

    def set_standing(self, table: str, edits: Iterable[Edit]) -> None:
        wanted = {(table, each.trainee, each.seq) for each in edits}
        stored = set(self._store.rows("SELECT * FROM standing_edits WHERE kind = ?", [table]))
        sql = "DELETE FROM standing_edits WHERE (kind, trainee, seq) = (?, ?, ?)"
        self._store.write_many(sql, list(stored - wanted))
        self._store.write_many("INSERT INTO standing_edits VALUES (?, ?, ?)", list(wanted - stored))

    def unsigned(self, *, inherited: bool = False) -> list[Edit]:
        """The rows that the next supervisor to sign in here will sign."""
        return unsigned_edits(self._store.rows, inherited=inherited)

    def await_signature(self, edits: Iterable[Edit], *, inherited: bool = False) -> None:
        rows = [(each.table, each.seq, inherited) for each in edits]
        self._store.write_many("INSERT OR IGNORE INTO unsigned_edits VALUES (?, ?, ?)", rows)

    def take_for_signing(self, edits: Collection[Edit]) -> list[str]:
        """Returns their digests, for an entry that is signed in the same transaction."""
        sql = "DELETE FROM unsigned_edits WHERE (kind, seq) = (?, ?)"
        self._store.write_many(sql, [(each.table, each.seq) for each in edits])
        return [each.digest for each in edits]

    def standing(self, table: str, profiles: Collection[str]) -> list[Edit]:
        condition = (
            "seq IN (SELECT seq FROM standing_edits"
            " WHERE kind = ? AND trainee IN (SELECT value FROM json_each(?)))"
        )
        return self._read(table, condition, table, compact(list(profiles)))

    def details_changed_at(self, profile: str, moment: datetime) -> list[Edit]:
        """The profile's later rows that are dated within two seconds of the moment."""
        near = "trainee = ? AND revision > 1 AND abs(julianday(at) - julianday(?)) * 86400 < 2"
        return self._read(DETAILS, near, profile, moment.isoformat())

    def _read(self, table: str, condition: str, *values: object) -> list[Edit]:
        return _read(self._store.rows, table, condition, values)
