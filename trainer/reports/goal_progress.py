"""How far each trainee has come with each goal."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from trainer.i18n.formats import day_text
from trainer.i18n.prose import listed
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.records.totals import DayTotal, Slots
from trainer.reports.progress import Share, skill_counters
from trainer.site.goals import Goal, goals


class GoalProgress(NamedTuple):
    goal: Goal
    words: str
    shares: dict[Trainee, Share]

    def is_met_by(self, trainee: Trainee) -> bool:
        answered, correct = self.shares[trainee]
        return answered >= self.goal.questions and 100 * correct >= self.goal.percent * answered

    @property
    def met(self) -> int:
        return sum(map(self.is_met_by, self.shares))

    @property
    def whose(self) -> str:
        if self.goal.trainee:
            return listed(each.label for each in self.shares)
        return self.goal.group or "Everyone"

    def state_of(self, trainee: Trainee, today: date) -> str:
        if self.is_met_by(trainee):
            return "Met"
        return "Missed" if today > self.goal.due else "Under way"

    def progress_words(self, trainee: Trainee) -> str:
        share = self.shares[trainee]
        accuracy = f", {share} right" if share.percent is not None else ""
        return f"{share.answered:,} of {self.goal.questions:,}{accuracy}"


def by_person(days: Sequence[DayTotal]) -> defaultdict[str, list[DayTotal]]:
    found = defaultdict(list)
    for day in days:
        found[day.person].append(day)
    return found


def goals_progress(
    wanted: Sequence[Goal],
    trainees: Sequence[Trainee],
    slots: Slots,
    days: Mapping[str, Sequence[DayTotal]],
    drills: Drills,
) -> list[GoalProgress]:
    """Goals that none of these trainees has are left out."""
    found = []
    for goal in wanted:
        chosen = [drills[name] for name in goal.drills if name in drills]
        answered, right = skill_counters(
            slots, [skill.name for drill in chosen for skill in drill.skills]
        )
        first, last, shares = goal.start.isoformat(), goal.due.isoformat(), {}
        for trainee in filter(goal.is_for, trainees):
            counts = slots.unpack(
                sum(each.counts for each in days[trainee.id] if first <= each.day <= last)
            )
            shares[trainee] = Share(sum(answered(counts)), sum(right(counts)))
        titles = (
            "any drill"
            if len(chosen) == len(drills)
            else listed((each.title for each in chosen), "or")
        )
        words = (
            f"{goal.questions:,} questions of {titles} at {goal.percent}%, by {day_text(goal.due)}"
        )
        if shares:
            found.append(GoalProgress(goal, words, shares))
    return found


def current_goals(records: Records, drills: Drills, trainee: Trainee) -> list[GoalProgress]:
    today = records.clock.today()
    own = [goal for goal in goals(records) if goal.is_for(trainee) and goal.due >= today]
    if not own:
        return []
    slots, days = records.totals.read(trainee.id)
    return goals_progress(own, [trainee], slots, by_person(days), drills)
