from random import Random

import pytest

from tests.pcs import everything_in
from trainer.backups.schedule import back_up
from trainer.base.errors import Refused
from trainer.exams.attempts import all_attempts
from trainer.exams.certificates import certificates
from trainer.exams.verification import verify
from trainer.records.backups import BackupReason
from trainer.roster import changes
from trainer.site.audit_log import audit_log
from trainer.site.notes import add_note
from trainer.site.pins import check_pin, set_pin


def test_changes_are_signed_without_names(school, records, ana):
    changes.add(records, school.sam, "Bo", "", "Days")
    changes.edit(records, school.sam, ana.id, "Ana Lee", " ", "DAYS")
    assert records.trainees.get(ana.id) == ana._replace(name="Ana Lee", group="Days")
    assert [line.words for line in audit_log(records)[:2]] == [
        "Changed the group of Ana Lee",
        "Changed the name of Ana Lee",
    ]
    assert not any("Ana" in row.body for row in records.actions.all())


def test_a_namesake_needs_a_staff_id_of_their_own(school, records, ana):
    with pytest.raises(Refused, match="If this is a different person, enter a staff ID"):
        changes.add(records, school.sam, "ANA")
    other = changes.add(records, school.sam, "Ana", "E7")
    with pytest.raises(Refused, match="has the staff ID"):
        changes.edit(records, school.sam, ana.id, "Ana", "e7", "")
    assert records.trainees.named("e7") == other


def test_an_archived_person_cannot_become_a_second_profile(school, records, ana):
    changes.set_archived(records, school.sam, [ana.id], True)
    with pytest.raises(Refused, match="archived"):
        records.trainees.find_or_add("ana")
    changes.set_archived(records, school.sam, [ana.id], False)
    assert records.trainees.all() == [records.trainees.find_or_add("ana")] == [ana]


def test_a_chain_of_joins_carries_exams_details_and_the_pin(school, records, ana):
    first, second = records.trainees.add("Anna", "007", "Days"), records.trainees.add("Annie")
    set_pin(records, first.id, "1234")
    school.start(first)
    changes.join(records, school.sam, second.id, first.id)
    changes.join(records, school.sam, ana.id, second.id)
    assert records.trainees.all() == [ana._replace(staff_id="007", group="Days")]
    assert len(all_attempts(records, ana.id)) == 1
    check_pin(records, ana.id, "1234")
    with pytest.raises(Refused, match="PIN is wrong"):
        check_pin(records, ana.id, "9999")
    with pytest.raises(Refused, match="These profiles are already merged"):
        changes.join(records, school.sam, first.id, ana.id)
    with pytest.raises(Refused, match="different staff IDs"):
        changes.join(records, school.sam, ana.id, records.trainees.add("Ana", "8").id)


def test_erasing_leaves_no_trace_in_the_folder(school, records, folder, ana):
    leaver = records.trainees.add("Quillon Vex", "ZX-9917", "Days")
    twin = records.trainees.add("Quillon V")
    certificate = school.certify(leaver)
    add_note(records, school.sam, twin.id, "Quillon has a sore wrist")
    set_pin(records, leaver.id, "1234")
    records.preferences.set(twin.id, "house", "/home/Quillon/house.toml")
    changes.join(records, school.sam, leaver.id, twin.id)
    changes.edit(records, school.sam, leaver.id, "Quillon Wed", "ZX-9917", "Days")
    back_up(records, BackupReason.UPGRADE)

    assert changes.erase(records, school.sam, twin.id) == []

    left = everything_in(folder)
    assert [
        each for each in ("Quillon", "ZX-9917", certificate.code) if each.encode() in left
    ] == []
    remains = records.trainees.get(twin.id)
    assert (remains.id, remains.group, remains.is_archived) == (leaver.id, "Days", True)
    assert records.trainees.known() == [ana]
    assert records.trainees.find(remains.name) is None
    assert not records.secrets.has_pin(leaver.id)
    assert all_attempts(records, leaver.id)[0].result.passed
    assert not any(line.fault for line in audit_log(records))
    assert certificates(records)[0].certificate.name == "(deleted)"
    assert verify(certificate.code, records, records.clock.today()).status == "valid"
    with pytest.raises(Refused, match="was deleted"):
        changes.set_archived(records, school.sam, [leaver.id], False)


def test_many_erasures_leave_no_stale_copies(school, records, folder):
    chance, session = Random(1), school.sam
    with records.transaction():
        people = [
            records.trainees.add(f"Name{at:03}" + "x" * chance.randrange(90)) for at in range(90)
        ]
    for person in chance.sample(people, 60):
        changes.erase(records, session, person.id)
        assert person.name[:7].encode() not in everything_in(folder)
    assert len(records.trainees.known()) == 30
