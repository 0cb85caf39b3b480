"""The progress report for a terminal."""

from drills.registry import DRILLS
from trainer.i18n.formats import duration_text, seconds_text
from trainer.questions.model import mistake_titles, skills_by_name
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.reports.class_sheets import SAMPLE
from trainer.reports.overview import overview_of
from trainer.reports.progress import Share, Tally, progress_of
from trainer.reports.scope import Scope
from ui.cli.columns import columns

_HEADINGS = ("Answered", "Right", "Accuracy")


def class_text(records: Records) -> str:
    lines = overview_of(records, DRILLS, Scope()).lines
    if not lines:
        return f"There are no trainees yet in {records.folder}."
    rows = [(line.trainee.label, *line.overall, line.overall, line.standing) for line in lines]
    sample = f"{SAMPLE}\n" if records.actions.are_a_sample() else ""
    return sample + columns([("Trainee", *_HEADINGS, "Standing"), *rows], "<>>><")


def trainee_text(records: Records, trainee: Trainee) -> str:
    progress = progress_of(records.answers.of_trainee(trainee.id, secret_too=True))
    overall = progress.overall
    if not overall.answered:
        return f"{trainee.label} has answered no questions yet."
    days = [
        (day, *_accuracy(each), seconds_text(each.median_ms), duration_text(each.practice_ms))
        for day, each in progress.by_day.items()
    ]
    skills = [
        (skill.title, *_accuracy(each), seconds_text(each.median_ms), f"{skill.target_seconds} s")
        for name, skill in skills_by_name(DRILLS).items()
        if (each := progress.by_skill.get(name))
    ]
    answered, correct, accuracy = _accuracy(overall)
    parts = [
        f"{trainee.label}: {correct} of {answered} right ({accuracy})",
        columns([("Day", *_HEADINGS, "Median", "Practice"), *days], "<>>>>>"),
        columns([("Skill", *_HEADINGS, "Median", "Target"), *skills], "<>>>>>"),
    ]
    if progress.mistakes:
        titles = mistake_titles(DRILLS)
        mistakes = [(titles.get(code, code), times) for code, times in progress.mistakes]
        parts.append(columns([("Mistake", "Times"), *mistakes], "<>"))
    return "\n\n".join(parts)


def _accuracy(tally: Tally) -> tuple[int, int, str]:
    return tally.answered, tally.correct, str(Share(tally.answered, tally.correct))
