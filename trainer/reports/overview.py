"""Where a class stands. The screen, the PDF and the sheets all show these values."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from trainer.engine.house import House
from trainer.engine.money import UNIT, Cents
from trainer.exams.disputes import Dispute, disputes
from trainer.houses.catalogue import DEFAULT_HOUSE, find_house
from trainer.questions.model import Drills, Family, Skill, mistake_titles
from trainer.records import Records, totals
from trainer.records.people import Trainee
from trainer.records.totals import Band, Slots
from trainer.reports.goal_progress import GoalProgress, goal_text
from trainer.reports.progress import Share
from trainer.reports.readiness import Standing
from trainer.reports.register import Alert
from trainer.reports.scope import Scope
from trainer.reports.summaries import Summariser, Summary
from trainer.reports.trainee_line import LineMaker, TraineeLine
from trainer.site.goals import Goal
from trainer.site.houses import listed_houses
from trainer.site.settings import find_site

STOPPED_AFTER_DAYS = 7


class MistakeLine(NamedTuple):
    title: str
    times: int
    trainees: int


class MoneyLine(NamedTuple):
    currency: str
    settled: Cents
    overpaid: Cents
    underpaid: Cents

    def per_thousand(self, amount: Cents) -> Cents:
        """To the nearest cent."""
        return (2000 * UNIT * amount + self.settled) // (2 * self.settled)


class Overview(NamedTuple):
    site: str
    is_sample: bool
    today: date
    scope: Scope
    skills: Sequence[Skill]
    families: dict[Family, list[int]]
    """Indexes into `skills`, for those that an exam could ask or someone has answered."""
    lines: list[TraineeLine]
    days: Callable[[], dict[str, Share]]
    """Adds up each day when it is called. Only printed reports and sheets show the days."""
    mistakes: list[MistakeLine]
    money: list[MoneyLine]
    open_disputes: list[Dispute]
    goals: list[GoalProgress]
    alerts: list[tuple[TraineeLine, Alert]]
    """The register's alerts for today, whatever days the report covers."""

    def with_standing(self, standing: Standing) -> list[TraineeLine]:
        return [line for line in self.lines if line.standing is standing]

    @property
    def outdated(self) -> list[TraineeLine]:
        return [line for line in self.lines if line.outdated]

    @property
    def stopped(self) -> list[TraineeLine]:
        since = self.today - timedelta(days=STOPPED_AFTER_DAYS)
        return [
            line
            for line in self.lines
            if line.last_day
            and line.last_day < since
            and not line.certificate
            and line.standing not in (Standing.CERTIFIED, Standing.AWAITING)
        ]


def overview_of(
    records: Records, drills: Drills, scope: Scope, only: Trainee | None = None
) -> Overview:
    """Compute the overview. With `only`, it covers that one person, even if they are archived."""
    people = [only] if only else [each for each in records.trainees.all() if scope.has(each)]
    listed = people if only else [each for each in people if not each.is_archived]
    site = find_site(records)
    house = _exam_house(records, scope, site and site.house)
    summariser = Summariser(records, drills, scope, house)
    summaries, slots = summariser.summaries(people), records.totals.slots()
    maker = LineMaker(records, drills, slots, house, summariser.blueprint, listed)
    order = {each: at for at, each in enumerate(Standing)}
    lines = [maker.line(each, summaries[each.id]) for each in listed]
    lines.sort(key=lambda line: order[line.standing])
    alerts = ((line, alert) for line in lines for alert in line.registered.alerts)
    return Overview(
        site=site.name if site else "",
        is_sample=records.actions.are_a_sample(),
        today=records.clock.today(),
        scope=scope,
        skills=maker.skills,
        families=_families(drills, house, slots, sum(summaries[each.id].counts for each in listed)),
        lines=lines,
        days=partial(_class_days, slots, summaries.values()),
        mistakes=_mistakes(drills, slots, [each.counts for each in summaries.values()]),
        money=_money(records, summaries.values()),
        open_disputes=[
            each for each in disputes(records) if not each.ruling and each.trainee in summaries
        ],
        goals=_goals(summariser.goals, drills, {each: summaries[each.id] for each in listed}),
        alerts=sorted(alerts, key=lambda each: each[1].day or date.max),
    )


def _exam_house(records: Records, scope: Scope, sites: House | None) -> House:
    """The house chosen for the report, or else the site's, or else the latest one practised."""
    if sites and scope.house in (None, sites.name):
        return sites
    if saved := [
        each.house
        for each in listed_houses(records)
        if each.versions and each.house.name == scope.house
    ]:
        return saved[0]
    versions = scope.versions(records)
    stored = [version for version in records.houses.headings() if version in versions]
    return records.houses.get(stored[-1]) if stored else sites or find_house(DEFAULT_HOUSE)


def _families(drills: Drills, house: House, slots: Slots, packed: int) -> dict[Family, list[int]]:
    examinable = (drill for drill in drills.values() if drill.is_core)
    offered = {skill.name for drill in examinable for skill in drill.skills_for(house)}
    skills = [
        (skill, Family(drill.name, drill.title))
        for drill in drills.values()
        for skill in drill.skills
    ]
    families = defaultdict(list)
    for index, (skill, drills_own) in enumerate(skills):
        counters = (totals.skill_counter(totals.ANSWERED, band, skill.name) for band in Band)
        if skill.name in offered or packed & slots.mask(*counters):
            families[skill.family or drills_own].append(index)
    return dict(families)


def _class_days(slots: Slots, summaries: Iterable[Summary]) -> dict[str, Share]:
    packed = defaultdict[str, int](int)
    for each in summaries:
        for day, counts in json.loads(each.days).items():
            packed[day] += counts
    return {
        day: Share(slots.read(counts, totals.ANSWERED), slots.read(counts, totals.RIGHT))
        for day, counts in sorted(packed.items())
    }


def _mistakes(drills: Drills, slots: Slots, packed: Sequence[int]) -> list[MistakeLine]:
    titles = mistake_titles(drills)
    counters = list(map(totals.mistake_counter, titles))
    mask, pick = slots.mask(*counters), slots.picker(counters)
    times = pick(slots.unpack(sum(each & mask for each in packed)))
    trainees = pick(slots.unpack(slots.count_users(packed, mask)))
    lines = map(MistakeLine, titles.values(), times, trainees)
    return sorted(
        (each for each in lines if each.times), key=lambda each: (-each.times, each.title)
    )


def _money(records: Records, summaries: Iterable[Summary]) -> list[MoneyLine]:
    """Add up the money for each currency apart, with the most used currency first."""
    headings, by_currency = records.houses.headings(), defaultdict(list)
    for each in summaries:
        for version, money in each.money.items():
            by_currency[headings[version][1]].append(money)
    sums = {
        currency: list(map(sum, zip(*own, strict=True))) for currency, own in by_currency.items()
    }
    lines = [
        MoneyLine(currency, *cents)
        for currency, (_, *cents) in sorted(sums.items(), key=lambda pair: -pair[1][0])
    ]
    return [line for line in lines if line.settled]


def _goals(
    goals: Sequence[Goal], drills: Drills, summaries: Mapping[Trainee, Summary]
) -> list[GoalProgress]:
    """Goals that none of these trainees has are left out."""
    shares = defaultdict[str, dict[Trainee, Share]](dict)
    for trainee, summary in summaries.items():
        for id_, share in summary.goals.items():
            shares[id_][trainee] = Share(*share)
    return [
        GoalProgress(goal, goal_text(goal, drills), shares[goal.id])
        for goal in goals
        if goal.id in shares
    ]
