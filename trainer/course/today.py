"""What a trainee sees each day: their course, their week, their speed, and their readiness."""

from collections import defaultdict
from datetime import date, timedelta
from statistics import median_low
from typing import NamedTuple

from trainer.course.history import Histories
from trainer.course.progress import CourseProgress, UnitProgress
from trainer.course.take_home import kept_take_home
from trainer.course.units import Course
from trainer.engine.house import House
from trainer.exams.attempts import Outcome, all_attempts
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import sentences
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.reports.overview import overview_of
from trainer.reports.progress import progress_of
from trainer.reports.readiness import Standing
from trainer.reports.scope import Scope

_ANSWERS_COMPARED = 15
_LEAST_GAIN_MS = 200


class Gain(NamedTuple):
    """A unit's typical time in the trainee's latest answers, and in their first."""

    title: str
    now_ms: int
    at_first_ms: int
    target_ms: int


class Today(NamedTuple):
    progress: CourseProgress
    minutes_by_day: dict[date, int]
    """Every day with an answer."""
    gain: Gain | None
    standing: Standing | None
    """It is None where it cannot be told: at home, and during an exam."""
    readiness: str

    @property
    def minutes(self) -> int:
        return self.minutes_by_day.get(self.progress.today, 0)

    @property
    def week(self) -> list[date]:
        today = self.progress.today
        return [today + timedelta(days=day - today.weekday()) for day in range(7)]


def course_progress(
    records: Records, drills: Drills, default: Course, trainee: Trainee, house: House
) -> CourseProgress:
    history = Histories(records, default, house).of(trainee)
    if taken := kept_take_home(records, trainee, default):
        history = taken.with_home_work(history)
    return CourseProgress(history, drills, house, records.clock.today())


def today_of(
    records: Records, drills: Drills, default: Course, trainee: Trainee, house: House
) -> Today:
    progress = course_progress(records, drills, default, trainee, house)
    days = progress_of(progress.history.answers).by_day.items()
    minutes = {date.fromisoformat(day): each.practice_ms // 60_000 for day, each in days}
    if kept_take_home(records, trainee, default):
        standing, reason = None, tr("Only practice at the casino can show that you are ready.")
    else:
        standing, reason = _readiness(records, drills, trainee, house)
    readiness = sentences(_mastered(progress), reason)
    return Today(progress, minutes, _best_gain(progress), standing, readiness)


def _mastered(progress: CourseProgress) -> str:
    states = progress.learner.offered(progress.house)
    mastered = sum(each.is_mastered for each in states)
    words = tr_plural(
        "You have mastered {mastered} of {count} skill.",
        "You have mastered {mastered} of {count} skills.",
        len(states),
        mastered=mastered,
    )
    return words * bool(mastered)


def _readiness(
    records: Records, drills: Drills, trainee: Trainee, house: House
) -> tuple[Standing | None, str]:
    # The estimate counts an exam's answers, whose marks are secret until it ends.
    attempts = all_attempts(records, trainee.id)
    if any(each.outcome is Outcome.UNFINISHED and not each.is_mock for each in attempts):
        return None, tr("You have an unfinished exam. Ask a supervisor to continue it.")
    [line] = overview_of(records, drills, Scope(house=house.name), trainee).lines
    if line.standing is Standing.CERTIFIED:
        return line.standing, tr("Keep practising, so that you stay fast and accurate.")
    if line.standing is Standing.AWAITING:
        return line.standing, tr("A supervisor must sign off your exam.")
    return line.readiness.standing, line.readiness.advice


def _best_gain(progress: CourseProgress) -> Gain | None:
    times = defaultdict(list)
    unit_of = {state.skill.name: at for at, it in enumerate(progress.units) for state in it.states}
    for row in progress.history.answers:
        if row.shows_speed and not row.aided and row.skill in unit_of:
            times[unit_of[row.skill]].append(row.taken_ms)
    enough = ((at, own) for at, own in times.items() if len(own) >= 2 * _ANSWERS_COMPARED)
    gains = [_gain(progress.units[at], own) for at, own in enough]
    faster = [each for each in gains if each.at_first_ms - each.now_ms >= _LEAST_GAIN_MS]
    return max(faster, key=lambda each: each.at_first_ms - each.now_ms, default=None)


def _gain(unit: UnitProgress, times: list[int]) -> Gain:
    target = 1000 * median_low(state.skill.target_seconds for state in unit.states)
    now, at_first = median_low(times[-_ANSWERS_COMPARED:]), median_low(times[:_ANSWERS_COMPARED])
    return Gain(unit.title, now, at_first, target)
