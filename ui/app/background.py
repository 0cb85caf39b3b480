"""Runs slow work on a thread with its own database connection, so the window never waits."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from trainer.base.errors import Cancelled, Damaged, Refused
from trainer.i18n.messages import tr
from trainer.records import Records

_Result = TypeVar("_Result")
_collection_pauses: set[object] = set()


@contextmanager
def no_collection() -> Iterator[None]:
    """Pauses garbage collection, which on a worker could free Qt objects on the wrong thread."""
    _collection_pauses.add(token := object())
    gc.disable()
    try:
        yield
    finally:
        _collection_pauses.discard(token)
        if not _collection_pauses:
            gc.enable()


class _Job(NamedTuple):
    work: Callable[[Records], Any]
    owner: QObject
    done: Callable[[Any], object]
    refused: Callable[[str], object] | None


class _Outcome(NamedTuple):
    ticket: int
    result: object = None
    error: Exception | None = None


class Background(QObject):
    _finished = Signal(object)

    def __init__(self, records: Records, parent: QObject) -> None:
        super().__init__(parent)
        self._folder, self._clock = records.folder, records.clock
        self._jobs: dict[int, _Job] = {}
        self._last_ticket = 0
        self._tickets: SimpleQueue[int | None] = SimpleQueue()
        self._thread: Thread | None = None
        self._is_stopping = False
        self._finished.connect(self._deliver)

    @property
    def is_idle(self) -> bool:
        return not self._jobs

    def run(
        self,
        work: Callable[[Records], _Result],
        owner: QObject,
        done: Callable[[_Result], object],
        refused: Callable[[str], object] | None = None,
    ) -> None:
        """`done` gets the result on the window's thread, unless `owner` has gone by then."""
        self._last_ticket += 1
        self._jobs[self._last_ticket] = _Job(work, owner, done, refused)
        self._tickets.put(self._last_ticket)
        if self._thread is None:
            self._thread = Thread(target=self._serve, args=[self._tickets], daemon=True)
            self._thread.start()

    def check_cancelled(self) -> None:
        """Long work calls this often. It raises `Cancelled` once the window is closing."""
        if self._is_stopping:
            raise Cancelled(tr("The window was closed."))

    def stop(self, timeout_seconds: float | None = None) -> None:
        """Work that outlasts the timeout, as on a dead network, is abandoned."""
        if self._thread:
            self._is_stopping = True
            self._tickets.put(None)
            self._thread.join(timeout_seconds)
            self._thread, self._tickets, self._is_stopping = None, SimpleQueue(), False
        self._jobs.clear()

    def _serve(self, tickets: SimpleQueue[int | None]) -> None:
        records = None
        while (ticket := tickets.get()) is not None:
            with no_collection():
                try:
                    records = records or Records(self._folder, self._clock)
                    outcome = _Outcome(ticket, self._jobs[ticket].work(records))
                except Exception as error:
                    outcome = _Outcome(ticket, error=error)
                if isValid(self):
                    self._finished.emit(outcome)
                del outcome
        if records:
            records.close()

    def _deliver(self, outcome: _Outcome) -> None:
        ticket, result, error = outcome
        job = self._jobs.pop(ticket, None)
        if job is None:
            return
        if job.refused and isinstance(error, Refused) and not isinstance(error, Damaged):
            if isValid(job.owner):
                job.refused(str(error))
        elif error:
            if job.refused and isValid(job.owner):
                job.refused(tr("Something went wrong. The action was not completed."))
            raise error
        elif isValid(job.owner):
            job.done(result)
