"""What a supervisor does about a real sitting: start it, resume it, or void it."""

from random import Random, SystemRandom

from trainer.base.errors import Malformed, Refused
from trainer.base.names import clean_note
from trainer.blueprints.blueprint import next_try
from trainer.blueprints.forms import build_form
from trainer.blueprints.notation import write_blueprint
from trainer.exams.attempts import Attempt, Outcome, all_attempts, find_attempt, starts_of
from trainer.exams.chain import broken_seal, standing_links
from trainer.exams.sitting import Sitting
from trainer.i18n.formats import moment_text
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.records.answers import Mode, RunFacts
from trainer.records.preferences import EXAMS_HELD, THIS_PC
from trainer.records.store import new_id
from trainer.site.dates import TIME_ZONE_SLACK, check_today
from trainer.site.entries import Act
from trainer.site.ledger import record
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
        return (
            f"An earlier exam is dated {moment_text(max(starts))}, which is in the future. "
            "Correct its date under Exams."
        )
    return f"{wait.rule}, so the next is due on {moment_text(wait.until.astimezone(now.tzinfo))}."


def why_not_start(records: Records, trainee: str) -> str | None:
    own = (each for each in all_attempts(records, trainee) if not each.is_mock)
    if any(each.outcome is Outcome.UNFINISHED for each in own):
        return "This trainee has an unfinished exam, so resume or void that first."
    return None


def start_exam(
    records: Records,
    session: Session,
    drills: Drills,
    trainee: str,
    *,
    extra_minutes: int = 0,
    another_try: bool = False,
    reason: str = "",
    chance: Random | None = None,
) -> str:
    """Store a whole form, drawn from the system's secure source, and return the sitting's id."""
    site = the_site(records)
    if not site.is_confirmed:
        raise Refused(
            f"Confirm the rules of {site.house.name} first, so that nobody fails on a guess."
        )
    check_today(records)
    blueprint = blueprint_for(records, drills, site.house)
    form = build_form(blueprint, drills, site.house, chance or SystemRandom())
    run = RunFacts(new_id(), records.clock.now(), trainee, Mode.EXAM, site.house, planned=len(form))
    with records.transaction():
        if unfinished := why_not_start(records, trainee):
            raise Refused(unfinished)
        if too_soon := why_too_soon(records, drills, trainee):
            if not another_try:
                raise Refused(too_soon)
            words = {"reason": clean_note(reason, "reason for another try")}
            record(records, session, Act.TRY_GRANTED, run.id, words=words, trainee=trainee)
        records.sittings.add(run, write_blueprint(blueprint), form)
        records.preferences.set(THIS_PC, EXAMS_HELD, [*_held(records), run.id])
        body = {"form": records.sittings.form_digest(run.id)}
        person = records.trainees.get(trainee)
        named = {"name": person.name, "staff_id": person.staff_id}
        record(records, session, Act.SITTING_STARTED, run.id, body, words=named, trainee=trainee)
        _grant_time(records, session, run.id, trainee, extra_minutes, reason)
    return run.id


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
                "This exam began on another PC, or before a restore, so it may have later answers. "
                "Resume it where it began, or void it and grant another try."
            )
        if fault := broken_seal(records, sitting_id):
            raise Refused(f"This exam can only be voided, because {fault}.")
        body = {"links": len(standing_links(records, sitting_id)) + 1}
        record(records, session, Act.SITTING_RESUMED, sitting_id, body, trainee=attempt.trainee)
        _grant_time(records, session, sitting_id, attempt.trainee, extra_minutes, reason)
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
        raise Refused("That is not an unfinished exam.")
    return attempt


def _grant_time(
    records: Records, session: Session, sitting: str, trainee: str, minutes: int, reason: str
) -> None:
    if not 0 <= minutes <= MOST_EXTRA_MINUTES:
        raise Malformed(f"Extra time can be up to {MOST_EXTRA_MINUTES} minutes.")
    if minutes:
        words = {"reason": clean_note(reason, "reason for the extra time")}
        record(
            records,
            session,
            Act.TIME_GRANTED,
            sitting,
            {"minutes": minutes},
            words=words,
            trainee=trainee,
        )
