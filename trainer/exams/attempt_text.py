"""Puts an attempt into words, the same on every screen and page."""

from trainer.blueprints.blueprint import Blueprint
from trainer.blueprints.description import needed_words
from trainer.exams.attempts import Attempt, Outcome, candidate_of
from trainer.i18n.formats import NOTHING, countdown_text, seconds_text
from trainer.i18n.prose import counted
from trainer.records.people import Trainee


def candidate_words(attempt: Attempt, person: Trainee) -> str:
    then = candidate_of(attempt, person).label
    return then if then == person.label else f"{then}, now called {person.label}"


def score_words(attempt: Attempt) -> str:
    return str(attempt.result.overall) if attempt.result else NOTHING


def pace_words(attempt: Attempt) -> str:
    used = f"{countdown_text(attempt.used_ms)} of {countdown_text(attempt.allowed_ms)} used"
    return used if attempt.pace_ms is None else f"{used}, {seconds_text(attempt.pace_ms)} an answer"


def circumstances(attempt: Attempt) -> str:
    notes = {
        "past the limit on tries": attempt.is_past_limit,
        "also went on at another PC, which does not count": attempt.is_forked,
        "date corrected": attempt.is_redated,
        "accept it under Records": attempt.outcome is Outcome.NOT_ACCEPTED,
        "signed off": attempt.certificate,
        "failed the table test": attempt.failed_table_test and not attempt.certificate,
        "awaits sign-off": attempt.awaits_sign_off and not attempt.failed_table_test,
        f"voided: {attempt.void_reason}": attempt.void_reason,
        "time ran out": attempt.result and not attempt.left_ms,
        f"{countdown_text(attempt.left_ms)} left": attempt.outcome is Outcome.UNFINISHED,
        "marked again": attempt.result != attempt.first_result,
        f"{attempt.extra_minutes} min extra": attempt.extra_minutes,
        counted(attempt.interruptions, "interruption"): attempt.interruptions,
        f"{attempt.unanswered} unanswered": attempt.unanswered,
    }
    text = ", ".join(note for note, applies in notes.items() if applies)
    return text[:1].upper() + text[1:]


def terms_words(blueprint: Blueprint, extra_minutes: int = 0) -> str:
    time = counted(blueprint.minutes + extra_minutes, "minute")
    return (
        f"{counted(blueprint.questions, 'question')} in {time}. {needed_words(blueprint)}, "
        f"and at least {blueprint.section_percent}% of each section."
    )
