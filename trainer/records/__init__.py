"""All the SQL: one module for each kind of record, behind `Records`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from trainer.base.clock import Clock
from trainer.records.actions import Actions
from trainer.records.backups import check_for_a_loss
from trainer.records.folder import DATABASE_NAME
from trainer.records.preferences import Preferences
from trainer.records.secrets import Secrets
from trainer.records.store import PATIENT_MS, Store
from trainer.records.trainees import Trainees

if TYPE_CHECKING:
    from trainer.records.answers import Answers
    from trainer.records.bulk import Bulk
    from trainer.records.every_answer import Batch
    from trainer.records.house_versions import HouseVersions
    from trainer.records.merge import Merger
    from trainer.records.sittings import Sittings
    from trainer.records.totals import Totals


class Records:
    """One connection to a data folder. Each thread opens its own."""

    def __init__(
        self, folder: Path, clock: Clock | None = None, *, wait_ms: int = PATIENT_MS
    ) -> None:
        """`wait_ms` is how long a write waits for another's lock before it raises `NotSaved`."""
        self.folder = folder
        self.clock = clock or Clock()
        self._store = Store(folder, self.clock, wait_ms)
        self.transaction, self.empty_the_log = self._store.transaction, self._store.empty_the_log
        self.mend = self._store.mend
        self.trainees = Trainees(self._store)
        self.preferences = Preferences(self._store)
        self.actions = Actions(self._store)
        self.secrets = Secrets(self._store)

    # These bring the engine with them, which the first window does not need.

    @cached_property
    def houses(self) -> "HouseVersions":
        from trainer.records.house_versions import HouseVersions

        return HouseVersions(self._store)

    @cached_property
    def answers(self) -> "Answers":
        from trainer.records.answers import Answers

        return Answers(self._store, self.houses)

    @cached_property
    def bulk(self) -> "Bulk":
        from trainer.records.bulk import Bulk

        return Bulk(self._store, self.answers)

    @cached_property
    def sittings(self) -> "Sittings":
        from trainer.records.sittings import Sittings

        return Sittings(self._store, self.houses, self.answers, self.actions)

    @cached_property
    def totals(self) -> "Totals":
        from trainer.records.totals import Totals

        return Totals(self._store)

    @cached_property
    def merger(self) -> "Merger":
        from trainer.records.merge import Merger

        return Merger(self._store, self.trainees)

    def is_empty(self) -> bool:
        return not self.actions.exist() and not self.trainees.persons()

    def every_answer(self) -> "Iterator[Batch]":
        from trainer.records.every_answer import in_batches

        return in_batches(self._store)

    def close(self) -> None:
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()


@contextmanager
def records_if_any(folder: Path) -> Iterator[Records | None]:
    """For reading, which must not leave an empty database in a mistyped folder."""
    check_for_a_loss(folder)
    if os.path.lexists(folder / DATABASE_NAME):
        with Records(folder) as records:
            yield records
    else:
        yield None
