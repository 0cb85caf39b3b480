from dataclasses import replace

import pytest

from tests.school import PASSWORD, School, finish
from trainer.backups.full_check import check_records
from trainer.base.errors import Refused
from trainer.exams import certificates, disputes
from trainer.exams.attempts import Outcome, all_attempts, find_attempt
from trainer.exams.verification import verify
from trainer.houses.catalogue import find_house
from trainer.roster import changes
from trainer.site import supervisors
from trainer.site.audit_log import audit_log
from trainer.site.houses import houses_on_offer, save_house
from trainer.site.settings import rename_site, the_site
from trainer.site.supervisors import all_supervisors, sign_in
from trainer.site.wrappings import wrapped_key
from trainer.sync.findings import FindingKind, findings
from trainer.sync.sites import accept

SALON = replace(find_house("trilux"), name="Salon")


@pytest.fixture
def kim(school, records):
    supervisors.add_supervisor(records, school.sam, "Kim", PASSWORD)
    return sign_in(records, "Kim", PASSWORD)


def active(records):
    return [each.name for each in all_supervisors(records) if each.is_active]


def accept_all(school):
    waiting = [each.acceptable for each in audit_log(school.records) if each.acceptable]
    accept(school.records, school.sam, waiting)


def test_another_sites_records_grant_nothing_until_they_are_accepted(school, records, pcs):
    foreign = School(pcs.new())
    rename_site(foreign.records, foreign.sam, "Elsewhere")
    save_house(foreign.records, foreign.sam, SALON, for_exams=True)
    code = foreign.certify(foreign.records.trainees.add("Bo")).code
    pcs.merge(records, foreign.records)
    assert (active(records), certificates.certificates(records)) == (["Sam"], [])
    assert verify(code, records, records.clock.today()).status == "unknown signer"
    assert [each.outcome for each in all_attempts(records)] == [Outcome.NOT_ACCEPTED]
    assert SALON not in houses_on_offer(records)
    assert [each.kind for each in findings(records)] == [FindingKind.UNACCEPTED]
    assert check_records(records).faults == []

    accept_all(school)
    assert sorted(active(records)) == ["Sam", "Sam (2)"]
    assert verify(code, records, records.clock.today()).status == "valid"
    assert (SALON in houses_on_offer(records), findings(records)) == (True, [])
    assert (the_site(records).name, the_site(records).house.name) == ("Riverside", "Three Sevens")
    assert school.sam.supervisor != foreign.sam.supervisor


def test_a_dismissed_supervisor_gains_nothing_on_a_pc_that_has_not_heard(
    school, kim, records, ana, pcs
):
    sitting = finish(school.start(ana), wrong=range(1, 5))
    disputes.contest(records, sitting, 1, "I misheard")
    rename_site(records, kim, "Kim's own")
    stale = pcs.clone(records)
    for _ in range(9):
        save_house(records, school.sam, the_site(records).house, for_exams=True)
    supervisors.set_active(records, school.sam, kim.supervisor, active=False)

    disputes.rule(stale, kim, disputes.disputes(stale)[0], "A favour", credit=True)
    save_house(stale, kim, SALON, for_exams=False)
    changes.erase(stale, kim, ana.id)
    supervisors.add_supervisor(stale, kim, "Mal", PASSWORD)
    for session in (sign_in(stale, "Mal", PASSWORD), kim):
        supervisors.set_active(stale, session, school.sam.supervisor, active=False)
    pcs.merge(records, stale)

    assert (active(records), the_site(records).name) == (["Sam"], "Kim's own")
    assert (disputes.disputes(records)[0].ruling, records.trainees.known()) == (None, [ana])
    assert find_attempt(records, sitting).result.overall.correct == 56
    assert SALON not in houses_on_offer(records)


def test_honest_work_that_crossed_with_a_reset_can_be_accepted(school, kim, records, ana, pcs):
    stale = School.at(pcs.clone(records))
    supervisors.reset_password(records, school.sam, kim.supervisor, "a new password")
    code = stale.certify(ana, kim).code
    pcs.merge(records, stale.records)
    assert verify(code, records, records.clock.today()).status == "unknown signer"
    accept_all(school)
    assert verify(code, records, records.clock.today()).status == "valid"


def test_a_changed_password_replaces_the_old_on_every_pc(school, records, pcs):
    other = pcs.clone(records)
    stale, old = pcs.clone(records), wrapped_key(records, school.sam.signer.id)["password"]
    supervisors.change_password(records, school.sam, PASSWORD, "a new password")
    pcs.merge(other, records, stale)
    assert sign_in(other, "Sam", "a new password").name == "Sam"
    with pytest.raises(Refused, match="wrong"):
        sign_in(other, "Sam", PASSWORD)
    assert old["sealed"].encode() not in pcs.backup_of(other).read_bytes()


def test_two_rulings_on_one_dispute_end_the_same_everywhere(school, records, ana, pcs):
    sitting = finish(school.start(ana), wrong=[1])
    disputes.contest(records, sitting, 1, "I misheard")
    other = pcs.clone(records)
    rename_site(other, school.sam, "So that its ruling comes later")
    for pc, credit in ((records, False), (other, True)):
        disputes.rule(pc, school.sam, disputes.disputes(pc)[0], "So it is", credit=credit)
    pcs.merge(records, other)
    pcs.merge(other, records)
    for pc in (records, other):
        assert disputes.disputes(pc)[0].state == "Kept as wrong"
        assert find_attempt(pc, sitting).result.overall.correct == 59


def test_an_unaccepted_site_can_neither_join_nor_erase_our_people(school, records, ana, pcs):
    school.certify(ana)
    bo, foreign = records.trainees.add("Bo"), School(pcs.new())
    pcs.merge(foreign.records, records)
    with pytest.raises(Refused, match="Another site has records of Ana"):
        changes.erase(foreign.records, foreign.sam, ana.id)
    changes.join(foreign.records, foreign.sam, bo.id, ana.id)
    pcs.merge(records, foreign.records)
    assert (records.trainees.known(), certificates.certificates(records, bo.id)) == ([ana, bo], [])


def test_our_supervisors_keep_their_names_when_another_site_is_accepted(school, records, pcs):
    foreign = School(pcs.new())
    supervisors.add_supervisor(foreign.records, foreign.sam, "Kim", "their password")
    rename_site(records, school.sam, "So that our Kim comes later in the log")
    supervisors.add_supervisor(records, school.sam, "Kim", PASSWORD)
    ours = all_supervisors(records)
    pcs.merge(records, foreign.records)
    accept_all(school)
    assert set(ours) < set(all_supervisors(records))
    assert sign_in(records, "Kim (2)", "their password").name == "Kim (2)"
