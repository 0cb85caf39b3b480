"""The overview is the same with stored summaries as without them, whatever has changed since."""

from dataclasses import replace
from datetime import timedelta

import pytest

from drills.registry import DRILLS
from tests.pcs import sync
from tests.school import give
from tests.support import practise, raw_database, stored
from trainer.houses.catalogue import find_house
from trainer.records import Records
from trainer.records.totals import Totals
from trainer.reports.overview import overview_of
from trainer.reports.scope import Scope, usual_scope
from trainer.reports.summaries import store_summaries
from trainer.roster import changes
from trainer.site.blueprints import save_blueprint, site_blueprint
from trainer.site.goals import set_goal
from trainer.site.settings import confirm_house


def overview(records):
    return overview_of(records, DRILLS, usual_scope(records.clock.today()))


def line(records):
    return overview(records).lines[0]


@pytest.fixture(autouse=True)
def summarised(records, school, ana):
    """Ana has 2 of 3 right, and her summary is stored."""
    practise(records, ana, [True, True, False], house="three-sevens")
    store_summaries(records, DRILLS)
    assert len(stored(records.folder, "summaries")) == 1


def test_the_sample_class_looks_the_same_and_needs_no_days(sample, tmp_path, monkeypatch):
    def figures(found):
        lines = [each._replace(shares=None) for each in found.lines]
        alerts = [alert for _, alert in found.alerts]
        return found._replace(lines=lines, days=found.days(), alerts=alerts)

    with raw_database(sample.folder) as source, raw_database(tmp_path) as copy:
        source.backup(copy)
    with Records(tmp_path, sample.clock) as records:
        worked_out = overview(records)
        assert stored(tmp_path, "summaries") == []
        store_summaries(records, DRILLS)
        monkeypatch.delattr(Totals, "read")
        assert figures(overview(records)) == figures(worked_out)
    assert all([worked_out.goals, worked_out.money, worked_out.days(), worked_out.mistakes])


def test_new_and_changed_answers(records, school, ana):
    sitting = school.start(ana)
    give(sitting, is_right=False)
    assert line(records).overall == (4, 2)
    store_summaries(records, DRILLS)
    sitting.change_last()
    give(sitting)
    assert line(records).overall == (4, 3)


def test_answers_from_another_pc(records, ana, pcs, tmp_path):
    sync(tmp_path / "share", records, other := pcs.new())
    practise(other, ana, [True], house="three-sevens")
    sync(tmp_path / "share", other, records)
    assert line(records).overall == (4, 3)


def test_only_the_person_who_answered_loses_their_summary(records, ana):
    bo = records.trainees.add("Bo")
    store_summaries(records, DRILLS)
    practise(records, bo, [True], house="three-sevens")
    records.totals.catch_up()
    assert [row["person"] for row in stored(records.folder, "summaries")] == [ana.id]


def test_a_merge_and_then_answers_under_the_merged_profile(records, school, ana):
    twin = records.trainees.add("Anna")
    practise(records, twin, [True], house="three-sevens")
    store_summaries(records, DRILLS)
    changes.join(records, school.sam, ana.id, twin.id)
    assert [each.overall for each in overview(records).lines] == [(4, 3)]
    store_summaries(records, DRILLS)
    practise(records, twin, [False], house="three-sevens")
    assert [each.overall for each in overview(records).lines] == [(5, 3)]


def test_a_new_day(records, clock):
    fixed_dates = usual_scope(clock.today())
    clock.jump(days=29)
    assert (line(records).overall, line(records).readiness.answers) == ((3, 2), 3)
    clock.jump(days=1)
    assert (line(records).overall, line(records).readiness.answers) == ((0, 0), 0)
    [found] = overview_of(records, DRILLS, fixed_dates).lines
    assert (found.overall, found.readiness.answers) == ((3, 2), 0)


def test_other_dates_and_another_house(records, ana, clock):
    practise(records, ana, [True], house="hole-card")
    store_summaries(records, DRILLS)
    usual = usual_scope(clock.today())
    scopes = (usual, usual._replace(house="Three Sevens"), Scope(last=usual.first))
    found = [overview_of(records, DRILLS, each).lines[0].overall for each in scopes]
    assert found == [(4, 3), (3, 2), (0, 0)]


def test_a_changed_exam(records, school):
    assert line(records).readiness.answers == 3
    blueprint = site_blueprint(records, DRILLS)
    save_blueprint(records, school.sam, blueprint._replace(sections=blueprint.sections[1:]), DRILLS)
    assert line(records).readiness.answers == 0


def test_a_changed_house(records, school):
    confirm_house(records, school.sam, replace(find_house("hole-card"), to_confirm=()), ())
    assert line(records).readiness.answers == 0


def test_a_new_goal_and_a_move_into_its_group(records, school, ana, clock):
    due = clock.today() + timedelta(days=1)
    set_goal(records, school.sam, ["payout"], 10, 90, due)
    assert [list(each.shares.values()) for each in overview(records).goals] == [[(3, 2)]]
    set_goal(records, school.sam, ["payout"], 10, 90, due, group="May")
    store_summaries(records, DRILLS)
    changes.set_group(records, school.sam, [ana.id], "May")
    assert [list(each.shares.values()) for each in overview(records).goals] == [[(3, 2)]] * 2


def test_an_answer_that_is_counted_while_a_summary_is_worked_out(records, ana, monkeypatch):
    def read_and_be_overtaken(self, *people):
        found = read(self, *people)
        with Records(records.folder, records.clock) as other:
            practise(other, ana, [True], house="three-sevens")
            other.totals.catch_up()
        return found

    read = Totals.read
    practise(records, ana, [True], house="three-sevens")
    with monkeypatch.context() as patch:
        patch.setattr(Totals, "read", read_and_be_overtaken)
        store_summaries(records, DRILLS)
    assert line(records).overall == (5, 4)


def test_a_damaged_summary_is_worked_out_again(records):
    with raw_database(records.folder) as db:
        db.execute("UPDATE summaries SET figures = substr(figures, 2)")
    assert line(records).overall == (3, 2)


def test_a_goal_for_one_person_in_a_group(records, school, ana, clock):
    zoe = records.trainees.add("Zoe", group=ana.group)
    store_summaries(records, DRILLS)
    set_goal(records, school.sam, ["payout"], 10, 90, clock.today(), trainee=zoe.id)
    assert [list(each.shares) for each in overview(records).goals] == [[zoe]]
