"""Runs backups, syncs and totals on their own threads, while nobody is being timed."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from PySide6.QtCore import QObject, QTimer, Signal

from trainer.base.errors import Cancelled, Damaged, Refused
from trainer.base.this_pc import note_the_time, owe_a_backup, this_pc
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.copies import CancelCheck
from trainer.records.folder import space_warning
from ui.app.background import Background
from ui.app.screen import Busy

FIRST_POLL_MS = 1500
_POLL_EVERY_MS = 2000
_BACKUP_EVERY_MS = 60_000
_SYNC_EVERY_MS = 30_000
_WARN_EVERY_MS = 600_000
_TIMEOUT_AT_CLOSE_SECONDS = 3


class ScheduledJob(QObject):
    """A job that repeats at an interval. If it fails, it is tried again at the next one."""

    ended = Signal(object)
    """What the work returned, or why it was refused."""

    def __init__(
        self,
        records: Records,
        work: Callable[[Records, CancelCheck], object],
        every_ms: int,
        owner: QObject,
    ) -> None:
        super().__init__(owner)
        self.refusal: Refused | None = None
        self.last_done: datetime | None = None
        self.worker = Background(records, self)
        self._clock, self._work, self._every_ms = records.clock, work, every_ms
        self._due_ms = 0
        self._must_stop = False

    @property
    def fault(self) -> str:
        return str(self.refusal) if self.refusal else ""

    def run_if_due(self) -> None:
        if self.worker.is_idle and self._clock.steady_ms() >= self._due_ms:
            self._due_ms, self._must_stop = self._clock.steady_ms() + self._every_ms, False
            self.worker.run(self._try, self, self._end, lambda cause: self._end(Refused(cause)))

    def make_due(self) -> None:
        self._due_ms = 0

    def run_now(self) -> None:
        self.make_due()
        self.run_if_due()

    def run_other(self, work: Callable[[Records, CancelCheck], object]) -> None:
        """Runs other work once on this job's thread. It gives way just as the job does."""
        self._must_stop = False
        self.worker.run(lambda records: work(records, self._check_cancelled), self, lambda _: None)

    def give_way(self) -> None:
        """Stops the job at its next check, and runs it again at the first chance."""
        self._due_ms, self._must_stop = 0, True

    def _try(self, records: Records) -> object:
        try:
            return self._work(records, self._check_cancelled)
        except Refused as refusal:
            return refusal

    def _check_cancelled(self) -> None:
        if self._must_stop:
            raise Cancelled(tr("The work was stopped for a moment."))

    def _end(self, outcome: object) -> None:
        if not isinstance(outcome, Refused):
            self.refusal, self.last_done = None, self._clock.now()
        elif not isinstance(outcome, Cancelled):
            self.refusal = outcome
        self.ended.emit(outcome)


class Scheduler(QObject):
    roster_changed = Signal()
    damage_found = Signal(str)
    """Emitted only once nobody is answering a question."""
    space_is_low = Signal(str)

    def __init__(self, records: Records, busy: Callable[[], Busy], owner: QObject) -> None:
        super().__init__(owner)
        self._folder = records.folder
        self._busy, self._damage = busy, ""
        self._clock, self._warn_at_ms = records.clock, 0
        self.backing_up = ScheduledJob(records, _back_up, _BACKUP_EVERY_MS, self)
        self.syncing = ScheduledJob(records, _sync, _SYNC_EVERY_MS, self)
        self.counting = ScheduledJob(records, _count, _BACKUP_EVERY_MS, self)
        self.backing_up.ended.connect(self._handle_outcome)
        self.syncing.ended.connect(self._handle_outcome)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._poll)

    def start(self) -> None:
        self._timer.start(FIRST_POLL_MS)

    def stop(self) -> None:
        """Allows a last sync a few seconds, so that the day's work reaches the other PCs."""
        if self._timer.isActive() and this_pc(self._folder).place and not self._damage:
            self.syncing.run_now()
        if self._timer.isActive():
            with suppress(Refused):
                note_the_time(self._folder, self._clock.now())
        self._timer.stop()
        self.backing_up.give_way()
        self.counting.give_way()
        for job in (self.backing_up, self.counting, self.syncing):
            job.worker.stop(_TIMEOUT_AT_CLOSE_SECONDS)
            job.give_way()

    def back_up_and_sync_soon(self) -> None:
        """Makes a backup and a sync due now, so that a new result or certificate is safe."""
        with suppress(Refused):
            owe_a_backup(self._folder)
        self.backing_up.make_due()
        self.syncing.make_due()

    def give_way(self) -> None:
        """A backup only reads, so it goes on during practice. The others write, and do not."""
        if self._busy() >= Busy.ASKING:
            self.syncing.give_way()
            self.counting.give_way()
        if self._busy() >= Busy.EXAMINING:
            self.backing_up.give_way()

    def _poll(self) -> None:
        self._timer.start(_POLL_EVERY_MS)
        if self._damage:
            if not self._busy():
                self._timer.stop()
                self.damage_found.emit(self._damage)
            return
        if self._busy() < Busy.EXAMINING:
            self.backing_up.run_if_due()
        if not self._busy():
            self.counting.run_if_due()
            self._warn_of_low_space()
        if not self._busy() and this_pc(self._folder).place:
            self.syncing.run_if_due()

    def _warn_of_low_space(self) -> None:
        now_ms = self._clock.steady_ms()
        if now_ms >= self._warn_at_ms and (warning := space_warning(self._folder)):
            self._warn_at_ms = now_ms + _WARN_EVERY_MS
            self.space_is_low.emit(warning)

    def _handle_outcome(self, outcome: object) -> None:
        if isinstance(outcome, Damaged):
            self._damage = str(outcome)
        elif outcome is True:
            self.roster_changed.emit()


def _back_up(records: Records, check_cancelled: CancelCheck) -> None:
    from trainer.backups.schedule import back_up_if_due
    from trainer.backups.second_folder import copy_to_second_folder

    back_up_if_due(records, check_cancelled)
    copy_to_second_folder(records.folder, check_cancelled)


def _count(records: Records, check_cancelled: CancelCheck) -> None:
    """Updates the totals and summaries, so that the first report of the day finds them ready."""
    from drills.registry import DRILLS
    from trainer.reports.summaries import store_summaries

    store_summaries(records, DRILLS, check_cancelled)


def _sync(records: Records, check_cancelled: CancelCheck) -> bool:
    """Returns whether the list of trainees, the site or the findings may have changed."""
    from trainer.sync.exchange import Sync

    exchange = Sync(records, this_pc(records.folder).place, check_cancelled)
    exchange.run(may_create=False)
    return exchange.arrivals.concern_people
