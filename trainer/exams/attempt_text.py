"""Puts an attempt into words, the same on every screen and page."""

from trainer.blueprints.adaptive import AdaptiveRule, Ending
from trainer.blueprints.blueprint import Blueprint
from trainer.blueprints.description import needed_words, rule_words
from trainer.exams.attempts import Attempt, Outcome, candidate_of
from trainer.exams.paper import Paper, PaperLine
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
    return attempt.result.score_text if attempt.result else NOTHING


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
    extra = attempt.extra_time
    is_fixed = not attempt.blueprint.adaptive
    notes = [
        (attempt.is_past_limit, tr("Over the limit on attempts")),
        (attempt.overlaps, tr("At the same time as another exam")),
        (attempt.has_blocks_left, tr("Can be reopened")),
        (attempt.is_forked, tr("Also continued on another PC, which does not count")),
        (attempt.is_redated, tr("Date corrected")),
        (attempt.outcome is Outcome.NOT_ACCEPTED, tr("Accept it on the Backup and sync page")),
        (attempt.certificate, tr("Signed off")),
        (attempt.awaits_sign_off, tr("Waiting for sign-off")),
        (attempt.void_reason, tr("Reason for voiding: {reason}", reason=attempt.void_reason)),
        (is_fixed and attempt.result and not attempt.left_ms, tr("Time limit reached")),
        (
            is_fixed and attempt.outcome is Outcome.UNFINISHED,
            tr("Time left: {time}", time=countdown_text(attempt.left_ms)),
        ),
        (attempt.result != attempt.first_result, tr("Score changed after a dispute")),
        (extra, extra_time_words(attempt.blueprint, extra)),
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


def extra_time_words(blueprint: Blueprint, extra_time: int) -> str:
    if blueprint.adaptive:
        return tr("{percent} extra time", percent=percent_text(extra_time))
    return tr_plural("{count} extra minute", "{count} extra minutes", extra_time)


def terms_words(blueprint: Blueprint, extra_time: int = 0) -> str:
    if rule := blueprint.adaptive:
        time = tr_plural(
            "Each part has its own clock, with {count} second for each question.",
            "Each part has its own clock, with {count} seconds for each question.",
            blueprint.allowed_ms(1, extra_time) // 1000,
        )
        return f"{rule_words(rule)} {time}"
    minutes = blueprint.minutes + extra_time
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


def reason_words(paper: Paper) -> str:
    """Why an adaptive exam ended as it did. Empty for any other exam."""
    result = paper.attempt.result
    if not (result and result.decision):
        return ""
    misses, (ending, _, repeated) = result.overall.asked - result.overall.correct, result.decision
    if repeated:
        return tr(
            "The same mistake came back. Question {number} was wrong, and so were later questions "
            "like it. The skill is “{skill}”.",
            number=repeated,
            skill=paper.lines[repeated - 1].mark.question.skill_title,
        )
    if ending is Ending.PASSED and not misses:
        return tr("Every answer was correct, so no more questions were needed.")
    return {
        Ending.PASSED: tr_plural(
            "There was {count} wrong answer, and all the extra questions are finished.",
            "There were {count} wrong answers, and all the extra questions are finished.",
            misses,
        ),
        Ending.TOO_MANY_MISSES: tr(
            "There were too many wrong answers: {number}. The maximum is {maximum}.",
            number=misses,
            maximum=(paper.attempt.blueprint.adaptive or AdaptiveRule()).fails_at - 1,
        ),
        Ending.GAVE_UP: tr("The trainee gave up before the end."),
        Ending.BLOCKS_LEFT: tr(
            "A dispute has changed the score, and there are more questions to answer. "
            "A supervisor can reopen the exam."
        ),
    }[ending]


def skill_words(line: PaperLine) -> str:
    title = line.mark.question.skill_title
    if line.follows_up:
        return tr("{skill} (like question {number})", skill=title, number=line.follows_up)
    return title
