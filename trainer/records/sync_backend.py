"""What a sync needs of the place where PCs meet."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from trainer.base.errors import TooNew
from trainer.engine.notation import Json
from trainer.records.merge import FORMAT, Batch

Take = Callable[[Batch, Json], None]
"""Stores a batch and the cursor after it, together or not at all."""


class Room(NamedTuple):
    """Written once, by the first PC to use a place."""

    id: str
    is_sample: bool
    site: str
    format: int = FORMAT

    def check_format(self) -> None:
        if self.format > FORMAT:
            raise TooNew("That place is used by a newer Dealer Trainer, so update this PC.")


class SyncBackend(Protocol):
    """A cursor is the place's own note of what this PC has sent and read. It starts empty."""

    def room(self, is_known: Callable[[str], bool]) -> Room | None: ...

    def create(self, room: Room) -> Room:
        """Returns another PC's, if that came first."""

    def bears_out(self, cursor: Json) -> bool:
        """False once the place has lost something, as when it is put back from a backup."""

    def send(self, batch: Batch, cursor: Json) -> Json: ...

    def receive(self, cursor: Json, take: Take) -> None: ...

    def close(self) -> None: ...
