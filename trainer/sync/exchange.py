"""Exchanging what is new with a place. It can stop at any moment, and carry on next time."""

from contextlib import closing
from typing import NamedTuple

from trainer.base.errors import Unreachable
from trainer.base.this_pc import remember
from trainer.engine.notation import Json
from trainer.records import Records
from trainer.records.copies import Pulse
from trainer.records.locks import no_other_sync
from trainer.records.merge import Batch, Marks, Span, size_of, spans_between
from trainer.records.store import new_id
from trainer.records.sync_backend import Room, SyncBackend
from trainer.site.ledger import Ledger
from trainer.site.settings import find_site
from trainer.sync.addresses import open_place, without_password
from trainer.sync.arrivals import Arrivals, adopt_site, check_may_mix


class _State(NamedTuple):
    """Rows up to `marks` are at the place, but for those in `unsent`."""

    marks: Marks
    unsent: list[Span]
    cursor: Json


class Sync:
    """Its counts add up over every `run`, so a lost connection can simply be tried again."""

    def __init__(self, records: Records, address: str, pulse: Pulse = lambda: None) -> None:
        self._records, self._address, self._pulse = records, address, pulse
        self.place = without_password(address)
        self.arrivals = Arrivals(records)
        self.rows_sent, self._site_joined = 0, ""
        self._had_a_site = records.actions.exist()
        self.was_reached = self._has_started_a_room = False

    def run(self, *, may_create: bool) -> None:
        """Without `may_create`, an empty place is taken for a share that is not connected."""
        records = self._records
        with (
            no_other_sync(records.folder),
            closing(open_place(self._address, records)) as place,
        ):
            self._room = self._enter(place, may_create).id
            self.was_reached = True
            stored = records.union.state_at(self._room)
            self._state = _State({}, [], {})
            if stored and place.bears_out(stored[2]):
                self._state = _State(stored[0], list(map(Span._make, stored[1])), stored[2])
            try:
                self._send(place)
                place.receive(self._state.cursor, self._take)
            finally:
                self.arrivals.finish()
        if not self._had_a_site and (site := find_site(records)):
            self._site_joined = site.name

    def __str__(self) -> str:
        sent = f"{self.rows_sent:,} rows" if self.rows_sent else "nothing new"
        what = "Started a new room at" if self._has_started_a_room else "Synced with"
        joined = f"Joined {self._site_joined}. " * bool(self._site_joined)
        return f"{joined}{what} {self.place}: sent {sent}, and received {self.arrivals}."

    def _enter(self, place: SyncBackend, may_create: bool) -> Room:
        records = self._records
        room = place.room(lambda id_: records.union.state_at(id_) is not None)
        if room is None:
            if not may_create:
                raise Unreachable(
                    f"No room's records are at {self.place}, so check that it is connected, "
                    "and that a supervisor has set up sync there."
                )
            own = Room(new_id(), records.actions.are_a_sample(), Ledger(records).site)
            if (room := place.create(own)) == own:
                records.union.keep_state(room.id, _State({}, [], {}))
                self._has_started_a_room = True
        room.check_format()
        if records.union.state_at(room.id) is None:
            check_may_mix(records, theirs_is_a_sample=room.is_sample)
            if not records.actions.exist():
                remember(records.folder, has_joined=True, place=self.place)
                adopt_site(records, room.site)
        return room

    def _with_own_rows(self) -> _State:
        marks, unsent, cursor = self._state
        newest = self._records.union.marks()
        return _State(newest, unsent + spans_between(marks, newest), cursor)

    def _send(self, place: SyncBackend) -> None:
        self._state = self._with_own_rows()
        for batch, left in self._records.union.batches(self._state.unsent):
            self._pulse()
            cursor = place.send(batch, self._state.cursor)
            self._state = self._state._replace(unsent=left, cursor=cursor)
            self._records.union.keep_state(self._room, self._state)
            self.rows_sent += size_of(batch)

    def _take(self, batch: Batch, cursor: Json) -> None:
        self._pulse()
        union = self._records.union
        with self._records.transaction():
            # Rows written here meanwhile are noted first, so that the new ones are never sent back.
            unsent = self._with_own_rows().unsent
            self.arrivals.take(batch)
            state = _State(union.marks(), unsent, cursor)
            union.keep_state(self._room, state)
        self._state = state
