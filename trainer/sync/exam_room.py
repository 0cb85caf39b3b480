"""The supervisor's side of a class exam: who is waiting, working, interrupted or finished."""

from contextlib import suppress
from typing import Any, NamedTuple

from trainer.base.errors import Refused
from trainer.base.this_pc import this_pc
from trainer.exams import class_exams
from trainer.exams.attempts import Attempt, find_attempt
from trainer.exams.class_exams import ClassExam, JoinRequest, admissions, close_class_exam
from trainer.i18n.messages import ContextMessage, Labelled, Message, tr
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.site.entries import Act
from trainer.site.ledger import Ledger
from trainer.site.session import Session
from trainer.sync.exam_notes import NoteBoard, SeatNote, SeatStatus
from trainer.sync.exchange import Sync

SILENT_AFTER_MS = 3000


class SeatState(Labelled):
    """In the order of the supervisor's list."""

    WAITING = ContextMessage("Waiting", "candidate")
    INTERRUPTED = ContextMessage("Interrupted", "candidate")
    ADMITTED = ContextMessage("Admitted", "candidate")
    WORKING = ContextMessage("In progress", "exam")
    FINISHED = ContextMessage("Finished", "candidate")
    VOIDED = ContextMessage("Voided", "exam")
    ABSENT = Message("Not here yet")


_AT_WORK = (SeatState.ADMITTED, SeatState.WORKING)


class RoomLine(NamedTuple):
    trainee: Trainee
    state: SeatState
    request: JoinRequest | None = None
    status: SeatStatus = SeatStatus()
    attempt: Attempt | None = None

    @property
    def is_under_way(self) -> bool:
        return self.state in (*_AT_WORK, SeatState.INTERRUPTED)


class ExamRoom:
    """Call `look` about once a second. Use the room on one thread."""

    def __init__(self, exam: ClassExam) -> None:
        self.exam = exam
        self._board = NoteBoard(exam.id)
        self._heard: dict[JoinRequest, tuple[SeatNote, int]] = {}
        """Each seat's latest note, and when it arrived by this PC's clock."""
        self._lines: list[RoomLine] = []

    def look(self, records: Records) -> list[RoomLine]:
        """Syncs, passes on the supervisor's decisions, and reads each seat's status."""
        Sync(records, this_pc(records.folder).place).run(may_create=False)
        admitted = admissions(records, self.exam)
        self._board.post_decisions(records)
        notes, now_ms = self._board.seats(records), records.clock.steady_ms()
        for note in notes:
            if note.request not in self._heard or note.beat > self._heard[note.request][0].beat:
                self._heard[note.request] = note, now_ms
        alive = {each for each, (_, at) in self._heard.items() if now_ms - at < SILENT_AFTER_MS}
        latest = {each.trainee: each for each in admitted}
        lines = []
        for trainee in records.trainees.active():
            if self.exam.is_for(trainee) or trainee.id in latest:
                waiting = [
                    each for each in alive.difference(admitted) if each.trainee == trainee.id
                ]
                lines += self._lines_of(records, trainee, latest.get(trainee.id), waiting, alive)
        self._lines = sorted(lines, key=lambda line: list(SeatState).index(line.state))
        return self._lines

    def admit(
        self, records: Records, session: Session, request: JoinRequest, **granted: Any
    ) -> None:
        if any(
            line.trainee.id == request.trainee and line.state in _AT_WORK for line in self._lines
        ):
            raise Refused(tr("This trainee is already taking the exam on another PC."))
        class_exams.admit(records, session, self.exam, request, **granted)
        self._lines = [
            line._replace(state=SeatState.ADMITTED) if line.request == request else line
            for line in self._lines
        ]

    def end(self, records: Records, session: Session) -> None:
        if any(line.state in _AT_WORK for line in self._lines):
            raise Refused(
                tr("Some trainees are still taking the exam. Wait for them, or void their exams.")
            )
        close_class_exam(records, session, self.exam)
        # Both catch up by themselves, or do no harm, if the network is down.
        with suppress(Refused):
            Sync(records, this_pc(records.folder).place).run(may_create=False)
            # An interrupted exam may be going on with no network, and must still hear of a void.
            if not any(line.is_under_way for line in self._lines):
                self._board.clear(records)

    def close(self) -> None:
        self._board.close()

    def _lines_of(
        self,
        records: Records,
        trainee: Trainee,
        admitted: JoinRequest | None,
        waiting: list[JoinRequest],
        alive: set[JoinRequest],
    ) -> list[RoomLine]:
        """Two PCs can ask to be one person, and the supervisor must see both."""
        lines = [self._line(records, trainee, each, SeatState.WAITING) for each in sorted(waiting)]
        if admitted is None:
            return lines or [RoomLine(trainee, SeatState.ABSENT)]
        line = self._line(records, trainee, admitted, SeatState.INTERRUPTED)
        if any(each.kind == Act.SITTING_VOIDED for each in Ledger(records).about(admitted.sitting)):
            line = line._replace(state=SeatState.VOIDED)
        elif line.status.is_finished or (line.attempt and line.attempt.result):
            line = line._replace(state=SeatState.FINISHED)
        elif admitted in alive:
            line = line._replace(
                state=SeatState.WORKING if line.status.asked else SeatState.ADMITTED
            )
        elif lines and (not line.attempt or admitted.sitting in (each.sitting for each in waiting)):
            return lines
        return [*lines, line]

    def _line(
        self, records: Records, trainee: Trainee, request: JoinRequest, state: SeatState
    ) -> RoomLine:
        status = self._heard[request][0].status if request in self._heard else SeatStatus()
        has_begun = records.sittings.exists(request.sitting)
        attempt = find_attempt(records, request.sitting) if has_begun else None
        return RoomLine(trainee, state, request, status, attempt)
