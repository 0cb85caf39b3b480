"""Trainees' PINs, which PCs share, and counts of wrong tries, which they do not."""

import json
from typing import Any

from trainer.records.edits import PINS, Edit
from trainer.records.store import Store, compact
from trainer.records.trainees import Trainees


def read_pin_row(row: Edit) -> dict[str, Any]:
    """The row's JSON, which is empty if the PIN was cleared or the row cannot be read."""
    try:
        found = json.loads(row.content[0] or "{}")
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}


def pin_in(row: Edit | None) -> dict[str, Any] | None:
    """The wrapped PIN, or None if the row holds none."""
    found = read_pin_row(row) if row else {}
    return found if found.keys() >= {"scrypt", "salt", "nonce", "sealed"} else None


class Secrets:
    def __init__(self, store: Store) -> None:
        self._store, self._trainees = store, Trainees(store)

    def pin_row(self, trainee: str) -> Edit | None:
        """The row that is in force for the person."""
        rows = self._trainees.edits.standing(PINS, self._trainees.profiles(trainee))
        return max(rows, key=lambda row: (row.revision, row.id), default=None)

    def pin(self, trainee: str) -> dict[str, Any] | None:
        """As it is wrapped, or None."""
        return pin_in(self.pin_row(trainee))

    def has_pin(self, trainee: str) -> bool:
        return self.pin(trainee) is not None

    def set_pin(self, trainee: str, wrapped: object | None) -> Edit:
        text = None if wrapped is None else compact(wrapped)
        profiles = self._trainees.profiles(trainee)
        return self._trainees.edits.add(PINS, profiles, trainee=trainee, wrapped=text)

    def wrong_tries(self, owner: str) -> tuple[int, float] | None:
        """How many there have been, and the time of the last."""
        rows = self._store.rows("SELECT count, last FROM wrong_tries WHERE owner = ?", [owner])
        return rows[0] if rows else None

    def set_wrong_tries(self, owner: str, count: int, last: float) -> None:
        self._store.write("REPLACE INTO wrong_tries VALUES (?, ?, ?)", [owner, count, last])

    def forget_wrong_tries(self, owner: str) -> None:
        if self.wrong_tries(owner):
            self._store.write("DELETE FROM wrong_tries WHERE owner = ?", [owner])
