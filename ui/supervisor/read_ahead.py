"""Reads the overview while the password is checked, since that check is slow on purpose."""

from concurrent.futures import Future

from drills.registry import DRILLS
from trainer.i18n.language import current_language
from trainer.records import Records
from trainer.reports.overview import Overview, overview_of
from trainer.reports.scope import Scope, usual_scope
from ui.app.context import AppContext


class ReadAhead:
    """It serves one attempt to sign in, and only the first overview after it."""

    def __init__(self, app: AppContext) -> None:
        self._reading = Future[tuple[object, Overview]]()
        app.scheduler.counting.worker.run(self._read, app, lambda _: None)

    def overview(self, records: Records, scope: Scope) -> Overview:
        """Call it on a worker, because it waits for a reading that has begun."""
        if not self._reading.cancel():
            basis, found = self._reading.result()
            if basis == _basis(records, scope):
                return found
        return overview_of(records, DRILLS, scope)

    def _read(self, records: Records) -> None:
        """An error is kept for the page that wants the overview, if there ever is one."""
        scope = usual_scope(records.clock.today())
        if self._reading.set_running_or_notify_cancel():
            try:
                basis = _basis(records, scope)
                self._reading.set_result((basis, overview_of(records, DRILLS, scope)))
            except Exception as error:
                self._reading.set_exception(error)


def _basis(records: Records, scope: Scope) -> object:
    """Signing in can change the language, and it or a sync can add to the log."""
    language = current_language()
    return scope, language.code, language.region, records.actions.last_id()
