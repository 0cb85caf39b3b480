"""All the SQL: one module for each kind of record, behind `Records`."""

from pathlib import Path
from typing import Self

from trainer.clock import Clock
from trainer.records.answers import Answers
from trainer.records.house_versions import HouseVersions
from trainer.records.preferences import Preferences
from trainer.records.store import PATIENT_MS, Store
from trainer.records.trainees import Trainees


class Records:
    """One connection to a data folder. Each thread opens its own."""

    def __init__(
        self, folder: Path, clock: Clock | None = None, *, wait_ms: int = PATIENT_MS
    ) -> None:
        """`wait_ms` is how long a write waits for another's lock before it raises `NotSaved`."""
        self.folder = folder
        self.clock = clock or Clock()
        self._store = Store(folder, self.clock, wait_ms)
        self.transaction = self._store.transaction
        self.trainees = Trainees(self._store)
        self.preferences = Preferences(self._store)
        self.houses = HouseVersions(self._store)
        self.answers = Answers(self._store, self.houses)

    def close(self) -> None:
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()
