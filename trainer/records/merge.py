"""Reads out the rows that other PCs need, and merges theirs in."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from trainer.base.errors import Malformed
from trainer.i18n.messages import tr
from trainer.records.mending import MENDED, SET_ASIDE, Repairs, note_id
from trainer.records.schema import PERSONAL, REPLACE_LOST_HOUSE, SHARED, key_of
from trainer.records.store import OF_ANSWERS_BETWEEN, Store, compact
from trainer.records.trainees import Trainees

FORMAT = 2
"""The format that PCs share. Raise it in each release that adds a column, log kind or setting.

An older PC then stops syncing. Every earlier format must stay readable.
"""

_ROWS_IN_A_BATCH = 2000
_CUT_INTO_BATCHES = ("runs", "answers", "sitting_questions", "sitting_links")
_EXAM_CONTENT = {"answers": "run", "sitting_questions": "sitting", "sitting_links": "sitting"}
"""The tables with an exam's questions and marks, and the column that names its sitting."""

Row = Sequence[Any]
Batch = dict[str, list[Row]]
Marks = dict[str, int]
"""For each table, a `seq`."""


class SharedTable(NamedTuple):
    name: str
    key: Sequence[str]
    columns: Mapping[str, str]
    """With their types. `seq` is each PC's own, and is left out."""

    @property
    def insert_sql(self) -> str:
        slots = ", ".join("?" * len(self.columns))
        return f"INSERT INTO {self.name} ({', '.join(self.columns)}) VALUES ({slots})"

    def keys_of(self, rows: Sequence[Row]) -> list[list[Any]]:
        places = [list(self.columns).index(name) for name in self.key]
        return [[row[at] for at in places] for row in rows]


class Span(NamedTuple):
    table: str
    after: int
    through: int


class Conflict(NamedTuple):
    """A row that came with the id of a different one. This PC's stands, and both are kept."""

    kind: str
    id: str
    theirs: str


class Incomplete(Malformed):
    """Rows refer to others that have not arrived."""


def spans_between(old: Marks, new: Marks) -> list[Span]:
    return [
        Span(name, old.get(name, 0), top) for name, top in new.items() if top > old.get(name, 0)
    ]


def size_of(batch: Batch) -> int:
    return sum(map(len, batch.values()))


class Merger:
    def __init__(self, store: Store, trainees: Trainees) -> None:
        self._store, self._trainees = store, trainees

    @cached_property
    def tables(self) -> dict[str, SharedTable]:
        sql = "SELECT name, type FROM pragma_table_info(?) WHERE name != 'seq' ORDER BY cid"
        return {
            name: SharedTable(name, key_of(name), dict(self._store.rows(sql, [name])))
            for name in SHARED
        }

    def marks(self) -> Marks:
        """As of one moment. An answer's details always travel with it, and need none."""
        names = [name for name in SHARED if name != "answer_details"]
        tops = ", ".join(f"(SELECT coalesce(max(seq), 0) FROM {name})" for name in names)
        return dict(zip(names, self._store.rows(f"SELECT {tops}")[0], strict=True))

    def spans_of_exam(self, sitting: str) -> list[Span]:
        """They cover its content, and any other rows that were stored meanwhile."""
        sql = "SELECT min(seq) - 1, max(seq) FROM {} WHERE {} = ?"
        found = {
            name: self._store.rows(sql.format(name, column), [sitting])[0]
            for name, column in _EXAM_CONTENT.items()
        }
        return [Span(name, after, through) for name, (after, through) in found.items() if through]

    def batches(
        self, spans: Sequence[Span], withheld: Sequence[str] = ()
    ) -> Iterator[tuple[Batch, list[Span]]]:
        """Each with what is left after it. A batch refers only to itself and to earlier ones.

        The content of the `withheld` exams is left out.
        """
        left = sorted(spans, key=lambda span: (SHARED.index(span.table), span.after))
        while left:
            batch: Batch = {}
            while left and size_of(batch) < _ROWS_IN_A_BATCH:
                span = part = left.pop(0)
                if span.table in _CUT_INTO_BATCHES and span.through - span.after > _ROWS_IN_A_BATCH:
                    part = span._replace(through=span.after + _ROWS_IN_A_BATCH)
                    left.insert(0, span._replace(after=part.through))
                for name, rows in self._read(part, withheld).items():
                    batch.setdefault(name, []).extend(rows)
            yield batch, list(left)

    def take_in(self, batch: Batch) -> tuple[Counter[str], list[Conflict]]:
        """Returns how many rows of each table were new. Call it inside a transaction."""
        added, conflicts = Counter[str](), list[Conflict]()
        try:
            for name in sorted(batch, key=SHARED.index):
                table, rows = self.tables[name], self._without_leavers(name, batch[name])
                clash = (
                    REPLACE_LOST_HOUSE if name == "house_versions" else " ON CONFLICT DO NOTHING"
                )
                added[name] = self._replace_set_aside(table, rows)
                added[name] += self._store.write_many(table.insert_sql + clash, rows)
                if added[name] < len(rows):
                    conflicts += self._conflicts_among(table, rows)
        except (
            sqlite3.IntegrityError,
            sqlite3.ProgrammingError,
            ValueError,
            TypeError,
            IndexError,
        ) as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_CONSTRAINT_FOREIGNKEY":
                raise Incomplete(
                    tr("Some records refer to other records that are missing.")
                ) from None
            raise Malformed(
                tr("The records are not in a form that this version can read.")
            ) from None
        self._store.write_many("INSERT OR IGNORE INTO conflicts VALUES (?, ?, ?)", conflicts)
        return +added, conflicts

    def conflicts(self) -> list[Conflict]:
        sql = "SELECT * FROM conflicts WHERE kind NOT IN (?, ?)"
        return list(map(Conflict._make, self._store.rows(sql, [MENDED, SET_ASIDE])))

    def repairs(self) -> Repairs:
        """How many damaged rows these records have had."""
        counts = dict(self._store.rows("SELECT kind, count(*) FROM conflicts GROUP BY kind"))
        return Repairs(counts.get(MENDED, 0), counts.get(SET_ASIDE, 0))

    def erasures(self) -> Batch:
        """Every erased profile, with its nameless revisions."""
        conditions = {
            "trainees": "id IN leavers",
            "trainee_details": "trainee IN leavers",
        }
        return {
            name: self._store.rows(
                f"SELECT {', '.join(self.tables[name].columns)} FROM {name} WHERE {condition}"
            )
            for name, condition in conditions.items()
        }

    def has_orphans(self) -> bool:
        return bool(self._store.rows("SELECT 1 FROM pragma_foreign_key_check LIMIT 1"))

    def state_at(self, group_id: str) -> Any:
        """How far the exchange has come. It is stored here so that a restore turns it back too."""
        rows = self._store.rows("SELECT state FROM places WHERE id = ?", [group_id])
        return json.loads(rows[0][0]) if rows else None

    def keep_state(self, group_id: str, state: object) -> None:
        self._store.write("REPLACE INTO places VALUES (?, ?)", [group_id, compact(state)])

    def _read(self, span: Span, withheld: Sequence[str]) -> Batch:
        within = f"{span.table}.seq > ? AND {span.table}.seq <= ? ORDER BY {span.table}.seq"
        values: Sequence[object] = span[1:]
        if withheld and (column := _EXAM_CONTENT.get(span.table)):
            within = f"{column} NOT IN (SELECT value FROM json_each(?)) AND {within}"
            values = [compact(withheld), *values]
        sources = {span.table: span.table}
        self._store.mend_if_damaged(span.table, "seq > ? AND seq <= ?", span[1:])
        if span.table == "answers":
            sources["answer_details"] = "answers CROSS JOIN answer_details USING (id)"
            self._store.mend_if_damaged("answer_details", OF_ANSWERS_BETWEEN, span[1:])
        return {
            name: self._store.rows(
                f"SELECT {', '.join(self.tables[name].columns)} FROM {source} WHERE {within}",
                values,
            )
            for name, source in sources.items()
        }

    def _replace_set_aside(self, table: SharedTable, rows: list[Row]) -> int:
        """Another PC's copy of a row takes the place of one that was damaged here."""
        sql = "SELECT id FROM conflicts WHERE kind = ? AND id GLOB ?"
        damaged = {id_ for (id_,) in self._store.rows(sql, [SET_ASIDE, f"{table.name}/*"])}
        if not damaged:
            return 0
        ours, theirs = ", ".join(table.columns), ", ".join(f"excluded.{c}" for c in table.columns)
        replace = (
            f"{table.insert_sql} ON CONFLICT ({', '.join(table.key)})"
            f" DO UPDATE SET ({ours}) = ({theirs}) WHERE ({ours}) IS NOT ({theirs})"
        )
        count = 0
        for row, key in zip(rows, table.keys_of(rows), strict=True):
            id_ = note_id(table.name, key)
            if id_ in damaged and self._store.write_many(replace, [row]):
                sql = "UPDATE OR REPLACE conflicts SET kind = ? WHERE kind = ? AND id = ?"
                self._store.write(sql, [MENDED, SET_ASIDE, id_])
                count += 1
        return count

    def _without_leavers(self, name: str, rows: list[Row]) -> list[Row]:
        if name not in PERSONAL or not (erased := self._trainees.leavers()):
            return rows
        named = (dict(zip(self.tables[name].columns, row, strict=True)) for row in rows)
        return [
            row
            for row, each in zip(rows, named, strict=True)
            if each["trainee"] not in erased or each.get("erased")
        ]

    def _conflicts_among(self, table: SharedTable, rows: list[Row]) -> list[Conflict]:
        columns, keys = list(table.columns), table.keys_of(rows)
        parts = ", ".join(f"json_extract(value, '$[{at}]')" for at in range(len(table.key)))
        ours = set(
            self._store.rows(
                f"SELECT {', '.join(columns)} FROM {table.name}"
                f" WHERE ({', '.join(table.key)}) IN (SELECT {parts} FROM json_each(?))",
                [compact(keys)],
            )
        )
        return [
            Conflict(
                table.name, "/".join(map(str, key)), compact(dict(zip(columns, row, strict=True)))
            )
            for key, row in zip(keys, rows, strict=True)
            if tuple(row) not in ours
        ]
