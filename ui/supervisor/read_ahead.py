"""Reads the overview while the password is checked, since that check is slow on purpose."""

from concurrent.futures import Future
from contextlib import suppress

from drills.registry import DRILLS
from trainer.base.errors import Refused
from trainer.i18n.language import current_language, speaking
from trainer.records import Records
from trainer.records.copies import CancelCheck
from trainer.reports.overview import Overview, overview_of
from trainer.reports.scope import Scope, usual_scope
from trainer.reports.summaries import store_summaries
from trainer.site.keyring import Supervisor
from trainer.site.roles import Right
from ui.app.context import AppContext


class ReadAhead:
    """It serves one attempt to sign in, and only the first overview after it."""

    def __init__(self, app: AppContext, supervisor: Supervisor | None) -> None:
        self._reading = Future[tuple[object, Overview] | None]()
        if supervisor and supervisor.role.has(Right.READ):
            self._language = app.languages.of(supervisor.id)
            app.scheduler.counting.run_other(self._read)

    def overview(self, records: Records, scope: Scope) -> Overview:
        """Call it on a worker, because it waits for a reading that has begun."""
        if not self._reading.cancel() and (read := self._reading.result()):
            basis, found = read
            if basis == _basis(records, scope):
                return found
        return overview_of(records, DRILLS, scope)

    def _read(self, records: Records, check_cancelled: CancelCheck) -> None:
        """If it is refused or cancelled, the page reads for itself and reports any fault."""
        if not self._reading.set_running_or_notify_cancel():
            return
        scope, read = usual_scope(records.clock.today()), None
        try:
            with speaking(self._language), suppress(Refused):
                # All the long work is in this step, which can be cancelled.
                store_summaries(records, DRILLS, check_cancelled)
                read = _basis(records, scope), overview_of(records, DRILLS, scope)
        finally:
            self._reading.set_result(read)


def _basis(records: Records, scope: Scope) -> object:
    """A sync, or signing in, can add records while the password is checked."""
    return scope, current_language(), records.merger.marks()
