"""Wrapped keys, PINs and counts of wrong tries. A new value overwrites the old one for good."""

import json
from enum import StrEnum
from typing import Any

from trainer.records.store import Store, compact


class Secret(StrEnum):
    PASSWORD = "key-under-password"
    RECOVERY = "key-under-recovery-code"
    PIN = "pin"
    FAILURES = "failures"


class Secrets:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, owner: str, kind: Secret) -> Any:
        rows = self._store.rows(
            "SELECT value FROM secrets WHERE owner = ? AND kind = ?", [owner, kind]
        )
        return json.loads(rows[0][0]) if rows else None

    def set(self, owner: str, kind: Secret, value: object) -> None:
        self._store.write("REPLACE INTO secrets VALUES (?, ?, ?)", [owner, kind, compact(value)])

    def forget(self, owner: str, kind: Secret) -> None:
        if self.get(owner, kind) is not None:
            self._store.write("DELETE FROM secrets WHERE owner = ? AND kind = ?", [owner, kind])

    def has_pin(self, trainee: str) -> bool:
        return self.get(trainee, Secret.PIN) is not None
