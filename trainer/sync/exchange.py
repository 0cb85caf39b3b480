"""Exchanging what is new with a sync backend. It can stop at any moment, and carry on next time."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from trainer.base.errors import Unreachable
from trainer.base.this_pc import remember
from trainer.engine.notation import Json
from trainer.exams.secrecy import withheld_exams
from trainer.i18n.formats import number_text
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.copies import CancelCheck
from trainer.records.locks import no_other_sync
from trainer.records.merge import Batch, Marks, Span, size_of, spans_between
from trainer.records.store import new_id
from trainer.records.sync_backend import SyncBackend, SyncGroup
from trainer.site.ledger import Ledger
from trainer.site.settings import find_site
from trainer.sync.addresses import open_backend, without_password
from trainer.sync.arrivals import Arrivals, adopt_site, check_may_mix


class _State(NamedTuple):
    """Rows up to `marks` have reached the backend, except those in `unsent`."""

    marks: Marks
    unsent: list[Span]
    cursor: Json
    repairs: int = 0
    """How many damaged rows the records had had when the cursor started."""
    withheld: Sequence[str] = ()
    """The exams whose content has been left out so far."""


class Sync:
    """Its counts add up over every `run`, so a lost connection can simply be tried again."""

    def __init__(
        self, records: Records, address: str, check_cancelled: CancelCheck = lambda: None
    ) -> None:
        self._records, self._typed_address, self._check_cancelled = (
            records,
            address,
            check_cancelled,
        )
        self.address = without_password(address)
        self.arrivals = Arrivals(records)
        self.rows_sent, self._site_joined = 0, ""
        self._had_a_site = records.actions.exist()
        self.was_reached = self._is_first_pc = False

    def run(self, *, may_create: bool, receives: bool = True) -> None:
        """Without `may_create`, an empty backend is taken for a share that is not connected."""
        records = self._records
        with (
            no_other_sync(records.folder),
            closing(open_backend(self._typed_address, records)) as backend,
        ):
            self._group = self._enter(backend, may_create).id
            self.was_reached = True
            stored = records.merger.state_at(self._group)
            self._state = _State({}, [], {})
            if stored and backend.still_holds(stored[2]):
                self._state = _State(stored[0], list(map(Span._make, stored[1])), *stored[2:])
            self._read_again_after_damage()
            try:
                self._send(backend)
                if receives:
                    backend.receive(self._state.cursor, self._take)
            finally:
                self.arrivals.finish()
        if not self._had_a_site and (site := find_site(records)):
            self._site_joined = site.name

    def __str__(self) -> str:
        if self._is_first_pc:
            return tr("Sync is now set up at {address}.", address=self.address)
        if self._site_joined:
            return tr(
                "This PC is now connected to {site}, and is up to date.", site=self._site_joined
            )
        return tr("This PC is up to date with {address}.", address=self.address)

    @property
    def details(self) -> str:
        sent = tr("Records sent: {number}.", number=number_text(self.rows_sent))
        return f"{sent} {self.arrivals}"

    def _enter(self, backend: SyncBackend, may_create: bool) -> SyncGroup:
        records = self._records
        group = backend.group(lambda id_: records.merger.state_at(id_) is not None)
        if group is None:
            if not may_create:
                raise Unreachable(
                    tr(
                        "No sync data was found at {address}. "
                        "Check the connection, and check that a supervisor has set up sync there.",
                        address=self.address,
                    )
                )
            own = SyncGroup(new_id(), records.actions.are_a_sample(), Ledger(records).site)
            if (group := backend.create(own)) == own:
                records.merger.keep_state(group.id, _State({}, [], {}))
                self._is_first_pc = True
        group.check_format()
        if records.merger.state_at(group.id) is None:
            check_may_mix(records, theirs_is_a_sample=group.is_sample)
            if not records.actions.exist():
                remember(records.folder, has_joined=True, place=self.address)
                adopt_site(records, group.site)
        return group

    def _read_again_after_damage(self) -> None:
        """The backend may hold a good copy of a row that was set aside here."""
        repairs = self._records.merger.repairs()
        if repairs.set_aside and sum(repairs) != self._state.repairs:
            self._state = self._state._replace(cursor={}, repairs=sum(repairs))

    def _with_own_rows(self) -> _State:
        state, newest = self._state, self._records.merger.marks()
        return state._replace(
            marks=newest, unsent=state.unsent + spans_between(state.marks, newest)
        )

    def _send(self, backend: SyncBackend) -> None:
        merger, state = self._records.merger, self._with_own_rows()
        # Read after the marks, so that no row of an exam that has just begun can slip through.
        withheld = withheld_exams(self._records)
        ended = (each for each in state.withheld if each not in withheld)
        unsent = state.unsent + [span for each in ended for span in merger.spans_of_exam(each)]
        self._state = state._replace(unsent=unsent, withheld=withheld)
        for batch, left in merger.batches(unsent, withheld):
            self._check_cancelled()
            cursor = self._state.cursor
            if size_of(batch):
                cursor = backend.send(batch, cursor)
            self._state = self._state._replace(unsent=left, cursor=cursor)
            merger.keep_state(self._group, self._state)
            self.rows_sent += size_of(batch)

    def _take(self, batch: Batch, cursor: Json) -> None:
        self._check_cancelled()
        merger = self._records.merger
        with self._records.transaction():
            # Rows written here meanwhile are noted first, so that the new ones are never sent back.
            unsent = self._with_own_rows().unsent
            self.arrivals.take(batch)
            state = self._state._replace(marks=merger.marks(), unsent=unsent, cursor=cursor)
            merger.keep_state(self._group, state)
        self._state = state
