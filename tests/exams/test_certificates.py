import json
import string
from datetime import date

import pytest

from tests.school import PASSWORD, finish
from tests.support import AWKWARD_NAMES, raw_database
from trainer.base.clock import Clock
from trainer.base.errors import Refused
from trainer.exams import certificates
from trainer.exams.certificates import Status, revoke, sign_off, sign_off_all
from trainer.exams.codes import write_code
from trainer.exams.site_keys import SiteKey, read_site_keys, write_site_keys
from trainer.exams.table_tests import TableTest, record_table_test, table_tests
from trainer.exams.verification import verify
from trainer.roster import changes
from trainer.site import supervisors
from trainer.site.audit_log import audit_log
from trainer.site.dates import confirm_today, months_later
from trainer.site.policy import change_policy


def status(records, code):
    return verify(code, records, records.clock.today()).status


@pytest.mark.parametrize("name", AWKWARD_NAMES[::3])
def test_a_certificate_says_what_was_earned(records, school, name):
    certificate = school.certify(records.trainees.add(name, "007"))
    claim = verify(certificate.code, records, date(2026, 3, 2)).claim
    assert (claim.id, claim.name, claim.house, claim.correct) == (
        certificate.id,
        name,
        "Three Sevens",
        60,
    )
    assert (certificate.site, certificate.supervisor, certificate.staff_id) == (
        "Riverside",
        "Sam",
        "007",
    )
    assert (certificate.issued, certificate.expires) == (date(2026, 3, 2), date(2027, 3, 2))


def test_a_month_that_lacks_the_day_ends_on_its_last():
    assert months_later(date(2028, 2, 29), 12) == date(2029, 2, 28)
    assert months_later(date(2026, 8, 31), 6) == date(2027, 2, 28)


def test_valid_then_expired_then_revoked(records, school, ana, clock):
    certificate = school.certify(ana)
    clock.jump(days=365)
    assert status(records, certificate.code) is Status.VALID
    clock.jump(days=1)
    assert status(records, certificate.code) is Status.EXPIRED
    certificates.revoke(records, school.sam, certificate.id.lower(), "Left under a cloud")
    assert status(records, certificate.code) is Status.REVOKED
    assert audit_log(records)[0].words.endswith("of Ana. Reason: Left under a cloud")


def test_every_one_character_change_is_refused(records, school, ana):
    code = school.certify(ana).code
    keys = {school.sam.signer.id: SiteKey(school.sam.signer.public, "Sam", "Riverside")}

    def is_valid(text):
        return verify(text, None, date(2026, 3, 2), keys).status is Status.VALID

    assert is_valid(code)
    assert is_valid(f" {code[:50]}\n{code[50:]}\n")
    letters = string.ascii_uppercase + string.digits + "-= "
    for at, old in enumerate(code):
        changed = [code[:at] + new + code[at + 1 :] for new in {*letters, old.lower(), ""} - {old}]
        assert not any(map(is_valid, changed)), at
    assert not any(is_valid(code + letter) for letter in letters.strip())


def test_only_a_pass_is_signed_off_and_only_once(records, school, ana):
    failed = finish(school.start(records.trainees.add("Bo")), wrong=range(1, 5))
    passed = finish(school.start(ana))
    with pytest.raises(
        Refused, match="Bo: Only a real exam that was passed can be signed off, and only once"
    ):
        sign_off_all(records, school.sam, [passed, failed])
    assert certificates.certificates(records) == []
    assert sign_off(records, school.sam, passed)
    with pytest.raises(Refused, match="only once"):
        sign_off(records, school.sam, passed)


def test_the_table_test_is_recorded_and_a_failed_one_issues_nothing(records, school, ana):
    sitting, test = finish(school.start(ana)), TableTest("Lee", "Pit boss", date(2026, 3, 1), False)
    record_table_test(records, school.sam, ana.id, test)
    assert audit_log(records)[0].words == "Recorded a failed table test for Ana"
    with pytest.raises(Refused, match="Record a passed table test to sign off"):
        sign_off(records, school.sam, sitting)
    record_table_test(records, school.sam, ana.id, test._replace(passed=True))
    [issued] = sign_off_all(records, school.sam, [sitting])
    assert issued.certificate.table_test[:4] == ("Lee", "Pit boss", date(2026, 3, 1), True)
    assert [each.passed for each in table_tests(records)] == [False, True]


def test_a_site_can_require_a_recent_table_test(records, school, ana):
    change_policy(records, school.sam, requires_table_test=True)
    sitting = finish(school.start(ana))
    record_table_test(records, school.sam, ana.id, TableTest("Lee", "", date(2025, 3, 1), True))
    with pytest.raises(Refused, match="requires a passed table test"):
        sign_off(records, school.sam, sitting)
    record_table_test(records, school.sam, ana.id, TableTest("Lee", "", date(2025, 3, 3), True))
    assert sign_off(records, school.sam, sitting)


def test_a_reset_makes_a_new_key_and_the_old_one_still_verifies(records, school, ana):
    supervisors.add_supervisor(records, school.sam, "Kim", PASSWORD)
    old_kim = supervisors.sign_in(records, "Kim", PASSWORD)
    before = school.certify(ana, old_kim)
    supervisors.reset_password(records, school.sam, old_kim.supervisor, "a new password")
    new_kim = supervisors.sign_in(records, "Kim", "a new password")
    after = school.certify(records.trainees.add("Bo"), new_kim)
    assert new_kim.signer.id != old_kim.signer.id
    assert [status(records, each.code) for each in (before, after)] == [Status.VALID] * 2
    with pytest.raises(Refused, match="no longer"):
        certificates.revoke(records, old_kim, after.id, "Spite")


def test_an_edited_revocation_does_not_bring_a_certificate_back(records, school, ana, folder):
    certificate = school.certify(ana)
    certificates.revoke(records, school.sam, certificate.id, "Cheated")
    with raw_database(folder) as db:
        db.execute("UPDATE actions SET kind = 'site-named' WHERE kind = 'certificate-revoked'")
    assert status(records, certificate.code) is Status.ALTERED


def test_changed_records_show_in_the_verdict(records, school, ana, folder):
    certificate = school.certify(ana)
    certificates.revoke(records, school.sam, certificate.id, "Cheated")
    school.certify(records.trainees.add("Bo"))
    with raw_database(folder) as db:
        db.execute("DELETE FROM actions WHERE kind = 'certificate-revoked'")
        assert not verify(certificate.code, records, date(2026, 3, 2)).sees_revocations
        db.execute("UPDATE answers SET taken_ms = 1 WHERE seq = 1")
    assert status(records, certificate.code) is Status.ALTERED


def test_elsewhere_a_disabled_key_vouches_only_for_what_it_had_signed(
    records, school, ana, tmp_path
):
    supervisors.add_supervisor(records, school.sam, "Kim", PASSWORD)
    kim = supervisors.sign_in(records, "Kim", PASSWORD)
    code, today = school.certify(ana, kim).code, records.clock.today()
    supervisors.set_active(records, school.sam, kim.supervisor, active=False)
    (tmp_path / "keys.json").write_text(write_site_keys(records))
    keys = read_site_keys(tmp_path / "keys.json")
    genuine = verify(code, None, today, keys)
    later = write_code(genuine.claim._replace(id="0000-0000-0000-0000"), kim.signer)
    assert genuine.status is Status.VALID
    assert (
        verify(later, None, today, keys).status is status(records, later) is Status.UNKNOWN_SIGNER
    )


def test_the_commands(run, school, ana, clock, tmp_path, monkeypatch):
    clock.wall = Clock().now()
    confirm_today(school.records, school.sam)
    certificate = school.certify(ana)
    for command in ("certificates", "report"):
        refused = run(command, "--json")
        assert (refused.exit_code, refused.stdout) == (1, "")
        assert "supervisor must sign in" in refused.stderr
    assert run("report", input="Sam\nwrong password\n").exit_code == 1
    assert "Ana" in run("report", input=f"Sam\n{PASSWORD}\n").stdout
    assert json.loads(run("verify", certificate.code, "--json").stdout)["status"] == "valid"
    assert run("verify", certificate.code[:-1]).exit_code == 1
    run("keys", "--output", tmp_path / "keys.json")
    monkeypatch.setenv("DEALER_TRAINER_SUPERVISOR", "Sam")
    monkeypatch.setenv("DEALER_TRAINER_PASSWORD", PASSWORD)
    [listed] = json.loads(run("certificates", "--json").stdout)
    assert [listed[key] for key in ("id", "name", "status", "code")] == [
        certificate.id,
        "Ana",
        "valid",
        certificate.code,
    ]
    assert (
        run("certificates", "--id", certificate.id, "--output", tmp_path / "c.pdf").exit_code == 0
    )
    assert (tmp_path / "c.pdf").read_bytes().startswith(b"%PDF")
    elsewhere = ("verify", certificate.code, "--data", tmp_path / "other")
    assert "Unknown signer" in run(*elsewhere).stderr
    with_keys = run(*elsewhere, "--keys", tmp_path / "keys.json")
    assert (with_keys.exit_code, "revoked later" in with_keys.stdout) == (0, True)
    assert not (tmp_path / "other").exists()


def test_the_printed_id_is_looked_up_and_only_a_code_is_called_altered(records, school, ana, run):
    certificate = school.certify(ana)
    for typed in (certificate.id, certificate.id.lower().replace("-", " ")):
        verdict = verify(typed, records, records.clock.today())
        assert (verdict.status, verdict.claim.name) == (Status.VALID, "Ana")
    assert status(records, f"https://example.org/check.html#{certificate.code}") is Status.VALID
    assert status(records, certificate.code[:20]) is Status.ALTERED
    revoke(records, school.sam, certificate.id, "Cheated")
    assert status(records, certificate.id) is Status.REVOKED
    unknown = run("verify", "2557-C965-4AB0-BF3D", "--json")
    assert (unknown.exit_code, json.loads(unknown.stdout)) == (1, {"status": "not found"})


@pytest.mark.parametrize(("is_vouched_for", "name"), [(False, "Ana"), (True, "Ben")])
def test_a_pass_keeps_the_name_that_it_began_under(records, school, ana, is_vouched_for, name):
    sitting = finish(school.start(ana))
    changes.edit(records, school.sam, ana.id, "Ben", "7", "")
    [issued] = sign_off_all(records, school.sam, [sitting], under_new_name=is_vouched_for)
    assert (issued.certificate.name, issued.certificate.staff_id) == (
        name,
        "7" * is_vouched_for or None,
    )
    assert verify(issued.certificate.code, records, records.clock.today()).claim.name == name
