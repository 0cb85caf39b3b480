"""Slow work on one thread, with a connection of its own, so that the window never waits."""

import gc
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from trainer.errors import Refused
from trainer.records import Records

_Result = TypeVar("_Result")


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
            self._thread = Thread(target=self._serve, name="background", daemon=True)
            self._thread.start()

    def stop(self) -> None:
        if self._thread:
            self._tickets.put(None)
            self._thread.join()
            self._thread = None
        self._jobs.clear()

    def _serve(self) -> None:
        records = None
        while (ticket := self._tickets.get()) is not None:
            # A collection here would be slow, and could free Qt's objects on the wrong thread.
            gc.disable()
            try:
                records = records or Records(self._folder, self._clock)
                self._finished.emit(_Outcome(ticket, self._jobs[ticket].work(records)))
            except Exception as error:
                self._finished.emit(_Outcome(ticket, error=error))
            finally:
                gc.enable()
        if records:
            records.close()

    def _deliver(self, outcome: _Outcome) -> None:
        ticket, result, error = outcome
        job = self._jobs.pop(ticket, None)
        if job is None:
            return
        if job.refused and isinstance(error, Refused):
            if isValid(job.owner):
                job.refused(error.sentence)
        elif error:
            raise error
        elif isValid(job.owner):
            job.done(result)
