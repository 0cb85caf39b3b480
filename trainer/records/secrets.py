"""Trainees' PINs, which PCs share, and counts of wrong tries, which they do not."""

import json
from typing import Any

from trainer.records.store import OF_PERSON, Store, compact


class Secrets:
    def __init__(self, store: Store) -> None:
        self._store = store

    def pin(self, trainee: str) -> Any:
        """As it is wrapped, or None."""
        rows = self._store.rows(
            f"SELECT wrapped FROM pins WHERE trainee {OF_PERSON} ORDER BY revision, id", [trainee]
        )
        return json.loads(rows[-1][0] or "null") if rows else None

    def has_pin(self, trainee: str) -> bool:
        return self.pin(trainee) is not None

    def set_pin(self, trainee: str, wrapped: object | None) -> None:
        sql = f"SELECT coalesce(max(revision), 0) + 1 FROM pins WHERE trainee {OF_PERSON}"
        with self._store.transaction():
            [(revision,)] = self._store.rows(sql, [trainee])
            text = None if wrapped is None else compact(wrapped)
            self._store.add_fact("pins", trainee=trainee, revision=revision, wrapped=text)

    def wrong_tries(self, owner: str) -> tuple[int, float] | None:
        """How many there have been, and the time of the last."""
        rows = self._store.rows("SELECT count, last FROM wrong_tries WHERE owner = ?", [owner])
        return rows[0] if rows else None

    def set_wrong_tries(self, owner: str, count: int, last: float) -> None:
        self._store.write("REPLACE INTO wrong_tries VALUES (?, ?, ?)", [owner, count, last])

    def forget_wrong_tries(self, owner: str) -> None:
        if self.wrong_tries(owner):
            self._store.write("DELETE FROM wrong_tries WHERE owner = ?", [owner])
