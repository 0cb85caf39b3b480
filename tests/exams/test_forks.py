"""A data folder is copied during an exam, and both copies go on."""

import pytest

from drills.registry import DRILLS
from tests.school import School, finish, give
from tests.support import raw_database
from trainer.backups.full_check import check_records
from trainer.exams.attempts import Outcome, find_attempt
from trainer.exams.certificates import Status, sign_off_all
from trainer.exams.chain import broken_seal
from trainer.exams.invigilation import void_exam
from trainer.exams.paper import paper_of
from trainer.exams.verification import verify
from trainer.sync.findings import FindingKind, findings

ENDINGS = {
    "resumed": lambda school, id_: school.resume(id_),
    "answered": lambda school, id_: give(school.resume(id_), is_right=False),
    "failed": lambda school, id_: finish(school.resume(id_), wrong=range(30)),
    "passed with a miss": lambda school, id_: finish(school.resume(id_), wrong=[60]),
    "voided": lambda school, id_: void_exam(school.records, school.sam, id_, "Left"),
}


@pytest.fixture
def copied(pcs, records, school, ana):
    sitting = school.start(ana)
    give(sitting)
    return sitting.id, School.at(pcs.clone(records))


def meet(pcs, one, other):
    pcs.merge(one, other)
    pcs.merge(other, one)
    return one, other


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_certified_exam_stands_and_the_other_is_flagged(pcs, records, school, copied, ending):
    id_, copy = copied
    ENDINGS[ending](copy, id_)
    records.clock.jump(hours=1)
    [issued] = sign_off_all(records, school.sam, [finish(school.resume(id_))])
    for each in meet(pcs, records, copy.records):
        attempt = find_attempt(each, id_)
        assert verify(issued.certificate.code, each, each.clock.today()).status is Status.VALID
        assert (attempt.outcome, attempt.result.overall.correct) == (Outcome.PASSED, 60)
        assert all(line.mark.is_right for line in paper_of(each, DRILLS, id_).lines)
        assert [finding.kind for finding in findings(each)] == [FindingKind.FORKED_EXAM]
        assert check_records(each).faults == []


def test_a_second_go_on_a_copy_does_not_replace_a_failure(pcs, records, school, copied):
    id_, copy = copied
    ENDINGS["failed"](school, id_)
    records.clock.jump(hours=1)
    finish(copy.resume(id_))
    for each in meet(pcs, records, copy.records):
        assert find_attempt(each, id_).outcome is Outcome.FAILED


def test_an_unfinished_fork_can_go_on_to_a_certificate(pcs, records, school, copied):
    id_, copy = copied
    ENDINGS["resumed"](copy, id_)
    give(school.resume(id_))
    meet(pcs, records, copy.records)
    sitting = school.resume(id_)
    assert sitting.answered == 2
    assert sign_off_all(records, school.sam, [finish(sitting)])[0].certificate.correct == 60


def test_an_unsigned_branch_still_breaks_the_seal(records, school, ana, folder):
    id_ = finish(school.start(ana))
    with raw_database(folder) as db:
        db.execute(
            "INSERT INTO sitting_links SELECT NULL, 'x', at, utc_offset, sitting, number, kind,"
            " 1, body, key, signature FROM sitting_links WHERE kind = 'finished'"
        )
    assert broken_seal(records, id_) == "The record of this exam was altered."
