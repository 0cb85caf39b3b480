"""What a supervisor does about a real sitting: approve it, start it, resume it, or void it."""

from collections.abc import Sequence
from functools import partial
from random import Random, SystemRandom
from typing import Any, NamedTuple

from trainer.base.errors import Malformed, Refused
from trainer.base.names import clean_note
from trainer.blueprints.blueprint import Blueprint, next_try
from trainer.blueprints.forms import FormQuestion, build_form
from trainer.blueprints.notation import write_blueprint
from trainer.engine.house import House
from trainer.exams.attempts import Attempt, Outcome, all_attempts, find_attempt, starts_of
from trainer.exams.chain import broken_seal, standing_links
from trainer.exams.sitting import Sitting
from trainer.i18n.formats import moment_text
from trainer.i18n.messages import tr
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.records.answers import Mode, RunFacts
from trainer.records.preferences import EXAMS_HELD, THIS_PC
from trainer.records.store import new_id
from trainer.site.dates import TIME_ZONE_SLACK, check_today
from trainer.site.entries import Act
from trainer.site.keys import Signer
from trainer.site.ledger import check_may_sign, record, sign_entry
from trainer.site.session import Session
from trainer.site.settings import blueprint_for, site_blueprint, the_site

MOST_EXTRA_MINUTES = 240


def why_too_soon(records: Records, drills: Drills, trainee: str) -> str | None:
    """The limit on tries that a sitting now would pass. Every start counts, however it ended."""
    starts = starts_of(records, trainee)
    wait = next_try(site_blueprint(records, drills), starts)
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


def why_not_start(records: Records, trainee: str) -> str | None:
    own = (each for each in all_attempts(records, trainee) if not each.is_mock)
    if any(each.outcome is Outcome.UNFINISHED for each in own):
        return tr("This trainee has an unfinished exam. Resume or void that exam first.")
    return None


class ApprovedExam(NamedTuple):
    """An exam that a supervisor has allowed, and that nothing has been stored about yet.

    It costs no attempt until `begin`, so it is cancelled by dropping it. It outlasts the session.
    """

    id: str
    trainee: str
    house: House
    blueprint: Blueprint
    form: Sequence[FormQuestion]
    signer: Signer
    extra_minutes: int
    reason: str
    is_extra_attempt: bool

    def begin(self, records: Records, drills: Drills) -> str:
        """Store the exam and return its id. Call this just before the first question is shown."""
        check_today(records)
        id_, trainee, now = self.id, self.trainee, records.clock.now()
        run = RunFacts(id_, now, trainee, Mode.EXAM, self.house, planned=len(self.form))
        sign = partial(sign_entry, records, self.signer, subject=id_, trainee=trainee)
        with records.transaction():
            if records.actions.about(id_):
                raise Refused(tr("This exam has already started."))
            if _needs_a_grant(records, drills, trainee, may_grant=self.is_extra_attempt):
                sign(Act.TRY_GRANTED, words={"reason": self.reason})
            records.sittings.add(run, write_blueprint(self.blueprint), self.form)
            records.preferences.set(THIS_PC, EXAMS_HELD, [*_held(records), id_])
            person = records.trainees.get(trainee)
            sign(
                Act.SITTING_STARTED,
                body={"form": records.sittings.form_digest(id_)},
                words={"name": person.name, "staff_id": person.staff_id},
            )
            _grant_time(records, self.signer, id_, trainee, self.extra_minutes, self.reason)
        return id_


def approve_exam(
    records: Records,
    session: Session,
    drills: Drills,
    trainee: str,
    *,
    extra_minutes: int = 0,
    another_try: bool = False,
    reason: str = "",
    chance: Random | None = None,
) -> ApprovedExam:
    """Make every check while the supervisor is there, and draw a form from a secure source."""
    site, signer = the_site(records), session.signer
    if not site.is_confirmed:
        raise Refused(
            tr("Confirm the rules of {house} before you start an exam.", house=site.house.name)
        )
    check_today(records)
    check_may_sign(records, signer)
    if is_extra := _needs_a_grant(records, drills, trainee, may_grant=another_try):
        reason = clean_note(reason, "reason for attempt")
    _check_extra_time(extra_minutes, reason)
    blueprint = blueprint_for(records, drills, site.house)
    form = build_form(blueprint, drills, site.house, chance or SystemRandom())
    return ApprovedExam(
        new_id(), trainee, site.house, blueprint, form, signer, extra_minutes, reason, is_extra
    )


def start_exam(
    records: Records, session: Session, drills: Drills, trainee: str, **options: Any
) -> str:
    """Approve an exam and begin it at once. The options are those of `approve_exam`."""
    return approve_exam(records, session, drills, trainee, **options).begin(records, drills)


def resume_exam(
    records: Records,
    session: Session,
    drills: Drills,
    sitting_id: str,
    *,
    extra_minutes: int = 0,
    reason: str = "",
) -> None:
    with records.transaction():
        attempt = _unfinished(records, sitting_id)
        if sitting_id not in _held(records):
            raise Refused(
                tr(
                    "This exam started on another PC, or before a backup was restored. "
                    "It may have newer answers. "
                    "Resume it on the PC where it started, or void it and allow an extra attempt."
                )
            )
        if fault := broken_seal(records, sitting_id):
            raise Refused(tr("This exam cannot be resumed. {cause} Void the exam.", cause=fault))
        body = {"links": len(standing_links(records, sitting_id)) + 1}
        record(records, session, Act.SITTING_RESUMED, sitting_id, body, trainee=attempt.trainee)
        _grant_time(records, session.signer, sitting_id, attempt.trainee, extra_minutes, reason)
        Sitting(records, sitting_id, drills, session.signer).note_resumed()


def void_exam(records: Records, session: Session, sitting_id: str, reason: str) -> None:
    words = {"reason": clean_note(reason)}
    with records.transaction():
        trainee = _unfinished(records, sitting_id).trainee
        record(records, session, Act.SITTING_VOIDED, sitting_id, words=words, trainee=trainee)


def _held(records: Records) -> list[str]:
    return list(records.preferences.get(THIS_PC, EXAMS_HELD, []))


def _unfinished(records: Records, sitting_id: str) -> Attempt:
    attempt = find_attempt(records, sitting_id)
    if attempt.is_mock or attempt.outcome is not Outcome.UNFINISHED:
        raise Refused(tr("Only an unfinished real exam can be resumed or voided."))
    return attempt


def _needs_a_grant(records: Records, drills: Drills, trainee: str, *, may_grant: bool) -> bool:
    """Whether an exam now is an extra attempt. Refuses an exam that cannot start at all."""
    if unfinished := why_not_start(records, trainee):
        raise Refused(unfinished)
    too_soon = why_too_soon(records, drills, trainee)
    if too_soon and not may_grant:
        raise Refused(too_soon)
    return bool(too_soon)


def _check_extra_time(minutes: int, reason: str) -> None:
    if not 0 <= minutes <= MOST_EXTRA_MINUTES:
        raise Malformed(
            tr("Extra time must be from 0 to {maximum} minutes.", maximum=MOST_EXTRA_MINUTES)
        )
    if minutes:
        clean_note(reason, "reason for time")


def _grant_time(
    records: Records, signer: Signer, sitting: str, trainee: str, minutes: int, reason: str
) -> None:
    _check_extra_time(minutes, reason)
    if minutes:
        body, words = {"minutes": minutes}, {"reason": clean_note(reason)}
        sign_entry(records, signer, Act.TIME_GRANTED, sitting, body, words=words, trainee=trainee)
