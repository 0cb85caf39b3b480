from itertools import permutations

import pytest

from drills.registry import DRILLS
from tests.pcs import contents, everything_in
from tests.school import PASSWORD, School, finish, give
from tests.support import practise, raw_database, stored
from trainer.base.errors import Cancelled, Refused
from trainer.exams.attempt_text import circumstances
from trainer.exams.attempts import all_attempts
from trainer.exams.certificates import sign_off
from trainer.exams.invigilation import resume_exam
from trainer.houses.catalogue import find_house
from trainer.records import merge as union
from trainer.reports.overview import overview_of
from trainer.reports.scope import Scope
from trainer.roster import changes
from trainer.site.notes import add_note
from trainer.site.pins import check_pin, set_pin
from trainer.site.settings import found_site
from trainer.sync.findings import FindingKind, findings
from trainer.sync.merge_backup import merge


def kinds(records):
    return [each.kind for each in findings(records)]


def test_a_cloned_pc_merges_both_ways_twice(records, ana, pcs):
    practise(records, ana, [True] * 3)
    clone = pcs.clone(records)
    for each in (records, clone):
        practise(each, ana, [True] * 5)
    for _ in range(2):
        pcs.merge(records, clone)
        pcs.merge(clone, records)
    assert len(stored(records.folder)) == 13
    assert contents(records.folder) == contents(clone.folder)
    assert overview_of(clone, DRILLS, Scope()).lines[0].overall.answered == 13


def test_any_order_gives_the_same_records(school, records, ana, pcs):
    leaver, twin = records.trainees.add("Quillon Vex"), records.trainees.add("Anna")
    a, b, c = (School.at(pcs.clone(records)) for _ in range(3))
    a.certify(ana)
    changes.erase(a.records, a.sam, leaver.id)
    changes.join(a.records, a.sam, ana.id, twin.id)
    changes.join(b.records, b.sam, twin.id, ana.id)
    changes.edit(b.records, b.sam, leaver.id, "Quillon Wed", "9", "")
    add_note(b.records, b.sam, leaver.id, "Quillon is left-handed")
    set_pin(c.records, leaver.id, "1234")
    for each in (b, c):
        practise(each.records, each.records.trainees.add("Bo Lind", "007"), [True, False])
    files, results = [pcs.backup_of(each.records) for each in (a, b, c)], []
    for order in permutations(files):
        merged = pcs.clone(records)
        for file in (*order, order[0]):
            merge(merged, file)
        results.append(contents(merged.folder))
        assert b"Quillon" not in everything_in(merged.folder)
        assert (len(merged.trainees.known()), findings(merged)) == (2, [])
    assert all(each == results[0] for each in results)


def test_a_different_row_with_the_same_id_is_reported_and_kept(run, records, ana, pcs):
    practise(records, ana, [False])
    clone = pcs.clone(records)
    with raw_database(clone.folder) as db:
        db.execute("UPDATE answers SET correct = 1")
    [row] = stored(records.folder)
    for _ in range(2):
        assert f"Record ID: {row['id']}" in run("merge", pcs.backup_of(clone)).stdout
    [finding] = findings(records)
    assert (stored(records.folder), '"correct":1' in finding.detail) == ([row], True)


def test_a_conflict_hides_the_questions_of_an_unfinished_exam(school, records, ana, pcs):
    give(sitting := school.start(ana))
    clone = pcs.clone(records)
    with raw_database(clone.folder) as db:
        db.execute("UPDATE sitting_questions SET skill = 'other' WHERE position = 2")
        db.execute("UPDATE answer_details SET entry = '{}'")
    pcs.merge(records, clone)
    assert ["situation" in each.detail for each in findings(records)] == [False, False]
    finish(sitting)
    assert ["situation" in each.detail for each in findings(records)] == [True, True]


def test_a_merge_is_all_or_nothing(records, pcs, monkeypatch):
    monkeypatch.setattr(union, "_ROWS_IN_A_BATCH", 5)
    other, before = pcs.new(), contents(records.folder)
    practise(other, other.trainees.add("Bo"), [True] * 20)

    def stop_midway():
        if records.answers.counts():
            raise Cancelled("Stopped.")

    with pytest.raises(Cancelled):
        merge(records, pcs.backup_of(other), stop_midway)
    assert contents(records.folder) == before


def test_one_person_on_two_pcs_is_known_by_staff_id_or_offered(school, records, pcs):
    other = pcs.clone(records)
    for pc, names in (
        (records, ("Bo Lind", "Cy", "Di Silva")),
        (other, ("bo  LIND-Ek", "Cy", "Di Costa")),
    ):
        for name, staff_id in zip(names, ("007", None, "8"), strict=True):
            practise(pc, pc.trainees.add(name, staff_id), [True])
    set_pin(other, other.trainees.named("007").id, "1234")
    pcs.merge(records, other)
    bo = records.trainees.named("007")
    with pytest.raises(Refused, match="PIN is wrong"):
        check_pin(records, bo.id, "0000")
    assert [sorted(one.name for one in each.profiles) for each in findings(records)] == [
        ["Cy", "Cy"],
        ["Di Costa", "Di Silva"],
    ]
    changes.edit(records, school.sam, bo.id, "Bo Ek", "9", "")
    pcs.merge(other, records)
    assert len(other.answers.of_trainee(other.trainees.named("9").id)) == 2


def test_tries_past_the_limit_across_pcs_are_flagged(school, records, ana, pcs, clock):
    elsewhere = School.at(pcs.clone(records))
    finish(school.start(ana))
    clock.jump(hours=2)
    finish(elsewhere.start(ana))
    clock.jump(hours=2)
    finish(school.start(ana, another_try=True, reason="A fire alarm"))
    pcs.merge(records, elsewhere.records)
    assert ["Over the limit" in circumstances(each) for each in all_attempts(records)] == [
        False,
        True,
        False,
    ]
    assert kinds(records) == [FindingKind.PAST_LIMIT]


def test_an_unfinished_exam_resumes_only_where_it_began(school, records, ana, pcs):
    elsewhere = School.at(pcs.clone(records))
    sitting = school.start(ana)
    pcs.merge(elsewhere.records, records)
    with pytest.raises(
        Refused, match="This exam started on another PC, or before a backup was restored"
    ):
        resume_exam(elsewhere.records, elsewhere.sam.signer, DRILLS, sitting.id)


def test_a_sample_never_mixes_with_real_records(records, ana, pcs):
    sample = pcs.new()
    found_site(sample, "Sample", find_house("trilux"), "demo", PASSWORD, is_sample=True)
    for pair in ((records, sample), (sample, records)):
        with pytest.raises(Refused, match="cannot be mixed"):
            pcs.merge(*pair)


def test_a_leavers_profile_that_the_erasing_pc_never_saw_is_pointed_out(school, records, pcs):
    other = pcs.clone(records)
    leaver = records.trainees.add("Quillon Vex", "007")
    other.trainees.add("Quillon Vex", "007")
    pcs.merge(other, records)
    changes.erase(records, school.sam, leaver.id)
    pcs.merge(other, records)
    assert kinds(other) == [FindingKind.LEAVER]


def test_one_pass_signed_off_on_two_pcs_is_pointed_out(school, records, ana, pcs):
    sitting = finish(school.start(ana))
    other = pcs.clone(records)
    for each in (records, other):
        sign_off(each, school.sam, sitting)
    pcs.merge(records, other)
    assert kinds(records) == [FindingKind.TWO_CERTIFICATES]


def test_a_person_joined_both_ways_on_two_pcs_can_be_joined_again(school, records, ana, pcs):
    anna, lee = records.trainees.add("Anna"), records.trainees.add("Ana Lee", "7")
    other = pcs.clone(records)
    changes.join(records, school.sam, ana.id, anna.id)
    changes.join(other, school.sam, anna.id, ana.id)
    pcs.merge(records, other)
    changes.join(records, school.sam, lee.id, ana.id)
    assert records.trainees.known() == [lee]


def test_of_two_enrolments_the_one_with_a_group_stands(records, pcs):
    other = pcs.new()
    for number in "123456":
        records.trainees.add("Bo", number, "Spring")
        other.trainees.add("Bo", number)
    pcs.merge(other, records)
    assert [each.group for each in other.trainees.known()] == ["Spring"] * 6
