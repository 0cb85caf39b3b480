import csv

import pytest

from drills.registry import DRILLS
from tests.school import PASSWORD, finish, give
from trainer.base.errors import Refused
from trainer.exams.invigilation import void_exam
from trainer.exams.paper import paper_of
from trainer.houses.catalogue import find_house
from trainer.reports.answers_export import write_answers
from trainer.reports.personal import answers_in
from trainer.reports.scope import Scope
from trainer.site.audit_log import audit_log
from trainer.site.settings import found_site
from trainer.sync.sites import accept


@pytest.fixture
def live(school, ana):
    sitting = school.start(ana)
    give(sitting, is_right=False)
    return sitting


@pytest.fixture
def rival(pcs, records, live):
    """A site that anyone could set up, with the real one's records merged in."""
    other = pcs.new()
    session, _ = found_site(other, "Mine", find_house("trilux"), "Eve", PASSWORD)
    pcs.merge(other, records)
    return other, session


def accept_everything(records, session):
    accept(records, session, [line.acceptable for line in audit_log(records) if line.acceptable])


def exported_keys(records, tmp_path):
    write_answers(file := tmp_path / "answers.csv", records, Scope())
    rows = csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines())
    return [row["Right call"] + row["Call given"] + row["Mistake"] for row in rows]


def assert_is_secret(records, live, tmp_path):
    with pytest.raises(Refused, match="This exam is not finished at the site where it started"):
        paper_of(records, DRILLS, live.id)
    assert answers_in(records, Scope(), live.attempt.trainee) == []
    assert exported_keys(records, tmp_path) == [""]


def test_a_live_exam_is_secret_at_its_own_site(records, live, tmp_path):
    assert_is_secret(records, live, tmp_path)


def test_another_site_cannot_see_it_even_by_accepting_and_voiding_it(rival, live, tmp_path):
    other, eve = rival
    assert_is_secret(other, live, tmp_path)
    accept_everything(other, eve)
    assert_is_secret(other, live, tmp_path)
    void_exam(other, eve, live.id, "To look")
    assert_is_secret(other, live, tmp_path)


@pytest.mark.parametrize("is_voided", [False, True])
def test_it_can_be_reviewed_everywhere_once_its_own_site_ends_it(
    pcs, records, school, rival, live, tmp_path, is_voided
):
    if is_voided:
        void_exam(records, school.sam, live.id, "Fire alarm")
    else:
        finish(live)
    pcs.merge(rival[0], records)
    for each in (records, rival[0]):
        assert len(paper_of(each, DRILLS, live.id).lines) == 60
        assert answers_in(each, Scope(), live.attempt.trainee)
        assert all(exported_keys(each, tmp_path))
