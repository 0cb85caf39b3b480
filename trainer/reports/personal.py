"""One trainee's record, for their page and their personnel file."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from operator import itemgetter
from statistics import median_low
from typing import NamedTuple

from trainer.exams.attempts import Attempt, all_attempts
from trainer.exams.certificates import Issued, certificates
from trainer.exams.secrecy import live_exams
from trainer.exams.table_tests import TableTest, table_tests
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.records.answers import AnswerRow
from trainer.records.people import Trainee
from trainer.records.totals import Band, band_of
from trainer.reports.overview import Overview, overview_of
from trainer.reports.progress import FEWEST_FOR_A_PERCENTAGE, Progress, progress_of
from trainer.reports.scope import Scope
from trainer.reports.trainee_line import TraineeLine
from trainer.site.notes import Note, notes_on

_BORROWED_ANSWERS = 3
_band = cache(band_of)

_Answer = tuple[str, int, int | None]
"""Its day, whether it was wrong, and its time if that shows speed."""
_IS_WRONG = itemgetter(1)


class LikeForLike(NamedTuple):
    """A day's figures as if its questions had been the trainee's usual mix."""

    percent: int | None
    median_ms: int | None


class Personal(NamedTuple):
    overview: Overview
    """The overview of this trainee alone."""
    progress: Progress
    like_for_like: dict[str, LikeForLike]
    attempts: list[Attempt]
    certificates: list[Issued]
    notes: list[Note]
    table_tests: list[TableTest]

    @property
    def line(self) -> TraineeLine:
        return self.overview.lines[0]


def answers_in(
    records: Records, scope: Scope, trainee: str, skills: Collection[str] | None = None
) -> list[AnswerRow]:
    """Return the trainee's answers for review, except those of an exam that may be going on."""
    (first, last), versions, live = scope.days, scope.versions(records), live_exams(records)
    return [
        row
        for row in records.answers.of_trainee(trainee, secret_too=True)
        if first <= row.day <= last
        and row.house_version in versions
        and row.run not in live
        and (skills is None or row.skill in skills)
    ]


def personal_of(records: Records, drills: Drills, scope: Scope, trainee: Trainee) -> Personal:
    rows = answers_in(records, scope, trainee.id)
    return Personal(
        overview_of(records, drills, scope._replace(group=None), trainee),
        progress_of(rows),
        like_for_like(rows),
        all_attempts(records, trainee.id),
        certificates(records, trainee.id),
        notes_on(records, trainee.id),
        table_tests(records, trainee.id),
    )


def like_for_like(rows: Sequence[AnswerRow]) -> dict[str, LikeForLike]:
    """Each day is measured against what this trainee usually does on the same kinds of question."""
    kinds: defaultdict[tuple[Band, str], list[_Answer]] = defaultdict(list)
    for row in rows:
        answer = row.day, 1 - row.correct, row.taken_ms if row.shows_speed else None
        kinds[_band(row.aided, row.difficulty), row.skill].append(answer)
    bands = {
        band: _usual([each for kind, own in kinds.items() if kind[0] is band for each in own])
        for band in Band
    }
    days: defaultdict[str, _Day] = defaultdict(_Day)
    for (band, _), own in kinds.items():
        borrowed, times = _BORROWED_ANSWERS * bands[band].error, _times(own)
        error = (sum(map(_IS_WRONG, own)) + borrowed) / (len(own) + _BORROWED_ANSWERS)
        usual_ms = max(median_low(times) if len(times) > _BORROWED_ANSWERS else bands[band].ms, 1)
        for day, is_wrong, ms in own:
            found = days[day]
            found.answered += 1
            found.errors += is_wrong
            found.expected_errors += error
            if ms is not None:
                found.paces.append(ms / usual_ms)
    overall = _usual([each for own in kinds.values() for each in own])
    return {day: found.adjusted(overall) for day, found in sorted(days.items())}


class _Usual(NamedTuple):
    error: float
    ms: int


def _usual(answers: Sequence[_Answer]) -> _Usual:
    errors = sum(map(_IS_WRONG, answers))
    return _Usual(errors / max(len(answers), 1), median_low(_times(answers) or [0]))


def _times(answers: Sequence[_Answer]) -> list[int]:
    return [ms for _, _, ms in answers if ms is not None]


class _Day:
    def __init__(self) -> None:
        self.answered = self.errors = 0
        self.expected_errors = 0.0
        self.paces: list[float] = []

    def adjusted(self, usual: _Usual) -> LikeForLike:
        if self.answered < FEWEST_FOR_A_PERCENTAGE:
            return LikeForLike(None, None)
        error = usual.error * (self.errors / self.expected_errors if self.expected_errors else 1)
        percent = max(0, int(round(100 - 100 * error, 6)))
        return LikeForLike(
            percent, round(usual.ms * median_low(self.paces)) if self.paces else None
        )
