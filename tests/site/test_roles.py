from datetime import date

import pytest

from drills.registry import DRILLS
from tests.pcs import sync
from tests.school import PASSWORD, finish
from trainer.base.errors import Refused
from trainer.exams import codes, invigilation
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.certificates import certificates, sign_off
from trainer.exams.site_keys import read_site_keys, write_site_keys
from trainer.exams.table_tests import TableTest, record_table_test
from trainer.exams.verification import verify
from trainer.roster import changes
from trainer.site import ledger, pins, supervisors
from trainer.site.audit_log import audit_log
from trainer.site.entries import fingerprint
from trainer.site.policy import change_policy
from trainer.site.roles import Role
from trainer.site.settings import rename_site, the_site
from trainer.sync.restore import restore_over
from trainer.sync.sites import accept


def account(school, role):
    supervisors.add_supervisor(school.records, school.sam, "Kim", PASSWORD, role)
    return supervisors.sign_in(school.records, "Kim", PASSWORD)


def statuses(code, records, tmp_path):
    """On the site's own PC, and through its exported keys."""
    (file := tmp_path / "keys.json").write_text(write_site_keys(records))
    today = records.clock.today()
    return verify(code, records, today).status, verify(
        code, None, today, read_site_keys(file)
    ).status


def signed_again(code, signer, **changes):
    signed = codes.read_code(code)
    claim = signed.read_if_signed_by(changes.pop("public"))
    return codes.write_code(claim._replace(key=signer.id, **changes), signer)


def test_an_invigilator_runs_exams_and_table_tests_and_nothing_else(records, school, ana, pcs):
    kim = account(school, Role.INVIGILATOR)
    sitting = finish(
        open_sitting(
            records, invigilation.start_exam(records, kim, DRILLS, ana.id), DRILLS, kim.signer
        )
    )
    record_table_test(records, kim, ana.id, TableTest("Kim", "", date(2026, 3, 1), True))
    for work in (
        lambda: sign_off(records, kim, sitting),
        lambda: changes.add(records, kim, "Bo"),
        lambda: supervisors.add_supervisor(records, kim, "Lee", PASSWORD),
        lambda: restore_over(records, pcs.backup_of(records), kim),
    ):
        with pytest.raises(Refused, match="invigilator can only"):
            work()
    assert [each.name for each in records.trainees.all()] == ["Ana"]
    supervisors.change_password(records, kim, PASSWORD, "another one")
    assert supervisors.sign_in(records, "Kim", "another one").role is Role.INVIGILATOR
    assert sign_off(records, school.sam, sitting)


@pytest.mark.parametrize(
    ("role", "allowed"),
    [(Role.AUDITOR, {"report", "register", "check"}), (Role.INVIGILATOR, set())],
)
def test_the_commands_follow_the_role(school, run, tmp_path, role, allowed):
    account(school, role)
    (file := tmp_path / "list.csv").write_text("Name\nBo\n")
    env = {"DEALER_TRAINER_SUPERVISOR": "Kim", "DEALER_TRAINER_PASSWORD": PASSWORD}
    for command in (
        ["report"],
        ["register"],
        ["check"],
        ["roster", "import", file],
        ["sync", tmp_path / "share"],
        ["backup", tmp_path / "b"],
    ):
        done = run(*command, env=env)
        assert (done.exit_code, "can only" in done.stderr) == (
            (0, False) if command[0] in allowed else (1, True)
        )


@pytest.mark.parametrize("role", [Role.INVIGILATOR, Role.AUDITOR])
def test_entries_beyond_a_role_never_count_when_they_arrive(
    records, school, ana, pcs, tmp_path, monkeypatch, role
):
    kim, sitting = account(school, role), finish(school.start(ana))
    sync(share := tmp_path / "share", records, other := pcs.new())
    with monkeypatch.context() as changed_program:
        changed_program.setattr(ledger, "check_may_sign", lambda *_: None)
        rename_site(other, kim, "Kim's")
        sign_off(other, kim, sitting)
        supervisors.add_supervisor(other, kim, "Friend", PASSWORD)
    sync(share, other, records)
    accept(records, school.sam, [fingerprint(row) for row in records.actions.all()])
    assert (the_site(records).name, certificates(records)) == ("Riverside", [])
    assert [each.name for each in supervisors.all_supervisors(records)] == ["Sam", "Kim"]
    assert sum("Not allowed for this role" in each.fault for each in audit_log(records)) == 3


def test_only_a_supervisors_key_makes_a_code_verify(records, school, ana, tmp_path):
    kim, code = account(school, Role.INVIGILATOR), school.certify(ana).code
    assert statuses(code, records, tmp_path) == ("valid", "valid")
    forged = signed_again(code, kim.signer, public=school.sam.signer.public, name="Bo")
    assert statuses(forged, records, tmp_path) == ("unknown signer", "unknown signer")


def test_a_former_supervisors_key_counts_only_for_what_it_had_signed(
    records, school, ana, tmp_path
):
    kim = account(school, Role.SUPERVISOR)
    code = school.certify(ana, kim).code
    supervisors.reset_password(records, school.sam, kim.supervisor, PASSWORD, Role.AUDITOR)
    supervisors.reset_password(records, school.sam, kim.supervisor, PASSWORD)
    assert supervisors.sign_in(records, "Kim", PASSWORD).role is Role.AUDITOR
    assert statuses(code, records, tmp_path) == ("valid", "valid")
    for change in ({"name": "Bo"}, {"id": "0000-0000-0000-0001"}):
        forged = signed_again(code, kim.signer, public=kim.signer.public, **change)
        assert statuses(forged, records, tmp_path) == ("unknown signer", "unknown signer")


def test_first_pins_are_stored_only_once_they_are_printed(records, school, ana, pcs, tmp_path):
    change_policy(records, school.sam, requires_pins=True)
    with pytest.raises(ZeroDivisionError):
        pins.issue_pins(records, school.sam, [ana], lambda _: 1 / 0)
    assert pins.without_a_pin(records) == [ana]
    pins.issue_pins(records, school.sam, [ana], (slips := {}).update)
    pins.set_pin(records, ana.id, "4711", slips[ana])
    with pytest.raises(Refused, match="requires a PIN"):
        pins.set_pin(records, ana.id, "", "4711")
    sync(tmp_path / "share", records, other := pcs.new())
    pins.check_pin(other, ana.id, "4711")
    with pytest.raises(Refused, match="PIN is wrong"):
        pins.check_pin(other, ana.id, slips[ana])
