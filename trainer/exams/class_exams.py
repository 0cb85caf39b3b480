"""An exam that a supervisor opens for a group, and that candidates join from their own PCs."""

from datetime import datetime
from textwrap import wrap
from typing import Any, NamedTuple

from trainer.base.errors import Refused
from trainer.base.names import clean_note, match_key
from trainer.base.this_pc import this_pc
from trainer.blueprints.blueprint import Blueprint
from trainer.blueprints.notation import write_blueprint
from trainer.exams.attempts import Attempt, Outcome, extra_time_in, find_attempt
from trainer.exams.invigilation import (
    Grants,
    candidate_details,
    confirmed_house,
    unfinished_exam,
    unused_admissions,
    void_exam,
)
from trainer.i18n.messages import tr
from trainer.i18n.prose import labelled
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.records.house_versions import version_of
from trainer.records.people import Trainee
from trainer.records.sittings import digest
from trainer.records.store import compact, new_id
from trainer.site.blueprints import blueprint_for, read_stored_blueprint
from trainer.site.dates import check_today
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session
from trainer.site.supervisors import CODE_LETTERS

_CODE_LETTERS = 12
"""Of five bits each, so that nobody can make a key with another key's code."""


class ClassExam(NamedTuple):
    id: str
    opened: datetime
    group: str | None
    """None for everyone."""
    blueprint: Blueprint
    house_version: str

    @property
    def title(self) -> str:
        return labelled(self.group, self.blueprint.label) if self.group else self.blueprint.label

    def is_for(self, trainee: Trainee) -> bool:
        return self.group is None or match_key(trainee.group or "") == match_key(self.group)


class JoinRequest(NamedTuple):
    """A candidate asks for one key to be allowed to sign one sitting."""

    trainee: str
    sitting: str
    public: str
    pc: str

    @property
    def code(self) -> str:
        """What the supervisor compares with the candidate's screen."""
        number = int(digest(self), 16)
        letters = "".join(CODE_LETTERS[number >> 5 * at & 31] for at in range(_CODE_LETTERS))
        return " ".join(wrap(letters, 4))


def open_class_exam(
    records: Records,
    session: Session,
    drills: Drills,
    group: str | None,
    exam: Blueprint | None = None,
) -> ClassExam:
    house, id_ = confirmed_house(records), new_id()
    if not this_pc(records.folder).place:
        raise Refused(tr("An exam for a class needs sync. Set it up on the Backup and sync page."))
    check_today(records)
    blueprint = write_blueprint(blueprint_for(records, drills, house, exam))
    body = {"group": group, "blueprint": blueprint, "version": version_of(house)}
    record(records, session, Act.CLASS_EXAM_OPENED, id_, body)
    return next(each for each in open_class_exams(records) if each.id == id_)


def close_class_exam(records: Records, session: Session, exam: ClassExam) -> None:
    """Nobody can join after this. An exam that has begun goes on."""
    record(records, session, Act.CLASS_EXAM_CLOSED, exam.id)


def open_class_exams(records: Records) -> list[ClassExam]:
    """Newest first."""
    entries = Ledger(records).of_kinds(Act.CLASS_EXAM_OPENED, Act.CLASS_EXAM_CLOSED)
    closed = {each.subject for each in entries if each.kind == Act.CLASS_EXAM_CLOSED}
    return [
        ClassExam(
            each.subject,
            each.when,
            each.body["group"],
            read_stored_blueprint(each.body["blueprint"]),
            each.body["version"],
        )
        for each in reversed(entries)
        if each.subject not in closed
    ]


def admissions(records: Records, exam: ClassExam) -> list[JoinRequest]:
    """The requests that were admitted, oldest first."""
    return [
        JoinRequest(each.trainee or "", each.subject, each.body["public"], each.body["pc"])
        for each in Ledger(records).of_kinds(Act.CANDIDATE_ADMITTED)
        if each.body["class"] == exam.id
    ]


def admit(
    records: Records, session: Session, exam: ClassExam, request: JoinRequest, **granted: Any
) -> None:
    """Starts a sitting, or resumes an interrupted one. `granted` are the fields of `Grants`."""
    trainee, sitting, grants = request.trainee, request.sitting, Grants(**granted)
    check_today(records)
    with records.transaction():
        if exam.id not in (each.id for each in open_class_exams(records)):
            raise Refused(tr("This exam is closed."))
        if not exam.is_for(records.trainees.get(trainee)):
            raise Refused(tr("This trainee is not in the group of this exam."))
        if records.actions.about(sitting) or records.sittings.exists(sitting):
            attempt = _resumed_by(records, request)
            grants.sign_time(records, session.signer, sitting, trainee, attempt.blueprint)
        else:
            grants = _replace_unused_admission(records, session, exam, trainee, grants)
            grants.sign_start(records, session.signer, sitting, trainee, exam.blueprint)
        terms = digest([exam.house_version, compact(write_blueprint(exam.blueprint))])
        body = {"class": exam.id, "terms": terms, "public": request.public, "pc": request.pc}
        words = candidate_details(records, trainee)
        record(
            records, session, Act.CANDIDATE_ADMITTED, sitting, body, words=words, trainee=trainee
        )


def void_admitted(records: Records, session: Session, request: JoinRequest, reason: str) -> None:
    """It works before this PC has heard that the exam began."""
    if records.sittings.exists(request.sitting):
        void_exam(records, session, request.sitting, reason)
    else:
        words = {"reason": clean_note(reason)}
        record(
            records,
            session,
            Act.SITTING_VOIDED,
            request.sitting,
            words=words,
            trainee=request.trainee,
        )


def give_extra_time(
    records: Records,
    session: Session,
    exam: ClassExam,
    request: JoinRequest,
    extra_time: int,
    reason: str,
) -> None:
    blueprint = exam.blueprint
    if records.sittings.exists(request.sitting):
        attempt = find_attempt(records, request.sitting)
        if attempt.outcome is not Outcome.UNFINISHED:
            raise Refused(tr("This exam has already ended."))
        blueprint = attempt.blueprint
    grants = Grants(extra_time, reason=reason)
    grants.sign_time(records, session.signer, request.sitting, request.trainee, blueprint)


def _resumed_by(records: Records, request: JoinRequest) -> Attempt:
    attempt = unfinished_exam(records, request.trainee)
    if attempt is None or attempt.id != request.sitting:
        raise Refused(tr("This request is no longer valid. Ask the trainee to join again."))
    entries = Ledger(records).about(attempt.id)
    if any(
        each.body["pc"] != request.pc for each in entries if each.kind == Act.CANDIDATE_ADMITTED
    ):
        raise Refused(tr("An exam can be resumed only on the PC where it started."))
    return attempt


def class_exams_for(records: Records, trainee: Trainee) -> list[ClassExam]:
    return [each for each in open_class_exams(records) if each.is_for(trainee)]


def _replace_unused_admission(
    records: Records, session: Session, exam: ClassExam, trainee: str, grants: Grants
) -> Grants:
    """For someone who left before they began. What they were granted still stands."""
    for earlier in unused_admissions(records, trainee):
        if earlier.body["class"] == exam.id:
            entries = Ledger(records).about(earlier.subject)
            reasons = (each.said("reason") for each in entries if "reason" in each.words)
            grants = Grants(
                grants.extra_time or extra_time_in(entries),
                grants.another_try or any(each.kind == Act.TRY_GRANTED for each in entries),
                grants.reason or next(reasons, ""),
            )
            words = {"reason": tr("The trainee joined again, and was admitted again.")}
            record(
                records, session, Act.SITTING_VOIDED, earlier.subject, words=words, trainee=trainee
            )
    return grants
