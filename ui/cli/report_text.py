"""The progress report for a terminal."""

from drills.registry import DRILLS
from trainer.questions import mistake_titles, skills_by_name
from trainer.records import Records
from trainer.records.trainees import Trainee
from trainer.reports.progress import Tally, progress_of
from trainer.reports.words import duration_words, percent_words, seconds_words
from ui.cli.columns import columns

_HEADINGS = ("Answered", "Right", "Accuracy")


def class_text(records: Records) -> str:
    trainees, counts = records.trainees.all(), records.answers.counts()
    if not trainees:
        return f"There are no trainees yet in {records.folder}."
    rows = [(each.label, *_accuracy(Tally(*counts.get(each.id, (0, 0))))) for each in trainees]
    return columns([("Trainee", *_HEADINGS), *rows], "<>>>")


def trainee_text(records: Records, trainee: Trainee) -> str:
    progress = progress_of(records.answers.of_trainee(trainee.id))
    overall = progress.overall
    if not overall.answered:
        return f"{trainee.label} has answered no questions yet."
    days = [
        (day, *_accuracy(each), seconds_words(each.median_ms), duration_words(each.practice_ms))
        for day, each in progress.by_day.items()
    ]
    skills = [
        (skill.title, *_accuracy(each), seconds_words(each.median_ms), f"{skill.target_seconds} s")
        for name, skill in skills_by_name(DRILLS).items()
        if (each := progress.by_skill.get(name))
    ]
    parts = [
        f"{trainee.label}: {overall.correct} of {overall.answered} right ({overall.percent}%)",
        columns([("Day", *_HEADINGS, "Median", "Practice"), *days], "<>>>>>"),
        columns([("Skill", *_HEADINGS, "Median", "Target"), *skills], "<>>>>>"),
    ]
    if progress.mistakes:
        titles = mistake_titles(DRILLS)
        mistakes = [(titles.get(code, code), times) for code, times in progress.mistakes]
        parts.append(columns([("Mistake", "Times"), *mistakes], "<>"))
    return "\n\n".join(parts)


def _accuracy(tally: Tally) -> tuple[int, int, str]:
    return tally.answered, tally.correct, percent_words(tally.percent)
