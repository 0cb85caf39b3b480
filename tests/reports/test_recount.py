"""Each figure against a plain count of the raw rows."""

import statistics
from collections import Counter
from datetime import date
from fractions import Fraction

import pytest

from drills.registry import DRILLS
from tests.school import give
from tests.support import practise, stored
from trainer.questions.model import mistake_titles
from trainer.reports.overview import overview_of
from trainer.reports.personal import answers_in, personal_of
from trainer.reports.scope import Scope


def raw(records, scope):
    houses = {row["id"]: row for row in stored(records.folder, "house_versions")}
    groups = {
        row["trainee"]: row["class_group"] for row in stored(records.folder, "trainee_details")
    }
    rows = stored(records.folder)
    replaced = {row["replaces"] for row in rows}
    return [
        {**row, "currency": houses[row["house_version"]]["currency"]}
        for row in rows
        if row["id"] not in replaced
        and scope.group in (None, groups[row["trainee"]])
        and scope.house in (None, houses[row["house_version"]]["name"])
        and (scope.first or date.min) <= date.fromisoformat(row["day"]) <= (scope.last or date.max)
    ]


def share(rows):
    return len(rows), sum(row["correct"] for row in rows)


@pytest.fixture(params=["everything", "a group", "a house", "ten days"])
def scope(request, sample):
    return {
        "everything": Scope(),
        "a group": Scope(group=sample.trainees.groups()[0]),
        "a house": Scope(house="Three Sevens"),
        "ten days": Scope(first=date(2026, 2, 15), last=date(2026, 2, 24)),
    }[request.param]


def test_the_heat_map(sample, scope):
    overview, rows = overview_of(sample, DRILLS, scope), raw(sample, scope)
    assert rows
    for line in overview.lines:
        own = [row for row in rows if row["trainee"] == line.trainee.id]
        assert line.overall == share(own)
        tenths = [
            min(row["taken_ms"], 120_000) // 100
            for row in own
            if row["correct"] and not row["interrupted"]
        ]
        assert line.mean_ms == (100 * sum(tenths) // len(tenths) if len(tenths) >= 10 else None)
        for indexes in overview.families.values():
            names = {overview.skills[index].name for index in indexes}
            assert line.share(indexes) == share([row for row in own if row["skill"] in names])
    assert overview.days() == {
        day: share([row for row in rows if row["day"] == day])
        for day in {row["day"] for row in rows}
    }


def test_mistakes_and_money(sample, scope):
    overview, rows = overview_of(sample, DRILLS, scope), raw(sample, scope)
    assert set(overview.mistakes) == {
        (
            mistake_titles(DRILLS)[code],
            times,
            len({row["trainee"] for row in rows if row["mistake"] == code}),
        )
        for code, times in Counter(row["mistake"] for row in rows if row["mistake"]).items()
    }
    assert {line.currency for line in overview.money} == {
        row["currency"] for row in rows if row["money_settled"]
    }
    for line in overview.money:
        own = [row for row in rows if row["currency"] == line.currency]
        assert line.settled == sum(row["money_settled"] for row in own)
        assert line.overpaid == sum(row["money_error"] for row in own if row["money_error"] > 0)
        assert line.underpaid == -sum(row["money_error"] for row in own if row["money_error"] < 0)
        assert (
            abs(line.per_thousand(line.overpaid) - Fraction(100_000 * line.overpaid, line.settled))
            <= 0.5
        )


def test_a_trainees_page(sample, scope):
    rows = raw(sample, scope)
    [(busiest, _)] = Counter(row["trainee"] for row in rows).most_common(1)
    own = [row for row in rows if row["trainee"] == busiest]
    progress = personal_of(sample, DRILLS, scope, sample.trainees.get(busiest)).progress
    for column, tallies in (("day", progress.by_day), ("skill", progress.by_skill)):
        assert set(tallies) == {row[column] for row in own}
        for key, tally in tallies.items():
            part = [row for row in own if row[column] == key]
            awake = [row for row in part if not row["interrupted"]]
            times = [row["taken_ms"] for row in awake if row["correct"]]
            practice = sum(min(row["spent_ms"], 120_000) for row in awake)
            assert tally == (
                *share(part),
                statistics.median_low(times) if times else None,
                practice,
            )
    behind = answers_in(sample, scope, busiest, {"hard-hand"})
    assert {row.id for row in behind} == {row["id"] for row in own if row["skill"] == "hard-hand"}


def test_goals_and_the_idle(sample):
    overview, rows = overview_of(sample, DRILLS, Scope()), raw(sample, Scope())
    assert overview.goals
    for progress in overview.goals:
        goal = progress.goal
        counted = [
            row
            for row in rows
            if row["drill"] in goal.drills and str(goal.start) <= row["day"] <= str(goal.due)
        ]
        for trainee, found in progress.shares.items():
            assert found == share([row for row in counted if row["trainee"] == trainee.id])
    recent = {row["trainee"] for row in rows if row["day"] >= "2026-02-23"}
    certified = {
        line.trainee.id
        for line in overview.lines
        if line.standing in ("Certified", "Waiting for sign-off")
    }
    assert (
        {line.trainee.id for line in overview.stopped}
        == {row["trainee"] for row in rows} - recent - certified
        != set()
    )


def test_totals_follow_new_and_changed_answers(records, school, ana, clock):
    def overall():
        return overview_of(records, DRILLS, Scope()).lines[0].overall

    practise(records, ana, [True, False])
    sitting = school.start(ana)
    give(sitting, is_right=False)
    assert overall() == (3, 1)
    clock.jump(days=1)
    sitting.change_last()
    give(sitting)
    assert overall() == (3, 2)
