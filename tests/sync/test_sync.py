import json
import zlib

import pytest

from tests.pcs import contents, everything_in, sync
from tests.school import PASSWORD, School
from tests.support import practise, stored
from trainer.base.errors import Cancelled, Refused
from trainer.exams.verification import verify
from trainer.houses.catalogue import find_house
from trainer.records import merge
from trainer.roster import changes
from trainer.site.goals import goals, set_goal
from trainer.site.settings import found_site, rename_site, the_site
from trainer.site.supervisors import sign_in
from trainer.sync.exchange import Sync
from trainer.sync.restore import restore_over
from trainer.sync.sites import belong_to


def test_a_new_pc_joins_in_one_step(run, school, records, ana, pcs, place, clock):
    code = school.certify(ana).code
    set_goal(records, school.sam, ["payout"], 50, 90, clock.today())
    sync(place, records)
    joined = pcs.new()
    said = run("sync", place, "--data", joined.folder).stdout
    assert ("connected to Riverside" in said, "New answers: 60. New trainees: 1." in said) == (
        True,
        True,
    )
    assert contents(joined.folder) == contents(records.folder)
    assert (goals(joined), the_site(joined)) == (goals(records), the_site(records))
    assert sign_in(joined, "Sam", PASSWORD).name == "Sam"
    assert verify(code, joined, clock.today()).sees_revocations


def test_nobody_founds_a_site_on_a_pc_that_joined_but_the_first_pc_may(records, pcs, place):
    sync(place, records, joined := pcs.new())
    with pytest.raises(Refused, match="This PC is connected to a site that already exists"):
        found_site(joined, "Mine", find_house("trilux"), "Mal", PASSWORD)
    School(records)
    sync(place, records, joined)
    assert the_site(joined).name == "Riverside"


def test_a_new_pc_takes_the_rooms_site_and_not_an_intruders(school, records, pcs, place):
    intruder = School(pcs.new())
    rename_site(intruder.records, intruder.sam, "Elsewhere")
    sync(place, records, intruder.records, joined := pcs.new())
    assert the_site(joined).name == "Riverside"
    belong_to(joined, "elsewhere")
    assert the_site(joined).name == "Elsewhere"


def test_only_what_is_new_travels_and_nothing_echoes(records, ana, pcs, place):
    practise(records, ana, [True] * 9)
    sync(place, records, other := pcs.new())
    practise(other, ana, [True] * 2)
    assert sync(place, other).rows_sent == 1 + 2 + 2
    assert sync(place, records).arrivals.added["answers"] == 2
    for each in (records, other):
        again = sync(place, each)
        assert (again.rows_sent, again.arrivals.added) == (0, {})


def test_a_sync_stopped_at_any_point_carries_on(school, records, ana, pcs, place, monkeypatch):
    monkeypatch.setattr(merge, "_ROWS_IN_A_BATCH", 40)
    monkeypatch.setattr("trainer.records.postgres._ROWS_AT_A_TIME", 40)
    school.certify(ana)
    other, stops = pcs.new(), 0
    for each in (records, other):
        while True:
            pulses = iter(range(1))

            def check_cancelled(pulses=pulses):
                if next(pulses, None) is None:
                    raise Cancelled("Stopped.")

            try:
                Sync(each, str(place), check_cancelled).run(may_create=True)
                break
            except Cancelled:
                stops += 1
    assert stops >= 6
    assert contents(other.folder) == contents(records.folder)


def test_an_answer_given_during_a_sync_is_sent_next_time(records, ana, pcs, place):
    sync(place, records, other := pcs.new())
    practise(records, ana, [True])
    sync(place, records)
    Sync(other, str(place), lambda: practise(other, ana, [False])).run(may_create=False)
    sync(place, other, records)
    assert sorted(row["correct"] for row in stored(records.folder)) == [0, 1]


def test_a_cloned_or_restored_pc_loses_and_doubles_nothing(records, ana, pcs, place):
    sync(place, records)
    clone, file = pcs.clone(records), pcs.backup_of(records)
    for each in (records, clone):
        practise(each, ana, [True] * 5)
        sync(place, each)
    restore_over(records, file)
    practise(records, ana, [True])
    sync(place, records, clone)
    assert len(stored(clone.folder)) == 11
    assert contents(clone.folder) == contents(records.folder)


def test_an_erasure_reaches_every_pc(school, records, pcs, place):
    leaver = records.trainees.add("Quillon Vex")
    sync(place, records, other := pcs.new())
    changes.erase(records, school.sam, leaver.id)
    changes.edit(other, school.sam, leaver.id, "Quillon Wed", "", "")
    sync(place, records, other, records, late := pcs.new())
    for each in (records, other, late):
        assert b"Quillon" not in everything_in(each.folder)
        assert contents(each.folder) == contents(records.folder)


def test_a_change_to_the_shared_tables_needs_a_new_format(records):
    layout = json.dumps(list(records.merger.tables.values()))
    assert (merge.FORMAT, zlib.crc32(layout.encode())) == (2, 17129977)
