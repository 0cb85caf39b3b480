"""One trainee's record, for their page and their personnel file."""

from collections.abc import Collection, Sequence
from functools import cache
from statistics import median_low
from typing import NamedTuple

from trainer.exams.certificates import Issued, certificates
from trainer.exams.register import Try, tries
from trainer.questions import Drills
from trainer.records import Records
from trainer.records.answers import AnswerRow
from trainer.records.totals import Band, band_of
from trainer.records.trainees import Trainee
from trainer.reports.overview import Overview, overview_of
from trainer.reports.progress import Progress, grouped, progress_of
from trainer.reports.scope import Scope
from trainer.reports.share import FEWEST_FOR_A_PERCENTAGE
from trainer.reports.trainee_line import TraineeLine
from trainer.site.notes import Note, notes_on

_BORROWED_ANSWERS = 3
_band = cache(band_of)


class LikeForLike(NamedTuple):
    """A day's figures as if its questions had been the trainee's usual mix."""

    percent: int | None
    median_ms: int | None


class Personal(NamedTuple):
    overview: Overview
    """Of this trainee alone."""
    progress: Progress
    like_for_like: dict[str, LikeForLike]
    tries: list[Try]
    certificates: list[Issued]
    notes: list[Note]

    @property
    def line(self) -> TraineeLine:
        return self.overview.lines[0]


def answers_in(
    records: Records, scope: Scope, trainee: str, skills: Collection[str] | None = None
) -> list[AnswerRow]:
    (first, last), versions = scope.days, scope.versions(records)
    return [
        row
        for row in records.answers.of_trainee(trainee, secret_too=True)
        if first <= row.day <= last
        and row.house_version in versions
        and (skills is None or row.skill in skills)
    ]


def personal_of(records: Records, drills: Drills, scope: Scope, trainee: Trainee) -> Personal:
    rows = answers_in(records, scope, trainee.id)
    return Personal(
        overview_of(records, drills, scope._replace(group=None), trainee),
        progress_of(rows),
        like_for_like(rows),
        tries(records, trainee.id),
        certificates(records, trainee.id),
        notes_on(records, trainee.id),
    )


def like_for_like(rows: Sequence[AnswerRow]) -> dict[str, LikeForLike]:
    """Each day is measured against what this trainee usually does on the same kinds of question."""
    usual = _Usual(rows)
    return {day: usual.adjust(own) for day, own in grouped(rows, lambda row: row.day).items()}


def _times(rows: Sequence[AnswerRow]) -> list[int]:
    return [row.taken_ms for row in rows if row.shows_speed]


def _errors(rows: Sequence[AnswerRow]) -> int:
    return len(rows) - sum(row.correct for row in rows)


class _Usual:
    def __init__(self, rows: Sequence[AnswerRow]) -> None:
        self._error = _errors(rows) / len(rows) if rows else 0
        self._ms = median_low(_times(rows) or [0])
        self._kind_of = {row.id: (_band(row.aided, row.difficulty), row.skill) for row in rows}
        self._error_on: dict[tuple[Band, str], float] = {}
        self._ms_on: dict[tuple[Band, str], int] = {}
        for band, in_band in grouped(rows, lambda row: self._kind_of[row.id][0]).items():
            borrowed = _BORROWED_ANSWERS * _errors(in_band) / len(in_band)
            band_ms = median_low(_times(in_band) or [0])
            for skill, own in grouped(in_band, lambda row: row.skill).items():
                kind, times = (Band(band), skill), _times(own)
                self._error_on[kind] = (_errors(own) + borrowed) / (len(own) + _BORROWED_ANSWERS)
                self._ms_on[kind] = median_low(times) if len(times) > _BORROWED_ANSWERS else band_ms

    def adjust(self, day: Sequence[AnswerRow]) -> LikeForLike:
        if len(day) < FEWEST_FOR_A_PERCENTAGE:
            return LikeForLike(None, None)
        expected = sum(self._error_on[self._kind_of[row.id]] for row in day)
        error = self._error * _errors(day) / expected if expected else self._error
        ratios = [
            row.taken_ms / max(self._ms_on[self._kind_of[row.id]], 1)
            for row in day
            if row.shows_speed
        ]
        percent = max(0, int(round(100 - 100 * error, 6)))
        return LikeForLike(percent, round(self._ms * median_low(ratios)) if ratios else None)
