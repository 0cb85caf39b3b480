"""Choices that this PC remembers. They are not facts, and losing one costs nothing."""

import json
from contextlib import suppress
from typing import Any

from trainer.base.errors import NotSaved
from trainer.records.store import Store

THIS_PC = ""
"""The owner of a preference that belongs to no trainee."""
EXAMS_WITHHELD = "exams withheld"
"""The class exams begun on this PC. A sync leaves out their content until they end."""
EXAMS_HELD = "exams held"
"""The ids of the real sittings that began on this PC."""


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, owner: str, name: str, default: Any = None) -> Any:
        rows = self._store.rows(
            "SELECT value FROM preferences WHERE owner = ? AND name = ?", [owner, name]
        )
        return json.loads(rows[0][0]) if rows else default

    def set(self, owner: str, name: str, value: object) -> None:
        with suppress(NotSaved):
            self._store.write(
                "INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)",
                [owner, name, json.dumps(value)],
            )
