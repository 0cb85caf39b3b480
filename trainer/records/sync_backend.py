"""The interface that a shared folder or a PostgreSQL server offers to a sync."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from trainer.base.errors import TooNew
from trainer.engine.notation import Json
from trainer.i18n.messages import tr
from trainer.records.merge import FORMAT, Batch

Take = Callable[[Batch, Json], None]
"""Stores a batch and the cursor after it, together or not at all."""


class SyncGroup(NamedTuple):
    """Identifies the PCs that sync together. The first of them writes it, under the name `room`."""

    id: str
    is_sample: bool
    site: str
    format: int = FORMAT

    def check_format(self) -> None:
        if self.format > FORMAT:
            raise TooNew(tr("Another PC has a newer Dealer Trainer. Update this PC to sync."))


class SyncBackend(Protocol):
    """A cursor is the backend's own note of what this PC has sent and read. It starts empty."""

    def group(self, is_known: Callable[[str], bool]) -> SyncGroup | None: ...

    def create(self, group: SyncGroup) -> SyncGroup:
        """Stores the group, or returns the one that another PC stored first."""

    def still_holds(self, cursor: Json) -> bool:
        """Whether all that the cursor covers is still there. A restored backend may lack some."""

    def send(self, batch: Batch, cursor: Json) -> Json: ...

    def receive(self, cursor: Json, take: Take) -> None: ...

    def post_note(self, board: str, name: str, text: str) -> None:
        """Replaces the note of that name. Notes are passing news, and are never stored on a PC."""

    def notes(self, board: str, name: str | None = None) -> list[str]:
        """All the notes on a board, or the one of that name."""

    def remove_notes(self, board: str) -> None: ...

    def close(self) -> None: ...
