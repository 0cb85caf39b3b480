import pytest

from tests.school import PASSWORD
from tests.support import raw_database, stored
from trainer.base.errors import Refused
from trainer.houses.catalogue import find_house
from trainer.practice.choices import Choices
from trainer.site import pins, supervisors
from trainer.site.audit_log import audit_log
from trainer.site.entries import Act
from trainer.site.entry_text import _TEXTS
from trainer.site.keys import SCRYPT_COST
from trainer.site.settings import found_site, rename_site, the_site
from trainer.site.supervisors import sign_in


def add_kim(records, school):
    supervisors.add_supervisor(records, school.sam, "Kim", "kim's password")
    return sign_in(records, "kim", "kim's password")


def test_the_real_cost_of_scrypt_is_one_that_owasp_lists():
    assert SCRYPT_COST == {"n": 2**15, "r": 8, "p": 3}


def test_no_secret_is_stored_in_the_clear(records, school, folder):
    private = bytes(school.sam.signer._key)
    on_disk = b"".join(file.read_bytes() for file in folder.iterdir())
    code = school.recovery_code
    for secret in (PASSWORD, code, code.replace("-", ""), private.hex()):
        assert secret.encode() not in on_disk
    assert private not in on_disk


def test_a_site_is_founded_once_and_needs_a_fair_password(records):
    house = find_house("trilux")
    with pytest.raises(Refused, match="at least 8"):
        found_site(records, "Riverside", house, "Sam", "short")
    found_site(records, "Riverside", house, "Sam", PASSWORD)
    with pytest.raises(Refused, match="already"):
        found_site(records, "Mine", house, "Mallory", PASSWORD)


def test_the_house_becomes_every_trainees_default(records, ana, request):
    Choices(records, ana).choose_house(find_house("hole-card"))
    request.getfixturevalue("school")
    assert Choices(records, ana).house == the_site(records).house
    assert [name for name, _ in Choices(records, ana).houses].count("Three Sevens") == 1


def test_wrong_tries_are_slowed_even_when_the_clock_goes_back(records, school, clock):
    for _ in range(3):
        with pytest.raises(Refused, match="name or password is wrong"):
            sign_in(records, "Sam", "a guess")
    clock.jump(days=-1)
    with pytest.raises(Refused, match="Wait 5 seconds and try again"):
        sign_in(records, "Sam", PASSWORD)
    clock.wait(5)
    with pytest.raises(Refused, match="wrong"):
        sign_in(records, "Sam", "a guess")
    with pytest.raises(Refused, match="Wait 10 seconds and try again"):
        sign_in(records, "Sam", PASSWORD)
    clock.wait(10)
    assert sign_in(records, "Sam", PASSWORD).name == "Sam"


def test_an_idle_supervisor_can_sign_nothing(records, school, clock):
    session = school.sam
    clock.wait(290)
    session.touch()
    clock.wait(290)
    rename_site(records, session, "Hillside")
    clock.jump(seconds=10)
    session.touch()
    with pytest.raises(Refused, match="signed out"):
        rename_site(records, session, "Seaside")
    assert the_site(records).name == "Hillside"


def test_a_recovery_code_keeps_the_key_and_works_once(records, school):
    key, typed = (
        school.sam.signer.id,
        school.recovery_code.lower().replace("-", " ").replace("0", "o"),
    )
    session, new_code = supervisors.recover(records, "Sam", typed, "a new password")
    assert session.signer.id == sign_in(records, "Sam", "a new password").signer.id == key
    with pytest.raises(Refused, match="wrong"):
        sign_in(records, "Sam", PASSWORD)
    with pytest.raises(Refused, match="recovery code is wrong"):
        supervisors.recover(records, "Sam", school.recovery_code, "another password")
    assert supervisors.recover(records, "Sam", new_code, "another password")[0].name == "Sam"


def test_a_password_is_changed_only_with_the_old_one(records, school):
    with pytest.raises(Refused, match="The current password is wrong"):
        supervisors.change_password(records, school.sam, "a guess", "a new password")
    supervisors.change_password(records, school.sam, PASSWORD, "a new password")
    assert sign_in(records, "Sam", "a new password").name == "Sam"


def test_a_disabled_supervisor_is_out_at_once_and_their_past_work_stands(records, school):
    kim = add_kim(records, school)
    rename_site(records, kim, "Kim's")
    with pytest.raises(Refused, match="Ask another supervisor"):
        supervisors.set_active(records, kim, kim.supervisor, active=False)
    supervisors.set_active(records, school.sam, kim.supervisor, active=False)
    with pytest.raises(Refused, match="no longer"):
        rename_site(records, kim, "Mine")
    with pytest.raises(Refused, match="disabled"):
        sign_in(records, "Kim", "kim's password")
    assert the_site(records).name == "Kim's"
    supervisors.set_active(records, school.sam, kim.supervisor, active=True)
    assert sign_in(records, "Kim", "kim's password").name == "Kim"


def test_another_supervisors_wrapped_key_does_not_let_them_in(records, school, folder):
    add_kim(records, school)
    with raw_database(folder) as db:
        db.execute("UPDATE words SET words = (SELECT words FROM words ORDER BY seq DESC)")
    with pytest.raises(Refused, match="name or password is wrong"):
        sign_in(records, "Sam", "kim's password")


def test_the_log_lists_every_action_and_shows_what_was_touched(records, school, folder):
    add_kim(records, school)
    for name in ("Second", "Third", "Fourth"):
        rename_site(records, school.sam, name)
    log = audit_log(records)
    assert len(log) == len(stored(folder, "actions"))
    assert (log[3].supervisor, log[3].words) == (
        "Sam",
        "Added the supervisor Kim  ·  Role: Supervisor",
    )
    assert {line.fault for line in log} == {""}
    with raw_database(folder) as db:
        db.execute("UPDATE actions SET body = replace(body, 'Fourth', 'Forged')")
        db.execute("DELETE FROM actions WHERE body LIKE '%Second%'")
    faults = [line.fault for line in audit_log(records)[:3]]
    assert faults == ["Altered. This entry does not count.", "The previous entry is missing.", ""]
    assert the_site(records).name == "Third"


def test_every_kind_of_action_has_words():
    assert set(_TEXTS) == set(Act)


def test_a_pin_guards_a_trainee_until_it_is_cleared(records, school, ana):
    with pytest.raises(Refused, match="4 to 8 digits"):
        pins.set_pin(records, ana.id, "12")
    pins.set_pin(records, ana.id, "0042")
    pins.check_pin(records, ana.id, "0042")
    with pytest.raises(Refused, match="PIN is wrong"):
        pins.check_pin(records, ana.id, "42")
    pins.clear_pin(records, school.sam, ana.id)
    assert not records.secrets.has_pin(ana.id)
