"""What Continue does next."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.coach.choosing import OTHERS_BEFORE_A_RETRY, why
from trainer.coach.skill_state import SkillState
from trainer.course.progress import CourseProgress, UnitProgress
from trainer.course.units import Unit, UnitKind
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import sentences
from trainer.records.answers import Mode
from trainer.reports.progress import tally
from trainer.site.goals import Goal, goal_drills

_QUESTIONS_FOR_A_REVIEW = 5
_USUAL_MS = 15_000


class Task(NamedTuple):
    unit: UnitProgress | None
    """It is None once the course is finished."""
    kind: UnitKind
    """Questions, a shoe or a practice exam. It may differ from the unit's own kind."""
    words: str
    skills: frozenset[str] = frozenset()
    to_master: frozenset[str] = frozenset()
    """The run ends early once these skills are mastered."""

    @property
    def title(self) -> str:
        return self.unit.title if self.unit else tr("Keep your skills fresh")


def next_task(progress: CourseProgress, questions: int) -> Task:
    """`questions` is the length of a run."""
    unit = _next_unit(progress)
    started = [each for each in progress.learner.offered(progress.house) if each.answered]
    if unit is None:
        words = why(progress.learner, started, progress.today) if started else ""
        return _questions(progress, None, started, questions, words)
    if _is_passed_at_home(progress, unit):
        words = tr("You passed at home. To finish this unit, pass a practice exam at the casino.")
        return _questions(progress, unit, started, questions, words)
    return task_in(progress, unit, questions)


def task_in(progress: CourseProgress, unit: UnitProgress, questions: int) -> Task:
    learner, asked = progress.learner, unit.unit
    started = [each for each in learner.offered(progress.house) if each.answered]
    if not isinstance(asked, Unit):
        if unit.states:
            return _questions(progress, unit, unit.states, questions)
        return Task(unit, UnitKind.SHOES, tr("Deal whole rounds until the shoe ends."))
    if asked.kind is UnitKind.SKILLS:
        return _learning(progress, unit, started, questions)
    if asked.kind is UnitKind.MINUTES:
        in_course = [state for each in progress.units for state in each.states]
        return _questions(progress, unit, in_course, questions)
    if asked.kind is not UnitKind.MOCK:
        return Task(unit, asked.kind, tr("Deal whole rounds until the shoe ends."))
    missed = [each for each in started if each.was_missed]
    if missed and not unit.is_done and learner.recent[-1].mode in (Mode.MOCK, Mode.EXAM):
        words = tr("First practise the skills that you missed in the exam.")
        return _questions(progress, unit, missed, questions, words)
    return Task(unit, UnitKind.MOCK, tr("It is like the real exam, but it gives no certificate."))


def _next_unit(progress: CourseProgress) -> UnitProgress | None:
    """A unit that the placement test vouched for waits. A goal that is due sooner comes first."""
    left = _in_order_of_work(progress)
    skills_left = [each for each in left if each.states]
    unit = left[0] if left else None
    if unit and unit.states and not unit.is_late(progress.today):
        unit = next((it for it in skills_left if not all(s.is_known for s in it.states)), unit)
    for goal in (each for each in progress.goals if not each.is_done and _can_work(progress, each)):
        due = unit and unit.unit.due
        is_sooner = not due or (goal.unit.due is not None and goal.unit.due <= due)
        counts_anyway = unit and unit.states and set(unit.states) <= set(goal.states)
        if is_sooner and not counts_anyway:
            return goal
    return unit


def _in_order_of_work(progress: CourseProgress) -> list[UnitProgress]:
    """The open units. Those on which Continue would waste the trainee's time come last."""
    start = progress.history.course.start
    is_early = start is not None and progress.today < start

    def waits(each: UnitProgress) -> int:
        if _is_passed_at_home(progress, each):
            return 2
        # Minutes add up in the other units. Before the start date, only skills count.
        return _kind(each) is UnitKind.MINUTES or (is_early and not each.states)

    left = progress.open_units
    # An exam that follows some minutes of practice still waits for them.
    return sorted(left, key=lambda each: waits(each) or _follows_minutes(left, each))


def _follows_minutes(left: Sequence[UnitProgress], unit: UnitProgress) -> bool:
    earlier = left[: left.index(unit)]
    return _kind(unit) is UnitKind.MOCK and UnitKind.MINUTES in map(_kind, earlier)


def _kind(each: UnitProgress) -> UnitKind | None:
    return each.unit.kind if isinstance(each.unit, Unit) else None


def _is_passed_at_home(progress: CourseProgress, unit: UnitProgress) -> bool:
    return _kind(unit) is UnitKind.MOCK and progress.history.has_passed_at_home


def _can_work(progress: CourseProgress, goal: UnitProgress) -> bool:
    """The trainee may have chosen a house that has none of the goal's drills."""
    offered = {each.name for each in goal_drills(progress.learner.drills, progress.house)}
    return isinstance(goal.unit, Goal) and not offered.isdisjoint(goal.unit.drills)


def _learning(
    progress: CourseProgress, unit: UnitProgress, started: Sequence[SkillState], questions: int
) -> Task:
    due = [
        each
        for each in started
        if each not in unit.states
        and each.first_mastered
        and (each.due is None or each.due <= progress.today)
    ]
    due.sort(key=lambda each: (each.is_mastered, each.last_number))
    reviews = due[: questions // _QUESTIONS_FOR_A_REVIEW]
    words = tr_plural(
        "You also repeat {count} earlier skill.",
        "You also repeat {count} earlier skills.",
        len(reviews),
    )
    left = [each for each in unit.states if not each.first_mastered]
    # A few others stay in, so that a missed skill does not come back at once.
    others = sorted(set(unit.states) - set(left), key=lambda each: each.last_number)
    own = [*left, *others][: max(len(left), OTHERS_BEFORE_A_RETRY + 1)] if left else unit.states
    task = _questions(progress, unit, [*own, *reviews], questions, words * bool(reviews))
    return task._replace(to_master=frozenset(each.skill.name for each in left))


def _questions(
    progress: CourseProgress,
    unit: UnitProgress | None,
    states: Sequence[SkillState],
    questions: int,
    more: str = "",
) -> Task:
    recent = tally(progress.learner.recent)
    each_ms = (
        recent.practice_ms // recent.answered if recent.answered >= questions / 2 else _USUAL_MS
    )
    length = tr_plural(
        "{questions} questions, in about {count} minute.",
        "{questions} questions, in about {count} minutes.",
        max(round(questions * each_ms / 60_000), 1),
        questions=questions,
    )
    skills = frozenset(each.skill.name for each in states)
    return Task(unit, UnitKind.SKILLS, sentences(length, more), skills)
