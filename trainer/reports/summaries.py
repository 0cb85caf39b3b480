"""What each person's days add up to. An idle app stores it for the overview's usual period.

The records drop a stored summary when the person's answers or profiles change. Everything else
that it depends on is in its basis. A report works out any summary that it cannot find.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from trainer.blueprints.notation import write_blueprint
from trainer.engine.house import House
from trainer.questions.model import Drills, skills_by_name
from trainer.records import Records, totals
from trainer.records.copies import CancelCheck
from trainer.records.people import Trainee
from trainer.records.store import compact
from trainer.records.totals import DayTotal, Slots, StoredSummary
from trainer.reports.goal_progress import by_person, goals_progress
from trainer.reports.readiness import FEWEST_ANSWERS, Estimate, Estimator
from trainer.reports.scope import Scope, usual_scope
from trainer.site.blueprints import outline_for
from trainer.site.goals import goals
from trainer.site.settings import find_site

_METHOD = 2
"""Raise it when a summary is worked out or stored differently."""
_PEOPLE_IN_A_BATCH = 50


class Summary(NamedTuple):
    counts: int
    """Packed. This, `days` and `money` cover the scope. The rest do not depend on its dates."""
    estimate: Estimate
    days: str
    """Each day's answers and right answers, packed. It stays as JSON until a report needs it."""
    money: dict[str, Sequence[int]]
    """For each house version: the days practised, and the cents settled, overpaid and underpaid."""
    goals: dict[str, Sequence[int]]
    """For each goal's id, the answers and right answers that count."""
    last_day: str | None
    is_new: bool

    def stored(self, basis: str) -> StoredSummary:
        return StoredSummary(basis, self.counts, compact(self[1:]))

    @staticmethod
    def read(stored: StoredSummary) -> "Summary":
        estimate, *rest = json.loads(stored.figures)
        return Summary(stored.counts, Estimate(*estimate), *rest)


class Summariser:
    def __init__(self, records: Records, drills: Drills, scope: Scope, house: House) -> None:
        """Readiness is for the exam in `house`."""
        self._records, self._drills, self._house = records, drills, house
        self._today, self._period = records.clock.today(), scope.days
        self._versions = scope.versions(records)
        self._exam_versions = Scope(house=house.name).versions(records)
        self.blueprint, self.goals = outline_for(records, drills, house), goals(records)
        inputs = [
            _METHOD,
            self._today.isoformat(),
            self._period,
            sorted(self._versions),
            sorted(self._exam_versions),
            write_blueprint(self.blueprint),
            list(skills_by_name(drills)),
        ]
        self._digest = hashlib.sha256(compact(inputs).encode()).hexdigest()
        self._with_own_goals = {goal.trainee for goal in self.goals}
        self._bases: dict[tuple[str | None, str | None], str] = {}

    def summaries(self, people: Sequence[Trainee]) -> dict[str, Summary]:
        found = {id_: Summary.read(each) for id_, each in self._stored(people).items()}
        return found | self._work_out([each for each in people if each.id not in found])

    def store(self, people: Sequence[Trainee], check_cancelled: CancelCheck) -> None:
        stored = self._stored(people)
        lacking = [each for each in people if each.id not in stored]
        for start in range(0, len(lacking), _PEOPLE_IN_A_BATCH):
            check_cancelled()
            batch = lacking[start : start + _PEOPLE_IN_A_BATCH]
            self._records.totals.keep_summaries(partial(self._to_store, batch))

    def _to_store(self, people: Sequence[Trainee]) -> dict[str, StoredSummary]:
        found = self._work_out(people)
        return {each.id: found[each.id].stored(self._basis(each)) for each in people}

    def _basis(self, person: Trainee) -> str:
        key = person.group, person.id if person.id in self._with_own_goals else None
        if key not in self._bases:
            own = (f"{it.id} {it.drills} {it.due}" for it in self.goals if it.is_for(person))
            self._bases[key] = " ".join([self._digest, *own])
        return self._bases[key]

    def _stored(self, people: Sequence[Trainee]) -> dict[str, StoredSummary]:
        return self._records.totals.summaries({each.id: self._basis(each) for each in people})

    def _work_out(self, people: Sequence[Trainee]) -> dict[str, Summary]:
        if not people:
            return {}
        slots, rows = self._records.totals.read(*(each.id for each in people))
        days, shares = by_person(rows), defaultdict[str, dict[str, Sequence[int]]](dict)
        for progress in goals_progress(self.goals, people, slots, days, self._drills):
            for person, share in progress.shares.items():
                shares[person.id][progress.goal.id] = share
        estimator = Estimator(self.blueprint, self._drills, slots, self._today)
        return {
            each.id: self._summary(days[each.id], shares[each.id], slots, estimator)
            for each in people
        }

    def _summary(
        self,
        ever: Sequence[DayTotal],
        shares: dict[str, Sequence[int]],
        slots: Slots,
        estimator: Estimator,
    ) -> Summary:
        (first, last), wanted = self._period, slots.mask(totals.ANSWERED, totals.RIGHT)
        counts, by_day, money = 0, defaultdict[str, int](int), defaultdict(list)
        for each in ever:
            if first <= each.day <= last and each.house_version in self._versions:
                counts += each.counts
                by_day[each.day] += each.counts & wanted
                money[each.house_version].append((1, each.settled, each.overpaid, each.underpaid))
        so_far = accumulate(slots.read(each.counts, totals.ANSWERED) for each in ever)
        return Summary(
            counts,
            estimator.estimate([day for day in ever if day.house_version in self._exam_versions]),
            compact(by_day),
            {version: list(map(sum, zip(*own, strict=True))) for version, own in money.items()},
            shares,
            max((each.day for each in ever), default=None),
            all(given < FEWEST_ANSWERS for given in so_far),
        )


def store_summaries(
    records: Records, drills: Drills, check_cancelled: CancelCheck = lambda: None
) -> None:
    """Prepares the overview that a supervisor sees on signing in."""
    records.totals.catch_up(check_cancelled)
    if site := find_site(records):
        summariser = Summariser(records, drills, usual_scope(records.clock.today()), site.house)
        summariser.store(records.trainees.all(), check_cancelled)
