"""Names, staff ids and PINs change from elsewhere only with a signature, or with the old PIN."""

import json
from itertools import permutations

import pytest

from tests.pcs import everything_in, sync
from tests.released.files import unpack
from tests.roster.support import read_pasted
from tests.school import PASSWORD, School
from tests.support import raw_database, stored
from trainer.base.errors import Refused
from trainer.records import Records
from trainer.records.merge import spans_between
from trainer.records.store import new_id
from trainer.roster import changes
from trainer.roster.importing import carry_out
from trainer.roster.plan import plan_import
from trainer.site import supervisors
from trainer.site.audit_log import audit_log
from trainer.site.keys import wrap
from trainer.site.pins import check_pin, clear_pin, set_pin
from trainer.sync.arrivals import Arrivals
from trainer.sync.findings import FindingKind, findings
from trainer.sync.merge_backup import merge
from trainer.sync.restore import restore_over

LARGEST = 2**63 - 1
GENUINE = ["Ana (7)", "Ben (8)"]


@pytest.fixture
def ana(school, records):
    return changes.add(records, school.sam, "Ana", "7")


@pytest.fixture
def ben(school, records, ana):
    ben = changes.add(records, school.sam, "Ben", "8")
    set_pin(records, ben.id, "1234")
    return ben


def labels(pc):
    return [each.label for each in pc.trainees.known()]


def opens(pc, trainee):
    """The PINs, of those that the tests use, that let someone in."""
    found = []
    for pin in ("1234", "5678", "6666"):
        pc.secrets.forget_wrong_tries(trainee.id)
        try:
            check_pin(pc, trainee.id, pin)
            found.append(pin)
        except Refused:
            pass
    pc.secrets.forget_wrong_tries(trainee.id)
    return "any" if len(found) == 3 else " ".join(found)


def ignored(pc):
    return [each.words for each in findings(pc) if each.kind is FindingKind.UNSIGNED_CHANGE]


def insert(pc, table, **columns):
    row = {"id": new_id(), "at": "2026-03-02T09:00:00.000+00:00", "utc_offset": 0, **columns}
    with raw_database(pc.folder) as db:
        slots = ", ".join("?" * len(row))
        db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({slots})", list(row.values()))
    return row["id"]


def write_details(pc, id_, revision, name, staff_id=None, **rest):
    columns = {"name": name, "staff_id": staff_id, "archived": 0, "erased": 0, **rest}
    insert(pc, "trainee_details", trainee=id_, revision=revision, **columns)


def write_pin(pc, id_, revision, pin, **more):
    wrapped = pin and json.dumps(wrap(id_.encode(), pin) | more)
    insert(pc, "pins", trainee=id_, revision=revision, wrapped=wrapped)


def other_site(pcs, records):
    foreign = School(pcs.new())
    pcs.merge(foreign.records, records)
    return foreign


def swap_and_clear(foreign, ana, ben):
    pc, session = foreign.records, foreign.sam
    clear_pin(pc, session, ben.id)
    set_pin(pc, ben.id, "6666")
    for id_, name, staff_id in ((ana.id, "X", ""), (ben.id, "Ana", "7"), (ana.id, "Ben", "8")):
        changes.edit(pc, session, id_, name, staff_id, "")


def test_another_site_can_neither_swap_names_nor_clear_a_pin(school, records, ana, ben, pcs, place):
    sync(place, records)
    swap_and_clear(foreign := other_site(pcs, records), ana, ben)
    sync(place, foreign.records, records, joined := pcs.new())
    pcs.merge(merged := pcs.new(), records)
    restore_over(restored := pcs.new(), pcs.backup_of(records))
    for pc in (records, joined, merged, restored):
        supervisors.sign_in(pc, "Sam", PASSWORD)
        assert (pc.trainees.known(), opens(pc, ben)) == ([ana, ben], "1234")
        assert len(ignored(pc)) == 4
    assert any("changed Ben (8) to Ana (7)" in each for each in ignored(records))


def test_a_merge_that_brings_only_a_pin_reports_that_it_is_ignored(
    signed_in, records, ben, pcs, run
):
    write_pin(forger := pcs.clone(records), ben.id, 9, "6666")
    assert "changed the PIN of Ben" in run("merge", pcs.backup_of(forger)).stdout


def test_saving_a_trainee_dismisses_the_notice_and_keeps_the_rows(school, records, ana, ben, pcs):
    other = pcs.clone(records)
    swap_and_clear(foreign := other_site(pcs, records), ana, ben)
    pcs.merge(records, foreign.records)
    for each in (ana, ben):
        changes.edit(records, school.sam, each.id, each.name, each.staff_id, "")
    pcs.merge(other, records)
    assert (ignored(other), labels(other), opens(other, ben)) == ([], GENUINE, "1234")
    assert "X" in [row["name"] for row in stored(other.folder, "trainee_details")]
    assert audit_log(other)[0].words == "Dismissed unsigned changes to the profile of Ben (8)"


@pytest.mark.parametrize("revision", [-1, 0, 1, 2, 2**31 - 1, LARGEST])
def test_no_revision_wins_or_blocks_later_edits(school, records, ben, pcs, revision):
    cy, forger = records.trainees.add("Cy"), pcs.clone(records)
    write_details(forger, ben.id, revision, "Mal", "8")
    write_details(forger, ben.id, revision, "Ben", "8", archived=1)
    write_details(forger, cy.id, revision, "Mal")
    write_pin(forger, ben.id, revision, "6666")
    write_pin(forger, ben.id, revision, None)
    entry = stored(forger.folder, "actions")[-1] | {"id": new_id(), "revision": revision}
    insert(forger, "actions", **{name: entry[name] for name in entry.keys() - {"seq"}})
    with raw_database(forger.folder) as db:
        # The forged details then reach a new PC before the genuine ones.
        db.execute("UPDATE trainee_details SET seq = 100 - seq")
    pcs.merge(records, forger)
    pcs.merge(joined := pcs.new(), forger)
    for pc in (records, joined):
        assert (labels(pc), opens(pc, ben)) == ([*GENUINE, "Cy"], "1234")
    changes.set_archived(records, school.sam, [ben.id], archived=False)
    for name in ("Ben A", "Ben B", "Ben C"):
        changes.edit(records, school.sam, ben.id, name, "8", "")
    set_pin(records, ben.id, "5678", "1234")
    pcs.merge(joined, records)
    assert (joined.trainees.get(ben.id), opens(joined, ben)) == (ben._replace(name="Ben C"), "5678")


def test_a_twin_with_the_staff_id_takes_neither_name_nor_pin(school, records, ben, pcs):
    foreign = School(pcs.new())
    twin = changes.add(foreign.records, foreign.sam, "Ana Ben", "8", "A group")
    set_pin(foreign.records, twin.id, "6666")
    write_pin(foreign.records, twin.id, 99, None)
    pcs.merge(records, foreign.records)
    assert (labels(records), opens(records, ben)) == (GENUINE, "1234")


def test_an_unsigned_twin_does_not_make_two_people_one(school, records, pcs):
    other, foreign = School.at(pcs.clone(records)), School(pcs.new())
    for site, name in ((school, "Di Silva"), (other, "Di Costa"), (foreign, "Di")):
        changes.add(site.records, site.sam, name, "8")
    pcs.merge(records, other.records, foreign.records)
    assert labels(records) == ["Di (8)", "Di Costa (8)", "Di Silva (8)"]


def test_a_replayed_row_or_proof_changes_nothing(school, records, ben, pcs):
    changes.edit(records, school.sam, ben.id, "Ben Ek", "8", "")
    set_pin(records, ben.id, "5678", "1234")
    set_pin(records, ben.id, "1234", "5678")
    forger = pcs.clone(records)
    write_details(forger, ben.id, 9, "Ben", "8")
    _, second, third = stored(forger.folder, "pins")
    proof = json.loads(second["wrapped"])
    for follows in (proof["follows"], third["id"]):
        wrapped = json.dumps(proof | {"follows": follows})
        insert(forger, "pins", id="f" + new_id(), trainee=ben.id, revision=9, wrapped=wrapped)
    for wrapped in ("[", "[]", json.dumps({"follows": third["id"], "proof": 7})):
        insert(forger, "pins", trainee=ben.id, revision=9, wrapped=wrapped)
    pcs.merge(records, forger)
    assert (labels(records), opens(records, ben)) == (["Ana (7)", "Ben Ek (8)"], "1234")


def test_a_dismissed_supervisor_cannot_rename(school, records, ben, pcs):
    supervisors.add_supervisor(records, school.sam, "Kim", PASSWORD)
    stale = pcs.clone(records)
    kim = supervisors.sign_in(stale, "Kim", PASSWORD)
    changes.edit(stale, kim, ben.id, "Mal", "8", "")
    clear_pin(stale, kim, ben.id)
    third = pcs.clone(records)
    supervisors.set_active(records, school.sam, kim.supervisor, active=False)
    pcs.merge(third, stale, records)
    assert (labels(third), opens(third, ben)) == (GENUINE, "1234")


def test_genuine_changes_reach_other_pcs_at_once(school, records, ana, ben, pcs, place):
    sync(place, records, other := pcs.new())

    def after_a_sync():
        sync(place, records, other)
        assert ignored(other) == []
        return labels(other), opens(other, ben)

    for new, old, expected in (("5678", "1234", "5678"), ("", "5678", "any"), ("1234", "", "1234")):
        set_pin(records, ben.id, new, old)
        assert after_a_sync() == (GENUINE, expected)
    clear_pin(records, school.sam, ben.id)
    changes.edit(records, school.sam, ana.id, "Ana Lee", "9", "")
    assert after_a_sync() == (["Ana Lee (9)", "Ben (8)"], "any")
    plan = plan_import(read_pasted("Name,ID\nBen Ek,8"), records.trainees.known())
    carry_out(records, school.sam, plan)
    assert after_a_sync() == (["Ana Lee (9)", "Ben Ek (8)"], "any")
    benny = records.trainees.add("Benny")
    set_pin(records, ben.id, "5678")
    changes.join(records, school.sam, benny.id, ben.id)
    assert after_a_sync() == (["Ana Lee (9)", "Benny (8)"], "5678")
    set_pin(other, ben.id, "1234", "5678")
    sync(place, other, records)
    assert opens(records, benny) == "1234"


def test_a_pin_changes_only_with_the_old_one(records, ben):
    with pytest.raises(Refused, match="current PIN is wrong"):
        set_pin(records, ben.id, "", "0000")
    assert opens(records, ben) == "1234"


def test_two_first_pins_end_the_same_once_a_supervisor_signs_in(school, records, ana, pcs):
    other = pcs.clone(records)
    set_pin(records, ana.id, "1234")
    set_pin(other, ana.id, "5678")
    for pc in (records, other):
        supervisors.sign_in(pc, "Sam", PASSWORD)
    pcs.merge(records, other)
    pcs.merge(other, records)
    assert opens(records, ana) == opens(other, ana) != "any"


def test_rows_and_the_entries_that_sign_them_arrive_in_any_order(school, records, ben, pcs):
    before, marks = pcs.clone(records), records.merger.marks()
    changes.edit(records, school.sam, ben.id, "Ben Ek", "8", "")
    clear_pin(records, school.sam, ben.id)
    set_pin(records, ben.id, "5678")
    [(batch, _)] = records.merger.batches(spans_between(marks, records.merger.marks()))
    for order in permutations(batch):
        pc = pcs.clone(before)
        for table in order:
            assert labels(pc) == GENUINE or table in ("pins", "words")
            with pc.transaction():
                Arrivals(pc).take({table: batch[table]})
        assert (labels(pc), opens(pc, ben)) == (["Ana (7)", "Ben Ek (8)"], "5678")


def test_another_site_may_still_change_a_group(school, records, ben, pcs):
    foreign = other_site(pcs, records)
    changes.set_group(foreign.records, foreign.sam, [ben.id], "Spring")
    pcs.merge(records, foreign.records)
    assert (records.trainees.get(ben.id).group, ignored(records)) == ("Spring", [])


def test_with_no_site_edits_travel_and_a_new_site_takes_them_over(records, pcs):
    ben, other = records.trainees.add("Ben", "8"), pcs.clone(records)
    carry_out(other, None, plan_import(read_pasted("Name,ID\nBen Ek,8"), other.trainees.known()))
    set_pin(other, ben.id, "1234")
    pcs.merge(records, other)
    School(records)
    pcs.merge(joined := pcs.new(), records)
    for pc in (records, joined):
        assert (labels(pc), opens(pc, ben), findings(pc)) == (["Ben Ek (8)"], "1234", [])


def test_erasing_removes_the_salt_of_every_digest_of_a_name(school, records, ben):
    changes.edit(records, school.sam, ben.id, "Ben Ek", "8", "")
    rows = stored(records.folder, "trainee_details")
    salts = [row["id"].encode() for row in rows if row["trainee"] == ben.id]
    changes.erase(records, school.sam, ben.id)
    left = everything_in(records.folder)
    assert (len(salts), [each for each in salts if each in left]) == (2, [])


class TestUpgrade:
    """Ben was renamed and changed his PIN under the first release, which signed neither."""

    @pytest.fixture
    def upgraded(self, pcs, clock, monkeypatch):
        old = pcs.new()
        with monkeypatch.context() as patch:
            patch.setattr("trainer.site.ledger.EDITS", "unused")
            School(old)
        id_ = insert(old, "trainees")
        for revision, (name, pin) in enumerate((("Ben", "6666"), ("Ben Ek", "1234")), 1):
            write_details(old, id_, revision, name, "8")
            write_pin(old, id_, revision, pin)
        with raw_database(old.folder) as db:
            db.execute("INSERT INTO people VALUES (?, ?)", [id_, id_])
            db.executescript(
                "DROP TABLE standing_edits; DROP TABLE unsigned_edits; DROP TABLE summaries;"
                "DELETE FROM _sqlite_migrations WHERE name IN ('signed_edits', 'summaries')"
            )
        with Records(old.folder, clock) as opened:
            yield opened

    def forge(self, pcs, upgraded, *, by_hand):
        foreign = other_site(pcs, upgraded)
        pc, ben = foreign.records, upgraded.trainees.named("8")
        if by_hand:
            write_details(pc, ben.id, 50, "Mal", "8")
            write_pin(pc, ben.id, 50, None)
        else:
            changes.edit(pc, foreign.sam, ben.id, "Mal", "8", "")
            clear_pin(pc, foreign.sam, ben.id)
        pcs.merge(upgraded, pc)
        return ben

    @pytest.mark.parametrize("by_hand", [False, True])
    def test_a_command_signs_old_edits_and_no_later_forgery(self, upgraded, pcs, run, by_hand):
        ben = self.forge(pcs, upgraded, by_hand=by_hand)
        assert (labels(upgraded), opens(upgraded, ben)) == (["Ben Ek (8)"], "1234")
        pcs.merge(early := pcs.new(), upgraded)
        supervisors.sign_in(early, "Sam", PASSWORD)
        assert by_hand or (labels(early), opens(early, ben)) == (["Ben Ek (8)"], "1234")
        listed = run("--data", upgraded.folder, "roster", "list", input=f"Sam\n{PASSWORD}\n")
        assert "Ben Ek" in listed.stdout
        pcs.merge(late := pcs.new(), upgraded)
        assert len(ignored(late)) == 2
        pcs.merge(early, upgraded)
        pcs.merge(upgraded, early)
        for pc in (upgraded, early, late):
            assert (labels(pc), opens(pc, ben)) == (["Ben Ek (8)"], "1234")

    def test_an_old_pin_is_changed_with_no_supervisor(self, upgraded, pcs):
        ben, other = upgraded.trainees.named("8"), pcs.clone(upgraded)
        set_pin(upgraded, ben.id, "5678", "1234")
        pcs.merge(other, upgraded)
        assert opens(other, ben) == "5678"
        forger = pcs.clone(other)
        *_, changed = stored(forger.folder, "pins")
        seen = json.loads(changed["wrapped"])
        write_pin(forger, ben.id, 9, "6666", follows=seen["follows"], proof=seen["proof"])
        pcs.merge(other, forger)
        assert (opens(other, ben), len(ignored(other))) == ("5678", 1)

    def test_an_old_pin_is_not_changed_by_a_guess(self, upgraded, pcs):
        ben, forger = upgraded.trainees.named("8"), pcs.clone(upgraded)
        follows = stored(forger.folder, "pins")[-1]["id"]
        write_pin(forger, ben.id, 3, "6666", follows=follows, proof="00" * 32)
        pcs.merge(upgraded, forger)
        assert opens(upgraded, ben) == "1234"


def test_the_first_releases_names_and_pins_stand_on_every_pc(pcs, tmp_path, clock):
    unpack(files := tmp_path / "released")
    with Records(files / "data", clock) as upgraded:
        sync(files / "share", early := pcs.new())
        merge(merged := pcs.new(), files / "backup.sqlite")
        ana, ben = map(upgraded.trainees.named, ("Ana Silva", "Ben Okafor"))

        def check(pin, *every_pc):
            for pc in every_pc:
                assert pc.trainees.find("Chloé Dubois")
                assert (opens(pc, ana), opens(pc, ben), ignored(pc)) == (pin, "any", [])

        check("1234", upgraded, early, merged)
        set_pin(early, ana.id, "5678", "1234")
        sync(files / "share", early, upgraded)
        check("5678", upgraded)
        supervisors.sign_in(upgraded, "Sam", PASSWORD)
        sync(files / "share", upgraded, early, late := pcs.new())
        check("5678", upgraded, early, late)
        assert labels(upgraded) == labels(early) == labels(late)


def test_a_rename_that_the_first_release_logged_counts_when_it_arrives_late(pcs, tmp_path, clock):
    unpack(files := tmp_path / "released")
    [older] = (files / "data" / "backups").iterdir()
    restore_over(pc := pcs.new(), older)
    supervisors.sign_in(pc, "Sam", PASSWORD)
    merge(pc, files / "backup.sqlite")
    chloe = pc.trainees.named("1003")
    assert (chloe.name, ignored(pc)) == ("Chloé Dubois", [])
    forger = pcs.clone(pc)
    write_details(forger, chloe.id, 3, "Mal", "1003", at="2025-04-08T08:16:26.500+00:00")
    pcs.merge(pc, forger)
    assert pc.trainees.get(chloe.id).name != "Mal"
    with Records(files / "data", clock) as upgraded:
        supervisors.sign_in(upgraded, "Sam", PASSWORD)
        pcs.merge(pc, upgraded)
    assert (pc.trainees.get(chloe.id), len(ignored(pc))) == (chloe, 1)
