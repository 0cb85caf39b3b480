"""One trainee's accuracy and speed."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from statistics import median_low
from typing import NamedTuple

from trainer.questions import Drills, skills_by_name
from trainer.records.answers import AnswerRow, Mode
from trainer.records.totals import IDLE_AFTER_MS

TARGET_PERCENT = 95
FAIR_PERCENT = 85
RECENT_ANSWERS = 100


class Tally(NamedTuple):
    answered: int = 0
    correct: int = 0
    median_ms: int | None = None
    """Over right answers that were not interrupted."""
    practice_ms: int = 0

    @property
    def percent(self) -> int | None:
        """Rounded down, so that 100% means no mistake."""
        return 100 * self.correct // self.answered if self.answered else None


class Progress(NamedTuple):
    overall: Tally
    by_day: dict[str, Tally]
    by_skill: dict[str, Tally]
    recent_by_drill: dict[str, Tally]
    mistakes: list[tuple[str, int]]
    """Each named mistake's code and count, commonest first."""
    misses: list[AnswerRow]
    """The most recent, newest first."""
    shoe_median_ms: int | None
    """Of right decisions in a shoe, which the other times leave out."""


def tally(rows: Sequence[AnswerRow]) -> Tally:
    times = [row.taken_ms for row in rows if row.shows_speed]
    return Tally(
        answered=len(rows),
        correct=sum(row.correct for row in rows),
        median_ms=median_low(times) if times else None,
        practice_ms=sum(min(row.spent_ms, IDLE_AFTER_MS) for row in rows if not row.interrupted),
    )


def progress_of(rows: Sequence[AnswerRow]) -> Progress:
    """`rows` are oldest first."""
    by_drill = grouped(rows, lambda row: row.drill)
    in_shoes = [
        row.taken_ms
        for row in rows
        if row.mode == Mode.SHOE and row.correct and not row.interrupted
    ]
    return Progress(
        overall=tally(rows),
        by_day={day: tally(group) for day, group in grouped(rows, lambda row: row.day).items()},
        by_skill={
            name: tally(group) for name, group in grouped(rows, lambda row: row.skill).items()
        },
        recent_by_drill={name: tally(group[-RECENT_ANSWERS:]) for name, group in by_drill.items()},
        mistakes=Counter(row.mistake for row in rows if row.mistake).most_common(),
        misses=[row for row in reversed(rows) if not row.correct][:RECENT_ANSWERS],
        shoe_median_ms=median_low(in_shoes) if in_shoes else None,
    )


def target_ms(progress: Progress, drills: Drills) -> int | None:
    """The mean of the skills' target times, weighted as the trainee has met them."""
    met = [
        (skill.target_seconds, progress.by_skill[name].answered)
        for name, skill in skills_by_name(drills).items()
        if name in progress.by_skill
    ]
    answered = sum(count for _, count in met)
    return 1000 * sum(seconds * count for seconds, count in met) // answered if met else None


def grouped(
    rows: Sequence[AnswerRow], key: Callable[[AnswerRow], str]
) -> dict[str, list[AnswerRow]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return dict(sorted(groups.items()))
