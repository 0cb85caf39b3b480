import random
import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace

import pytest

from drills.registry import DRILLS
from tests.backups.harms import PAGE, SAM, as_sam, root_page, set_high_bit, zero_page
from tests.pcs import contents, everything_in
from tests.school import School, finish
from tests.support import practise, raw_database, stored
from trainer.backups.full_check import check_records
from trainer.backups.schedule import back_up, local_backups
from trainer.base.errors import Damaged, Refused
from trainer.exams.certificates import Status, certificates, revoke
from trainer.exams.paper import paper_of
from trainer.records import Records
from trainer.records.backups import BackupReason
from trainer.roster import changes
from trainer.site.access import require_supervisor
from trainer.site.settings import confirm_house, the_site
from trainer.sync import restore
from trainer.sync.findings import findings
from trainer.sync.merge_backup import merge


@pytest.fixture
def good(folder, clock, monkeypatch):
    """A closed site's backup. After it come a revocation, a new trainee and 30 answers."""
    # Ids, keys and questions are seeded, so that a seed always spoils the same rows.
    chance = random.Random(1)
    monkeypatch.setattr("os.urandom", chance.randbytes)
    monkeypatch.setattr("secrets.choice", chance.choice)
    with Records(folder, clock) as records:
        school = School(records)
        certificate = school.certify(records.trainees.add("Ana"), seed=str(chance.random()))
        backup = back_up(records, BackupReason.DAILY)
        revoke(records, school.sam, certificate.id, "Issued in error")
        practise(records, records.trainees.add("Ben"), [True, False] * 15)
    return backup.file


@pytest.mark.parametrize("part", ["answers_by_run", "answers", None], ids=str)
def test_a_revocation_and_later_answers_outlive_a_lost_page(run, good, folder, clock, part):
    before = contents(folder)
    zero_page(folder, root_page(folder, part) if part else 1)
    assert f'restore "{good}"' in run("check", env=SAM).stderr
    said = run("restore", good, env=SAM).stdout
    assert "New answers: 30. New trainees: 1. New audit log entries: 1" in said
    assert ("could not be read" in said) == (part != "answers_by_run")
    assert contents(folder) == before
    assert run("check", env=SAM).exit_code == 0
    with Records(folder, clock) as records:
        assert [each.status for each in certificates(records)] == [Status.REVOKED]


def test_answers_outlive_the_loss_of_their_built_in_house(good, folder, clock):
    before = contents(folder)
    zero_page(folder, root_page(folder, "house_versions"))
    restore.restore(folder, good, clock, as_sam)
    assert contents(folder) == before


@pytest.mark.parametrize("way_back", ["save", "merge"])
def test_a_lost_house_of_the_site_has_a_stand_in_until_it_is_back(folder, clock, pcs, way_back):
    with Records(folder, clock) as records:
        school, file = School(records), back_up(records, BackupReason.DAILY).file
        house = replace(the_site(records).house, name="Our own")
        confirm_house(records, school.sam, house, ())
        sitting, twin = finish(school.start(records.trainees.add("Ana"))), pcs.backup_of(records)
    answers = contents(folder)["answers"]
    with raw_database(folder) as db:
        db.execute("DELETE FROM house_versions WHERE name = 'Our own'")
    zero_page(folder, root_page(folder, "answers_by_run"))
    restore.restore(folder, file, clock, as_sam)
    assert contents(folder)["answers"] == answers
    with Records(folder, clock) as records:
        site = the_site(records)
        assert (site.house.name, site.is_confirmed) == ("Lost house rules", False)
        with pytest.raises(Refused, match="rules were lost"):
            paper_of(records, DRILLS, sitting)
        with pytest.raises(Refused, match="damaged"):
            records.answers.reopen(next(iter(answers))[0], DRILLS)
        if way_back == "save":
            confirm_house(records, as_sam(records), house, ())
        else:
            merge(records, twin)
        assert (the_site(records).house, the_site(records).is_confirmed) == (house, True)
        assert paper_of(records, DRILLS, sitting).broken_seal is None


def test_a_restore_says_what_it_could_not_read(run, good, folder):
    zero_page(folder, root_page(folder, "actions"))
    said = run("restore", good, env=SAM).stdout
    assert "Records of these kinds from after the backup may be missing: audit log entries" in said
    assert "is missing or altered, do it again" in said


def test_a_damaged_revocation_never_makes_a_certificate_valid(run, good, folder, clock):
    [row] = [each for each in stored(folder, "actions") if each["kind"] == "certificate-revoked"]
    set_high_bit(folder, "actions", "kind", row["seq"])
    zero_page(folder, root_page(folder, "answers_by_run"))
    assert "check the audit log" in run("restore", good, env=SAM).stdout
    with Records(folder, clock) as records:
        assert certificates(records) == []


def test_restoring_over_sound_records_warns_that_decisions_are_undone(run, good):
    assert "A revoked certificate may be valid again." in run("restore", good, env=SAM).stdout
    assert "revoked" not in run("restore", good, env=SAM).stdout


def test_answers_that_are_only_in_the_log_are_carried_over(records, ana, clock, tmp_path):
    file = back_up(records, BackupReason.DAILY).file
    records.empty_the_log()
    practise(records, ana, [True] * 4)
    shutil.copytree(records.folder, cut := tmp_path / "power cut")
    zero_page(cut, root_page(records.folder, "pins_by_trainee"))
    restore.restore(cut, file, clock, as_sam)
    assert len(stored(cut)) == 4


def test_with_no_backup_the_readable_rows_are_kept_even_after_quitting(good, folder, clock):
    before = contents(folder)
    shutil.rmtree(good.parent)
    zero_page(folder, root_page(folder, "answers_by_run"))
    for _ in range(2):
        restore.set_aside(folder, clock)
        clock.jump(days=1)
        with pytest.raises(Damaged, match="missing"):
            Records(folder, clock)
    restore.restore_after_damage(folder, None, clock, as_sam)
    assert contents(folder) == before


def test_later_erasures_and_unsigned_edits_stand(folder, clock):
    with Records(folder, clock) as records:
        sam, leaver = School(records).sam, records.trainees.add("Quillon Vex")
        ana, file = records.trainees.add("Ana"), back_up(records, BackupReason.DAILY).file
        shutil.copy(file, file := folder.with_name("saved.sqlite.gz"))
        changes.erase(records, sam, leaver.id)
        edit = records.trainees.revise(ana._replace(name="Anna"))
    zero_page(folder, root_page(folder, "answers_by_run"))
    restore.restore(folder, file, clock, as_sam)
    with Records(folder, clock) as records:
        assert [each.name for each in records.trainees.known()] == ["Anna"]
        assert [each.digest for each in records.trainees.edits.unsigned()] == [edit.digest]
        assert findings(records) == []
    assert b"Quillon" not in everything_in(folder)


def test_nobody_takes_over_damaged_records_without_a_supervisor(good, folder, clock, pcs):
    (folder / "records.sqlite").write_text("rubbish")
    with pytest.raises(Refused, match="must sign in"):
        restore.restore(folder, pcs.backup_of(pcs.new()), clock, require_supervisor)
    with pytest.raises(Refused, match="must sign in"):
        restore.start_empty(folder, clock, require_supervisor)
    assert [each.file for each in local_backups(folder)] == [good]
    restore.start_empty(folder, clock, as_sam)
    with Records(folder, clock) as records:
        assert records.is_empty()


def spoil(data, chance):
    """One bit, one byte or one page. Most of a page is empty, so a used byte is chosen."""
    data = bytearray(data)
    while not data[at := chance.randrange(len(data))]:
        pass
    kind, start = chance.randrange(4), at - at % PAGE
    if kind < 2:
        data[at] ^= chance.randrange(1, 256) if kind else 0x80
    else:
        data[start : start + PAGE] = bytes(PAGE) if kind == 2 else chance.randbytes(PAGE)
    return data


def readable(file, before):
    """The rows that SQLite itself still reads, unchanged, when it is asked for each in turn."""
    found = {table: set() for table in before}
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as db:
        for table, rows in before.items():
            for seq in range(1, len(rows) + 1):
                with suppress(sqlite3.Error, UnicodeDecodeError):
                    query = db.execute(f"SELECT * FROM {table} WHERE seq = ?", [seq])
                    found[table] |= {row[1:] for row in query} & rows
    return found


def test_random_damage_is_noticed_and_recovery_loses_no_readable_row(good, folder, clock, tmp_path):
    before, data = contents(folder), (folder / "records.sqlite").read_bytes()
    del before["people"]
    signed = [name for name in before if name.startswith("sitting") or name == "actions"]
    restores = 0
    for seed in range(30):
        shutil.copytree(folder, hurt := tmp_path / str(seed))
        (hurt / "records.sqlite").write_bytes(spoil(data, random.Random(seed)))
        wanted, is_noticed = readable(hurt / "records.sqlite", before), True
        try:
            with Records(hurt, clock) as records:
                checked = check_records(records)
            is_noticed = bool(checked.faults or checked.repairs)
        except Damaged:
            restores += 1
            restore.restore(hurt, good, clock, as_sam)
            with Records(hurt, clock) as records:
                check_records(records)
        after = contents(hurt)
        for table, rows in wanted.items():
            # A question is of no use once its answer is lost.
            if table == "answer_details":
                rows &= {row for row in rows if row[0] in {each[0] for each in wanted["answers"]}}
            assert rows <= after[table], (seed, table)
        if not is_noticed:
            changed = [table for table in before for _ in before[table] - after[table]]
            assert len(changed) <= 1, seed
            assert not set(changed) & set(signed), seed
    assert restores >= 10
