"""How far each trainee has come with each goal."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from trainer.i18n.formats import (
    day_text,
    number_text,
    or_list,
    percent_text,
)
from trainer.i18n.messages import tr, tr_context, tr_plural
from trainer.questions.model import Drills
from trainer.records.people import Trainee
from trainer.records.totals import DayTotal, Slots
from trainer.reports.progress import Share, skill_counters
from trainer.site.goals import Goal


class GoalProgress(NamedTuple):
    goal: Goal
    words: str
    shares: dict[Trainee, Share]

    def is_met_by(self, trainee: Trainee) -> bool:
        return self.goal.is_met_by(*self.shares[trainee])

    @property
    def met(self) -> int:
        return sum(map(self.is_met_by, self.shares))

    def state_of(self, trainee: Trainee, today: date) -> str:
        if self.is_met_by(trainee):
            return tr_context("goal", "Reached")
        return tr_context("goal", "Not reached") if today > self.goal.due else tr("In progress")


def goal_progress_text(goal: Goal, share: Share) -> str:
    done, total = number_text(share.answered), number_text(goal.questions)
    if share.percent is None:
        return tr("{done} of {total} answered", done=done, total=total)
    return tr(
        "{done} of {total} answered, {percent} correct", done=done, total=total, percent=share
    )


def goal_text(goal: Goal, drills: Drills) -> str:
    titles = [drills[name].title for name in goal.drills if name in drills]
    percent, day = percent_text(goal.percent), day_text(goal.due)
    if len(titles) == len(drills):
        return tr_plural(
            "{count} question by {day}, with {percent} correct, in any drill",
            "{count} questions by {day}, with {percent} correct, in any drill",
            goal.questions,
            day=day,
            percent=percent,
        )
    return tr_plural(
        "{count} question by {day}, with {percent} correct ({drills})",
        "{count} questions by {day}, with {percent} correct ({drills})",
        goal.questions,
        day=day,
        percent=percent,
        drills=or_list(titles),
    )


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
        if shares:
            found.append(GoalProgress(goal, goal_text(goal, drills), shares))
    return found
