"""Accuracy and speed, counted from a trainee's answers."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter
from statistics import median_low
from typing import NamedTuple

from trainer.i18n.formats import NOTHING, percent_text
from trainer.i18n.messages import Message
from trainer.questions.model import Drills, skills_by_name
from trainer.records.answers import AnswerRow, Mode
from trainer.records.totals import (
    ANSWERED,
    IDLE_AFTER_MS,
    RIGHT,
    Band,
    Picker,
    Slots,
    skill_counter,
)

FEWEST_FOR_A_PERCENTAGE = 10
# Translators: shown in place of a percentage when there are too few answers.
TOO_FEW = Message("too few")
TARGET_PERCENT = 95
FAIR_PERCENT = 85
RECENT_ANSWERS = 100

_Counted = tuple[int, int | None, int]
"""An answer's mark, its time if that shows speed, and its share of practice time."""


class Share(NamedTuple):
    answered: int = 0
    correct: int = 0

    @property
    def percent(self) -> int | None:
        if self.answered < FEWEST_FOR_A_PERCENTAGE:
            return None
        return 100 * self.correct // self.answered

    def __str__(self) -> str:
        if self.percent is None:
            return TOO_FEW() if self.answered else NOTHING
        return percent_text(self.percent)


class SkillCounters(NamedTuple):
    """Picks some skills' counts of answers, and of right answers, from unpacked totals."""

    answered: Picker
    right: Picker


def skill_counters(
    slots: Slots, skills: Collection[str], bands: Collection[Band] = tuple(Band)
) -> SkillCounters:
    return SkillCounters._make(
        slots.picker(skill_counter(what, band, name) for name in skills for band in bands)
        for what in (ANSWERED, RIGHT)
    )


class Tally(NamedTuple):
    answered: int = 0
    correct: int = 0
    median_ms: int | None = None
    """The median time of right answers that were not interrupted."""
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
    """The latest wrong answers that can be shown again, newest first."""
    shoe_median_ms: int | None
    """The median time of right decisions in a shoe, which the other times leave out."""


def tally(rows: Iterable[AnswerRow]) -> Tally:
    return _tally(list(map(_counted, rows)))


def progress_of(rows: Sequence[AnswerRow]) -> Progress:
    """`rows` are oldest first."""
    counted = list(map(_counted, rows))

    def tallies(column: str, latest: int = 0) -> dict[str, Tally]:
        groups = defaultdict(list)
        for name, each in zip(map(attrgetter(column), rows), counted, strict=True):
            groups[name].append(each)
        return {name: _tally(group[-latest:]) for name, group in sorted(groups.items())}

    in_shoes = [
        row.taken_ms
        for row in rows
        if row.mode == Mode.SHOE and row.correct and not row.interrupted
    ]
    return Progress(
        overall=_tally(counted),
        by_day=tallies("day"),
        by_skill=tallies("skill"),
        recent_by_drill=tallies("drill", RECENT_ANSWERS),
        mistakes=Counter([row.mistake for row in rows if row.mistake]).most_common(),
        misses=[row for row in reversed(rows) if row.id and not row.correct][:RECENT_ANSWERS],
        shoe_median_ms=median_low(in_shoes) if in_shoes else None,
    )


def _counted(row: AnswerRow) -> _Counted:
    practice_ms = 0 if row.interrupted else min(row.spent_ms, IDLE_AFTER_MS)
    return row.correct, row.taken_ms if row.shows_speed else None, practice_ms


def _tally(counted: Sequence[_Counted]) -> Tally:
    if not counted:
        return Tally()
    marks, taken, practice = zip(*counted, strict=True)
    times = [ms for ms in taken if ms is not None]
    return Tally(len(marks), sum(marks), median_low(times) if times else None, sum(practice))


def target_ms(progress: Progress, drills: Drills) -> int | None:
    """The mean of the skills' target times, weighted as the trainee has met them."""
    met = [
        (skill.target_seconds, progress.by_skill[name].answered)
        for name, skill in skills_by_name(drills).items()
        if name in progress.by_skill
    ]
    answered = sum(count for _, count in met)
    return 1000 * sum(seconds * count for seconds, count in met) // answered if met else None
