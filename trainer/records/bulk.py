"""Writes whole runs at once. The sample class uses it, as its answers share their marks."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from trainer.questions.marking import Mark
from trainer.records.answers import Answers, RunFacts, detail_columns, mark_columns
from trainer.records.store import Store, stamp

_CACHE_KIB = 32_768
_POSITION_DIGITS = 4
_OWN_COLUMNS = (
    "id, at, utc_offset, day, position, interrupted, taken_ms, spent_ms,"
    " trainee, run, mode, house_version, aided"
)


class PreparedMark:
    """A mark as its columns, worked out once however many answers share it."""

    def __init__(self, marked: Mark) -> None:
        # SQLite binds a plain int much faster than a bool.
        self.narrow = mark_columns(marked) | {"correct": int(marked.is_right)}
        self.details = detail_columns(marked)


class BulkAnswer(NamedTuple):
    mark: PreparedMark
    at: datetime
    taken_ms: int
    spent_ms: int
    interrupted: bool


class Bulk:
    def __init__(self, store: Store, answers: Answers) -> None:
        self._store = store
        self._answers = answers
        store.rows(f"PRAGMA cache_size=-{_CACHE_KIB}")

    def add_run(self, run: RunFacts, answers: Sequence[BulkAnswer]) -> None:
        """A new run, with at least one answer and no aids."""
        first = answers[0].mark
        with self._store.transaction():
            self._answers.add_run(run)
            [(version,)] = self._store.rows("SELECT house_version FROM runs WHERE id = ?", [run.id])
            shared = (run.trainee, run.id, run.mode.value, version, 0)
            narrow, details = [], []
            for position, answer in enumerate(answers, 1):
                own = _own_values(run, position, answer)
                narrow.append((*own, *shared, *answer.mark.narrow.values()))
                details.append((own[0], *answer.mark.details.values()))
            self._insert("answers", [_OWN_COLUMNS, *first.narrow], narrow)
            self._insert("answer_details", ["id", *first.details], details)

    def _insert(self, table: str, columns: list[str], rows: Sequence[Sequence[object]]) -> None:
        slots = ", ".join("?" * len(rows[0]))
        self._store.write_many(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({slots})", rows)


def _own_values(run: RunFacts, position: int, answer: BulkAnswer) -> tuple[object, ...]:
    # Ids that share their run's random prefix land on one page of an index, not on one each.
    id_ = f"{run.id[:-_POSITION_DIGITS]}{position:0{_POSITION_DIGITS}x}"
    when = stamp(answer.at)
    return (
        id_,
        when["at"],
        when["utc_offset"],
        answer.at.date().isoformat(),
        position,
        int(answer.interrupted),
        answer.taken_ms,
        answer.spent_ms,
    )
