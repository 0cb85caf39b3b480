"""A candidate's side of a class exam. The key that it makes never leaves memory."""

from typing import NamedTuple

from trainer.base.this_pc import this_pc
from trainer.blueprints.parts import first_part
from trainer.exams.attempts import extra_time_in
from trainer.exams.class_exams import ClassExam, JoinRequest, open_class_exams
from trainer.exams.invigilation import (
    ApprovedExam,
    Grants,
    check_is_held_here,
    resume_exam,
    unfinished_exam,
)
from trainer.exams.sitting import Sitting
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.records.actions import ActionRow
from trainer.records.store import new_id
from trainer.site.admissions import AdmittedSigner
from trainer.site.entries import Act, entry_from_row
from trainer.site.ledger import Ledger
from trainer.sync.exam_notes import NoteBoard, SeatNote, SeatStatus, this_pc_name
from trainer.sync.exchange import Sync


class SeatNews(NamedTuple):
    is_admitted: bool = False
    is_voided: bool = False
    is_closed: bool = False
    extra_time: int = 0


class Seat:
    """Call `keep_in_touch` about once a second, on one thread. Set `status` from any thread."""

    def __init__(self, records: Records, exam: ClassExam, trainee: str) -> None:
        unfinished = unfinished_exam(records, trainee)
        if unfinished:
            check_is_held_here(records, unfinished.id)
        self.exam, self.signer = exam, AdmittedSigner()
        sitting = unfinished.id if unfinished else new_id()
        self.request = JoinRequest(trainee, sitting, self.signer.public.hex(), this_pc_name())
        self.status, self.news = SeatStatus(), SeatNews()
        self._board, self._beat = NoteBoard(exam.id), 0
        self._has_sent_its_start = False

    def keep_in_touch(self, records: Records) -> SeatNews:
        """Raises `Refused` while the other PCs cannot be reached. The exam goes on regardless.

        During the exam only extra time or a void is taken in, so that no answer has to wait.
        """
        status, sitting = self.status, self.request.sitting
        self._beat += 1
        self._board.post_seat(records, SeatNote(self.request, status, self._beat), self.signer)
        has_ended = status.is_finished or self.news.is_voided
        if not self.news.is_admitted or has_ended:
            Sync(records, this_pc(records.folder).place).run(may_create=False)
        elif status.asked and not self._has_sent_its_start:
            Sync(records, this_pc(records.folder).place).run(may_create=False, receives=False)
            self._has_sent_its_start = True
        self.signer.admission = self.signer.admission or self._admission(records)
        self._board.take_decisions(records, sitting)
        decisions = Ledger(records).about(sitting)
        is_admitted = self.signer.admission is not None
        self.news = SeatNews(
            is_admitted,
            any(each.kind == Act.SITTING_VOIDED for each in decisions),
            not is_admitted and self.exam.id not in (each.id for each in open_class_exams(records)),
            extra_time_in(decisions),
        )
        return self.news

    def prepare(self, records: Records, drills: Drills) -> ApprovedExam | None:
        """Once admitted: the exam to begin, or None when an interrupted exam has been resumed."""
        trainee, sitting, *_ = self.request
        if records.sittings.exists(sitting):
            resume_exam(records, self.signer, drills, sitting)
            return None
        house, blueprint = records.houses.get(self.exam.house_version), self.exam.blueprint
        form, grants = first_part(blueprint, drills, house, None), Grants(self.news.extra_time)
        return ApprovedExam(sitting, trainee, house, blueprint, form, self.signer, grants)

    def follow(self, sitting: Sitting) -> None:
        """Notes the sitting's progress, and gives it any extra time. Call it on its thread."""
        if self.news.extra_time > sitting.attempt.extra_time:
            sitting.set_extra_time(self.news.extra_time)
        self.status = SeatStatus(
            sitting.answered, len(sitting.form), sitting.left_ms, sitting.is_finished
        )

    def close(self) -> None:
        self._board.close()

    def _admission(self, records: Records) -> ActionRow | None:
        keyring = Ledger(records).keyring
        for row in records.actions.about(self.request.sitting):
            is_admission = row.kind == Act.CANDIDATE_ADMITTED and keyring.vouches_for(row)
            if is_admission and entry_from_row(row).body["public"] == self.request.public:
                return row
        return None
