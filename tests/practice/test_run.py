from datetime import UTC, datetime, timedelta, timezone

import pytest

from tests.support import practise, question_set, stored, write_lock
from trainer.base.errors import NotSaved
from trainer.practice.run import Run
from trainer.reports.progress import Tally, progress_of


def progress(records, trainee):
    return progress_of(records.answers.of_trainee(trainee.id))


def test_figures_by_day_and_by_skill(records, ana, clock):
    practise(records, ana, [True, True, False], seconds=4)
    clock.jump(days=1)
    practise(records, ana, [True], seconds=2)
    found = progress(records, ana)
    assert found.by_day == {
        "2026-03-02": Tally(3, 2, 4000, 12_000),
        "2026-03-03": Tally(1, 1, 2000, 2000),
    }
    assert found.by_day["2026-03-02"].percent == 66
    assert found.by_skill[question_set().question(0).skill].answered >= 2
    assert [miss.position for miss in found.misses] == [3]


def test_a_locked_database_keeps_the_answer_and_does_not_charge_the_wait(
    records, ana, clock, folder
):
    run = Run(records, ana, question_set(), 2)
    run.begin()
    clock.wait(3, run.tick)
    run.submit(run.question.key)
    with write_lock(folder):
        with pytest.raises(NotSaved, match="Another program is writing to the records"):
            run.save()
        clock.wait(10, run.tick)
    assert (run.answered, stored(folder)) == (0, [])
    assert run.save().is_right
    run.begin()
    clock.wait(1, run.tick)
    run.submit(run.question.key)
    run.save()
    assert [(row["taken_ms"], row["spent_ms"]) for row in stored(folder)] == [
        (3000, 3000),
        (1000, 1000),
    ]


@pytest.mark.parametrize("steady_clock_runs_in_sleep", [False, True])
def test_sleep_is_an_interruption_left_out_of_the_times(
    records, ana, clock, folder, steady_clock_runs_in_sleep
):
    practise(records, ana, [True], seconds=3)
    run = Run(records, ana, question_set(), 1)
    run.begin()
    clock.wait(1, run.tick)
    clock.jump(minutes=10)
    clock.steady += 600_000 * steady_clock_runs_in_sleep
    run.submit(run.question.key)
    run.save()
    assert [row["interrupted"] for row in stored(folder)] == [0, 1]
    assert progress(records, ana).overall == Tally(2, 2, 3000, 3000)


def test_a_clock_set_back_changes_no_time(records, ana, clock, folder):
    run = Run(records, ana, question_set(), 1)
    run.begin()
    clock.jump(hours=-1)
    clock.wait(2, run.tick)
    run.submit(run.question.key)
    run.save()
    assert [(row["taken_ms"], row["interrupted"]) for row in stored(folder)] == [(2000, 0)]


def test_practice_across_the_autumn_change_is_twenty_minutes_on_one_day(records, ana, clock):
    clock.wall, clock.zone = datetime(2026, 10, 25, 0, 50, tzinfo=UTC), timezone(timedelta(hours=1))
    practise(records, ana, [True] * 10, seconds=60)
    clock.zone = UTC
    practise(records, ana, [True] * 10, seconds=60)
    assert (clock.now().hour, clock.now().minute) == (1, 10)
    assert progress(records, ana).by_day == {"2026-10-25": Tally(20, 20, 60_000, 20 * 60_000)}


def test_the_day_is_the_local_one(records, ana, clock, folder):
    clock.wall, clock.zone = datetime(2026, 3, 2, 23, 30, tzinfo=UTC), timezone(timedelta(hours=2))
    practise(records, ana, [True])
    [row] = stored(folder)
    assert (row["day"], row["at"][:16], row["utc_offset"]) == (
        "2026-03-03",
        "2026-03-02T23:30",
        120,
    )


def test_walking_away_is_not_practice(records, ana):
    practise(records, ana, [True], seconds=3600)
    assert progress(records, ana).overall.practice_ms == 120_000
