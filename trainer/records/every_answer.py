"""All the answers, a batch at a time, so that an export needs little memory."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.records.store import OF_ANSWERS_BETWEEN, Store

_BATCH = 2000


class FullAnswer(NamedTuple):
    id: str
    at: str
    utc_offset: int
    day: str
    person: str
    run: str
    mode: str
    house_version: str
    drill: str
    skill: str
    difficulty: int
    aided: int
    interrupted: int
    correct: int
    taken_ms: int
    mistake: str | None
    money_error: int
    money_settled: int
    entry: str
    key: str


class Batch(NamedTuple):
    answers: list[FullAnswer]
    done: float
    """From 0 to 1."""


def in_batches(store: Store) -> Iterator[Batch]:
    [(newest,)] = store.rows("SELECT coalesce(max(seq), 0) FROM answers")
    for after in range(0, newest, _BATCH):
        store.mend_if_damaged("answer_details", OF_ANSWERS_BETWEEN, [after, after + _BATCH])
        rows = store.rows(
            f"SELECT {', '.join(FullAnswer._fields)} FROM standing_answers AS answers"
            " CROSS JOIN answer_details USING (id) CROSS JOIN people USING (trainee)"
            " WHERE answers.seq > ? AND answers.seq <= ? ORDER BY answers.seq",
            [after, after + _BATCH],
        )
        yield Batch(list(map(FullAnswer._make, rows)), min(1, (after + _BATCH) / newest))
