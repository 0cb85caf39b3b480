"""How far a trainee is in each unit and goal, and whether they are ahead or behind."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from trainer.coach.learner import Learner
from trainer.coach.skill_state import SkillState
from trainer.course.history import Histories, History
from trainer.course.units import Course, Unit, UnitKind
from trainer.engine.house import House
from trainer.i18n.formats import number_text
from trainer.i18n.messages import ContextMessage, Labelled, Message, tr, tr_plural
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.reports.goal_progress import goal_progress_text, goal_text
from trainer.reports.progress import Share, tally
from trainer.site.goals import Goal

_ALMOST = 0.95


class Schedule(Labelled):
    """The most urgent first."""

    BEHIND = ContextMessage("Behind", "in a course")
    ON_TIME = ContextMessage("On schedule", "in a course")
    AHEAD = ContextMessage("Ahead", "in a course")
    NO_DATES = Message("No due dates")
    FINISHED = ContextMessage("Finished", "in a course")


class UnitProgress(NamedTuple):
    """A goal is a unit that one person or group was given by itself."""

    unit: Unit | Goal
    title: str
    share: float
    words: str
    states: Sequence[SkillState] = ()
    """The skills that it asks for."""

    @property
    def is_done(self) -> bool:
        return self.share >= 1

    def is_late(self, today: date) -> bool:
        return not self.is_done and self.unit.due is not None and self.unit.due < today


class CourseProgress:
    def __init__(self, history: History, drills: Drills, house: House, today: date) -> None:
        self.history, self.house, self.today = history, house, today
        self.learner = Learner(drills, history.answers)
        self._since = history.course.start.isoformat() if history.course.start else ""
        self.units = list(filter(None, map(self._of_unit, history.course.units)))
        # A goal that is past its date can no longer be reached, so only the reports show it.
        self.goals = [self._of_goal(each) for each in history.goals if each.due >= today]

    @property
    def all(self) -> list[UnitProgress]:
        return [*self.goals, *self.units]

    @property
    def open_units(self) -> list[UnitProgress]:
        return [each for each in self.units if not each.is_done]

    @property
    def late(self) -> list[UnitProgress]:
        return [each for each in self.units if each.is_late(self.today)]

    @property
    def schedule(self) -> Schedule:
        """Someone is ahead once they have finished everything that is due next."""
        if all(each.is_done for each in self.all):
            return Schedule.FINISHED
        if self.late:
            return Schedule.BEHIND
        coming = [due for each in self.all if (due := each.unit.due) and due >= self.today]
        if not coming:
            return Schedule.NO_DATES
        is_ahead = all(each.is_done for each in self.all if each.unit.due == min(coming))
        return Schedule.AHEAD if is_ahead else Schedule.ON_TIME

    def _of_unit(self, unit: Unit) -> UnitProgress | None:
        if unit.subject:
            states = self.learner.offered(self.house, unit.subject.skills)
            return _of_skills(unit, states) if states else None
        done = min(self._count(unit.kind), unit.amount)
        words = tr("{done} of {total}", done=number_text(done), total=number_text(unit.amount))
        return UnitProgress(unit, unit.title, done / unit.amount, words * unit.kind.has_amount)

    def _count(self, kind: UnitKind) -> int:
        history, since = self.history, self._since
        if kind is UnitKind.MOCK:
            return sum(day >= since for day in history.passes)
        if kind is UnitKind.MINUTES:
            return tally(row for row in history.answers if row.day >= since).practice_ms // 60_000
        shoes = [shoe for shoe in history.shoes if shoe.day >= since]
        return sum(kind is UnitKind.SHOES or shoe.has_totals for shoe in shoes)

    def _of_goal(self, goal: Goal) -> UnitProgress:
        first, last, drills = goal.start.isoformat(), goal.due.isoformat(), self.learner.drills
        rows = self.history.answers
        marks = [it.correct for it in rows if first <= it.day <= last and it.drill in goal.drills]
        so_far = Share(len(marks), sum(marks))
        share = 1 if goal.is_met_by(*so_far) else min(so_far.answered / goal.questions, _ALMOST)
        skills = [it.name for name in goal.drills if name in drills for it in drills[name].skills]
        states = self.learner.offered(self.house, skills) if skills else []
        words = goal_progress_text(goal, so_far)
        return UnitProgress(goal, goal_text(goal, drills), share, words, states)


def _of_skills(unit: Unit, states: Sequence[SkillState]) -> UnitProgress:
    mastered = sum(state.first_mastered is not None for state in states)
    words = tr_plural(
        "{mastered} of {count} skill",
        "{mastered} of {count} skills",
        len(states),
        mastered=mastered,
    )
    share = sum(state.share_done for state in states) / len(states)
    return UnitProgress(unit, unit.title, share, words, states)


class CourseLine(NamedTuple):
    """What a supervisor sees of one trainee."""

    trainee: Trainee
    schedule: Schedule
    done: int
    units: int
    current: UnitProgress | None
    goals: Sequence[UnitProgress]


def course_lines(
    records: Records, drills: Drills, default: Course, house: House
) -> list[CourseLine]:
    """Everyone who has a course or a goal. Those who are behind come first."""
    histories, lines = Histories(records, default, house), []
    for trainee in filter(histories.has_a_plan, records.trainees.active()):
        progress = CourseProgress(histories.of(trainee), drills, house, records.clock.today())
        if not (progress.history.course.id or progress.goals):
            continue
        left, units = progress.open_units, len(progress.units)
        current = left[0] if left else None
        lines.append(
            CourseLine(
                trainee, progress.schedule, units - len(left), units, current, progress.goals
            )
        )
    return sorted(lines, key=lambda line: list(Schedule).index(line.schedule))
