"""The progress report as JSON values."""

from collections import defaultdict

from trainer.base.errors import Refused
from trainer.blueprints.result import Result
from trainer.engine.notation import Json
from trainer.exams.attempts import Attempt, all_attempts
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted
from trainer.records import Records
from trainer.reports.progress import Tally, progress_of


def write_report(records: Records | None, name_or_staff_id: str | None = None) -> Json:
    """Report on every trainee in brief, or on one in full."""
    if records is None:
        if name_or_staff_id is None:
            return {"trainees": []}
        raise Refused(tr("There is no trainee {name}.", name=quoted(name_or_staff_id)))
    one = None if name_or_staff_id is None else records.trainees.named(name_or_staff_id)
    counts = records.answers.counts()
    exams = defaultdict(list)
    for attempt in all_attempts(records, one.id if one else None):
        if attempt.result:
            exams[attempt.trainee].append(_write_exam(attempt, attempt.result))
    entries: list[Json] = []
    for trainee in [one] if one else records.trainees.all():
        answered, correct = counts.get(trainee.id, (0, 0))
        entries.append(
            {
                "name": trainee.name,
                "staff_id": trainee.staff_id,
                "answered": answered,
                "correct": correct,
                "exams": exams[trainee.id],
            }
        )
    if one:
        progress = progress_of(records.answers.of_trainee(one.id))
        entries[0] |= {
            "days": [{"day": day, **_write_tally(each)} for day, each in progress.by_day.items()],
            "skills": [
                {"skill": name, **_write_tally(each)} for name, each in progress.by_skill.items()
            ],
            "mistakes": [{"mistake": code, "times": times} for code, times in progress.mistakes],
        }
    return {"trainees": entries}


def _write_tally(tally: Tally) -> Json:
    return {
        "answered": tally.answered,
        "correct": tally.correct,
        "median_ms": tally.median_ms,
        "practice_ms": tally.practice_ms,
    }


def _write_exam(attempt: Attempt, result: Result) -> Json:
    return {
        "mock": attempt.is_mock,
        "correct": result.overall.correct,
        "asked": result.overall.asked,
        "passed": result.passed,
        "needed": result.overall.needed,
        "started": attempt.started.isoformat(timespec="seconds"),
    }
