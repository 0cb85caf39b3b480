"""What a supervisor does about a real sitting: approve it, start it, resume it, or void it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from trainer.base.errors import Malformed, Refused
from trainer.base.names import clean_note
from trainer.blueprints.blueprint import Blueprint, next_try
from trainer.blueprints.forms import FormQuestion
from trainer.blueprints.parts import first_part
from trainer.engine.house import House
from trainer.engine.notation import Json
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.attempts import Attempt, Outcome, all_attempts, find_attempt, starts_of
from trainer.exams.chain import Chain, broken_seal, standing_links, store_sitting
from trainer.i18n.formats import moment_text
from trainer.i18n.messages import Message, tr
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.records.answers import Mode, RunFacts
from trainer.records.preferences import EXAMS_HELD, EXAMS_WITHHELD, THIS_PC
from trainer.records.sittings import LinkKind
from trainer.records.store import new_id
from trainer.site.admissions import AdmittedSigner
from trainer.site.blueprints import blueprint_for
from trainer.site.dates import TIME_ZONE_SLACK, check_today
from trainer.site.entries import Act, Entry
from trainer.site.keys import Signer
from trainer.site.ledger import Ledger, check_may_sign, record, sign_entry
from trainer.site.session import Session
from trainer.site.settings import the_site

MOST_EXTRA_TIME = 240
"""As a percentage in an adaptive exam, and as minutes in a fixed exam."""
_ONLY_UNFINISHED = Message("Only an unfinished real exam can be resumed or voided.")


class Grants(NamedTuple):
    """What a supervisor allows beyond the exam's settings."""

    extra_time: int = 0
    another_try: bool = False
    reason: str = ""

    def check(self) -> None:
        if not 0 <= self.extra_time <= MOST_EXTRA_TIME:
            raise Malformed(tr("Extra time must be from 0 to {maximum}.", maximum=MOST_EXTRA_TIME))
        if self.extra_time:
            clean_note(self.reason, "reason for time")

    def sign_time(
        self, records: Records, signer: Signer, sitting: str, trainee: str, exam: Blueprint
    ) -> None:
        self.check()
        if self.extra_time:
            body = {"percent" if exam.adaptive else "minutes": self.extra_time}
            words = {"reason": clean_note(self.reason)}
            sign_entry(
                records, signer, Act.TIME_GRANTED, sitting, body, words=words, trainee=trainee
            )

    def sign_start(
        self, records: Records, signer: Signer, sitting: str, trainee: str, exam: Blueprint
    ) -> None:
        """Refuses an exam that cannot start."""
        if reason := self.reason_for_extra_attempt(records, trainee, exam):
            sign_entry(
                records, signer, Act.TRY_GRANTED, sitting, words={"reason": reason}, trainee=trainee
            )
        self.sign_time(records, signer, sitting, trainee, exam)

    def reason_for_extra_attempt(self, records: Records, trainee: str, exam: Blueprint) -> str:
        """Empty if an exam now is within the limits. Refuses an exam that cannot start."""
        if unfinished := why_not_start(records, trainee):
            raise Refused(unfinished)
        if unused_admissions(records, trainee):
            raise Refused(
                tr(
                    "This trainee is admitted to a class exam. "
                    "Void that admission, or close that exam, first."
                )
            )
        too_soon = why_too_soon(records, exam, trainee)
        if too_soon and not self.another_try:
            raise Refused(too_soon)
        return clean_note(self.reason, "reason for attempt") if too_soon else ""


def why_too_soon(records: Records, exam: Blueprint, trainee: str) -> str | None:
    """The limit on tries that a sitting now would pass. Every start counts, however it ended."""
    starts = starts_of(records, trainee, exam.id)
    wait = next_try(exam, starts)
    if wait is None or wait.until <= (now := records.clock.now()):
        return None
    if max(starts) - now > TIME_ZONE_SLACK:
        return tr(
            "The date of an earlier exam is {date}, which is in the future. "
            "Correct that date on the Exams page.",
            date=moment_text(max(starts)),
        )
    return tr(
        "{rule} The next attempt is allowed from {date}.",
        rule=wait.rule,
        date=moment_text(wait.until.astimezone(now.tzinfo)),
    )


def unfinished_exam(records: Records, trainee: str) -> Attempt | None:
    own = (each for each in all_attempts(records, trainee) if not each.is_mock)
    return next((each for each in own if each.outcome is Outcome.UNFINISHED), None)


def why_not_start(records: Records, trainee: str) -> str | None:
    if unfinished_exam(records, trainee):
        return tr("This trainee has an unfinished exam. Resume or void that exam first.")
    return None


def unused_admissions(records: Records, trainee: str) -> list[Entry]:
    """Those to open class exams whose sittings have not begun, as far as this PC knows."""
    ledger = Ledger(records)
    admitted = ledger.of_kinds(Act.CANDIDATE_ADMITTED, trainee=trainee)
    ended = (
        {each.subject for each in ledger.of_kinds(Act.SITTING_VOIDED, Act.CLASS_EXAM_CLOSED)}
        if admitted
        else set()
    )
    return [
        each
        for each in admitted
        if ended.isdisjoint([each.subject, each.body["class"]])
        and not records.sittings.exists(each.subject)
    ]


def confirmed_house(records: Records) -> House:
    site = the_site(records)
    if not site.is_confirmed:
        raise Refused(
            tr("Confirm the rules of {house} before you start an exam.", house=site.house.name)
        )
    return site.house


class ApprovedExam(NamedTuple):
    """An exam that a supervisor has allowed, and that has not started.

    It costs no attempt until `begin`, so it is cancelled by dropping it. It outlasts the session.
    """

    id: str
    trainee: str
    house: House
    blueprint: Blueprint
    form: Sequence[FormQuestion]
    signer: Signer
    grants: Grants

    @property
    def extra_time(self) -> int:
        return self.grants.extra_time

    def begin(self, records: Records) -> str:
        """Store the exam and return its id. Call this just before the first question is shown."""
        check_today(records)
        id_, trainee, now = self.id, self.trainee, records.clock.now()
        run = RunFacts(id_, now, trainee, Mode.EXAM, self.house, planned=len(self.form))
        with records.transaction():
            if records.sittings.exists(id_):
                raise Refused(tr("This exam has already started."))
            if isinstance(self.signer, AdmittedSigner):
                # The supervisor signed any grants with the admission.
                if unfinished := why_not_start(records, trainee):
                    raise Refused(unfinished)
                _note(records, EXAMS_WITHHELD, id_)
            else:
                self.grants.sign_start(records, self.signer, id_, trainee, self.blueprint)
            store_sitting(records, run, self.blueprint, self.form, self.signer)
            _note(records, EXAMS_HELD, id_)
            body = {"form": records.sittings.form_digest(id_), "exam": self.blueprint.id}
            words = candidate_details(records, trainee)
            sign_entry(
                records, self.signer, Act.SITTING_STARTED, id_, body, words=words, trainee=trainee
            )
        return id_


def candidate_details(records: Records, trainee: str) -> Json:
    person = records.trainees.get(trainee)
    return {"name": person.name, "staff_id": person.staff_id}


def approve_exam(
    records: Records,
    session: Session,
    drills: Drills,
    trainee: str,
    *,
    exam: Blueprint | None = None,
    seed: str | None = None,
    **granted: Any,
) -> ApprovedExam:
    """Make every check while the supervisor is there, and draw the first questions.

    `granted` are the fields of `Grants`. Only a simulation gives a `seed`.
    """
    house, signer, grants = confirmed_house(records), session.signer, Grants(**granted)
    check_today(records)
    check_may_sign(records, signer, Act.SITTING_STARTED)
    blueprint = blueprint_for(records, drills, house, exam)
    grants.reason_for_extra_attempt(records, trainee, blueprint)
    grants.check()
    form = first_part(blueprint, drills, house, seed)
    return ApprovedExam(new_id(), trainee, house, blueprint, form, signer, grants)


def start_exam(
    records: Records, session: Session, drills: Drills, trainee: str, **options: Any
) -> str:
    """Approve an exam and begin it at once. The options are those of `approve_exam`."""
    return approve_exam(records, session, drills, trainee, **options).begin(records)


def check_is_held_here(records: Records, sitting: str) -> None:
    if sitting not in records.preferences.get(THIS_PC, EXAMS_HELD, []):
        raise Refused(
            tr(
                "This exam started on another PC, or before a backup was restored. "
                "It may have newer answers. "
                "Resume it on the PC where it started, or void it and allow an extra attempt."
            )
        )


def resume_exam(
    records: Records,
    signer: Signer,
    drills: Drills,
    sitting: str,
    *,
    seed: str | None = None,
    **granted: Any,
) -> None:
    with records.transaction():
        attempt = _unfinished(records, sitting)
        check_is_held_here(records, sitting)
        _sign_going_on(records, signer, attempt, Act.SITTING_RESUMED)
        Grants(**granted).sign_time(records, signer, sitting, attempt.trainee, attempt.blueprint)
        open_sitting(records, sitting, drills, signer, seed).note_resumed()


def why_not_reopen(records: Records, attempt: Attempt) -> str | None:
    if attempt.is_mock or not attempt.has_blocks_left:
        return tr("An exam can be reopened only if a dispute has left it undecided.")
    own = (each for each in all_attempts(records, attempt.trainee) if not each.is_mock)
    if any(each.started >= attempt.started and each.id != attempt.id for each in own):
        return tr("This exam cannot be reopened, because the trainee has started a later exam.")
    return None


def reopen_exam(records: Records, session: Session, sitting: str) -> None:
    """The candidate takes the blocks that are left, on this PC. That uses no attempt."""
    with records.transaction():
        attempt = find_attempt(records, sitting)
        if fault := why_not_reopen(records, attempt):
            raise Refused(fault)
        _sign_going_on(records, session.signer, attempt, Act.SITTING_REOPENED)
        Chain(records, sitting, session.signer).write(
            new_id(), LinkKind.REOPENED, attempt.used_ms, {}
        )
        _note(records, EXAMS_HELD, sitting)


def void_exam(records: Records, session: Session, sitting: str, reason: str) -> None:
    """A finished exam can be voided only if it overlaps another."""
    words = {"reason": clean_note(reason)}
    with records.transaction():
        attempt = find_attempt(records, sitting)
        if not may_void(attempt):
            raise Refused(_ONLY_UNFINISHED())
        record(records, session, Act.SITTING_VOIDED, sitting, words=words, trainee=attempt.trainee)


def may_void(attempt: Attempt) -> bool:
    is_in_doubt = attempt.overlaps and not attempt.certificate
    return not attempt.is_mock and (attempt.outcome is Outcome.UNFINISHED or is_in_doubt)


def _sign_going_on(records: Records, signer: Signer, attempt: Attempt, kind: Act) -> None:
    if fault := broken_seal(records, attempt.id):
        raise Refused(tr("This exam cannot be resumed. {cause} Void the exam.", cause=fault))
    body = {"links": len(standing_links(records, attempt.id)) + 1}
    sign_entry(records, signer, kind, attempt.id, body, trainee=attempt.trainee)


def _note(records: Records, preference: str, sitting: str) -> None:
    noted = records.preferences.get(THIS_PC, preference, [])
    records.preferences.set(THIS_PC, preference, [*noted, sitting])


def _unfinished(records: Records, sitting: str) -> Attempt:
    attempt = find_attempt(records, sitting)
    if attempt.is_mock or attempt.outcome is not Outcome.UNFINISHED:
        raise Refused(_ONLY_UNFINISHED())
    return attempt
