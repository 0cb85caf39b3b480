"""Puts an attempt into words, the same on every screen and page."""

from trainer.blueprints.blueprint import Blueprint
from trainer.blueprints.description import needed_words
from trainer.exams.attempts import Attempt, Outcome, candidate_of
from trainer.i18n.formats import NOTHING, countdown_text, percent_text, seconds_text
from trainer.i18n.messages import tr, tr_plural
from trainer.records.people import Trainee


def candidate_words(attempt: Attempt, person: Trainee) -> str:
    then = candidate_of(attempt, person).label
    return (
        then
        if then == person.label
        else tr("{old_name} (now {new_name})", old_name=then, new_name=person.label)
    )


def score_words(attempt: Attempt) -> str:
    return str(attempt.result.overall) if attempt.result else NOTHING


def pace_words(attempt: Attempt) -> str:
    used = tr(
        "Time used: {used} of {allowed}.",
        used=countdown_text(attempt.used_ms),
        allowed=countdown_text(attempt.allowed_ms),
    )
    if attempt.pace_ms is None:
        return used
    pace = tr("Average per answer: {time}.", time=seconds_text(attempt.pace_ms))
    return f"{used} {pace}"


def circumstances(attempt: Attempt) -> str:
    """Whatever is unusual about the attempt, as short notes."""
    failed_test, extra = attempt.failed_table_test, attempt.extra_minutes
    notes = [
        (attempt.is_past_limit, tr("Over the limit on attempts")),
        (attempt.is_forked, tr("Also continued on another PC, which does not count")),
        (attempt.is_redated, tr("Date corrected")),
        (attempt.outcome is Outcome.NOT_ACCEPTED, tr("Accept it on the Backup and sync page")),
        (attempt.certificate, tr("Signed off")),
        (failed_test and not attempt.certificate, tr("Table test failed")),
        (attempt.awaits_sign_off and not failed_test, tr("Waiting for sign-off")),
        (attempt.void_reason, tr("Reason for voiding: {reason}", reason=attempt.void_reason)),
        (attempt.result and not attempt.left_ms, tr("Time limit reached")),
        (
            attempt.outcome is Outcome.UNFINISHED,
            tr("Time left: {time}", time=countdown_text(attempt.left_ms)),
        ),
        (attempt.result != attempt.first_result, tr("Score changed after a dispute")),
        (extra, tr_plural("{count} extra minute", "{count} extra minutes", extra)),
        (
            attempt.interruptions,
            tr_plural("{count} interruption", "{count} interruptions", attempt.interruptions),
        ),
        (
            attempt.unanswered,
            tr_plural(
                "{count} question not answered",
                "{count} questions not answered",
                attempt.unanswered,
            ),
        ),
    ]
    return " · ".join(note for applies, note in notes if applies)


def terms_words(blueprint: Blueprint, extra_minutes: int = 0) -> str:
    minutes = blueprint.minutes + extra_minutes
    sentences = (
        tr_plural(
            "The exam has {count} question.", "The exam has {count} questions.", blueprint.questions
        ),
        tr_plural(
            "The time limit is {count} minute.", "The time limit is {count} minutes.", minutes
        ),
        needed_words(blueprint),
        tr(
            "Each section also needs a score of at least {percent}.",
            percent=percent_text(blueprint.section_percent),
        ),
    )
    return " ".join(sentences)
