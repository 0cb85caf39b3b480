"""The progress report for a terminal."""

from drills.registry import DRILLS
from trainer.i18n.formats import duration_text, seconds_text
from trainer.i18n.messages import tr, tr_context
from trainer.questions.model import mistake_titles, skills_by_name
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.reports.class_sheets import SAMPLE
from trainer.reports.overview import overview_of
from trainer.reports.progress import Share, Tally, progress_of
from trainer.reports.scope import Scope
from ui.cli.columns import columns


def _headings() -> tuple[str, ...]:
    return tr("Answered"), tr_context("number of answers", "Correct"), tr("Accuracy")


def class_text(records: Records) -> str:
    lines = overview_of(records, DRILLS, Scope()).lines
    if not lines:
        return tr("There are no trainees in {folder}.", folder=records.folder)
    rows = [
        (line.trainee.label, *line.overall, line.overall, line.standing.label) for line in lines
    ]
    sample = f"{SAMPLE()}\n" if records.actions.are_a_sample() else ""
    return sample + columns([(tr("Trainee"), *_headings(), tr("Status")), *rows], "<>>><")


def trainee_text(records: Records, trainee: Trainee) -> str:
    progress = progress_of(records.answers.of_trainee(trainee.id, secret_too=True))
    overall = progress.overall
    if not overall.answered:
        return tr("{name} has not answered any questions yet.", name=trainee.label)
    days = [
        (day, *_accuracy(each), seconds_text(each.median_ms), duration_text(each.practice_ms))
        for day, each in progress.by_day.items()
    ]
    skills = [
        (
            skill.title,
            *_accuracy(each),
            seconds_text(each.median_ms),
            duration_text(1000 * skill.target_seconds),
        )
        for name, skill in skills_by_name(DRILLS).items()
        if (each := progress.by_skill.get(name))
    ]
    answered, correct, accuracy = _accuracy(overall)
    parts = [
        tr(
            "{name}: {correct} of {answered} correct ({accuracy})",
            name=trainee.label,
            correct=correct,
            answered=answered,
            accuracy=accuracy,
        ),
        columns(
            [(tr("Day"), *_headings(), tr("Typical time"), tr("Practice time")), *days], "<>>>>>"
        ),
        columns(
            [(tr("Skill"), *_headings(), tr("Typical time"), tr("Target time")), *skills], "<>>>>>"
        ),
    ]
    if progress.mistakes:
        titles = mistake_titles(DRILLS)
        mistakes = [(titles.get(code, code), times) for code, times in progress.mistakes]
        parts.append(columns([(tr("Mistake"), tr("Times")), *mistakes], "<>"))
    return "\n\n".join(parts)


def _accuracy(tally: Tally) -> tuple[int, int, str]:
    return tally.answered, tally.correct, str(Share(tally.answered, tally.correct))
