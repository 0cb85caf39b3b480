import pytest

from tests.pcs import contents, everything_in
from tests.school import PASSWORD, School
from tests.support import practise, raw_database, stored
from trainer.backups.schedule import back_up, local_backups
from trainer.base.errors import Damaged, Refused
from trainer.records import Records
from trainer.records.backups import BackupReason
from trainer.records.locks import sole_app
from trainer.roster import changes
from trainer.sync.findings import findings

SAM = {"DEALER_TRAINER_SUPERVISOR": "Sam", "DEALER_TRAINER_PASSWORD": PASSWORD}
HARMS = {
    "overwritten": lambda data: b"not a database" * 99,
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "a page zeroed": lambda data: data[:-4096] + bytes(4096),
}


@pytest.fixture
def backed_up(folder, clock):
    """A closed site with a good backup, and after it a spoilt one."""
    with Records(folder, clock) as records:
        School(records)
        practise(records, records.trainees.add("Ana"), [True] * 20)
        back_up(records, BackupReason.DAILY)
        clock.jump(days=1)
        back_up(records, BackupReason.DAILY).file.write_bytes(b"spoilt")
    return contents(folder)


def test_a_restore_keeps_what_it_replaces(run, signed_in, records, ana, folder, pcs):
    practise(records, ana, [True] * 3)
    earlier, file = contents(folder), pcs.backup_of(records)
    practise(records, ana, [False] * 2)
    later = contents(folder)
    assert run("restore", file).exit_code == 0
    assert contents(folder) == earlier
    assert run("restore", local_backups(folder)[0].file).exit_code == 0
    assert contents(folder) == later


@pytest.mark.parametrize("harm", HARMS.values(), ids=HARMS)
def test_damage_is_noticed_kept_and_mended_with_a_password_from_the_backup(
    run, backed_up, folder, harm
):
    file, good = folder / "records.sqlite", local_backups(folder)[1].file
    file.write_bytes(damaged := harm(file.read_bytes()))
    noticed = run("check", env=SAM)
    assert (noticed.exit_code, f'restore "{good}"' in noticed.stderr) == (1, True)
    assert run("restore", good, env=SAM | {"DEALER_TRAINER_PASSWORD": "a guess"}).exit_code == 1
    assert file.read_bytes() == damaged
    assert run("restore", good, env=SAM).exit_code == 0
    assert contents(folder) == backed_up
    assert [each.read_bytes() for each in folder.glob("damaged/*/records.sqlite")] == [damaged]
    assert run("check", env=SAM).exit_code == 0


def test_records_that_have_vanished_are_not_quietly_started_afresh(backed_up, folder):
    (folder / "records.sqlite").unlink()
    with pytest.raises(Damaged, match="missing"):
        Records(folder)


@pytest.mark.parametrize("command", ["restore", "merge"])
def test_a_file_that_is_no_good_backup_changes_nothing(run, ana, folder, tmp_path, pcs, command):
    before, newer, other = contents(folder), pcs.new(), tmp_path / "other" / "records.sqlite"
    with raw_database(newer.folder) as db:
        db.execute("INSERT INTO _sqlite_migrations VALUES (NULL, 'dealer-trainer', 'later', '')")
    other.parent.mkdir()
    with raw_database(other.parent) as db:
        db.execute("CREATE TABLE songs (title)")
    (tmp_path / "empty").touch()
    (tmp_path / "words").write_text("Name,Group\n" * 99)
    for file, cause in {
        pcs.backup_of(newer): "newer Dealer Trainer",
        other: "does not contain",
        tmp_path / "empty": "does not contain",
        tmp_path / "words": "not a database",
        tmp_path / "none": "no file",
    }.items():
        refused = run(command, file)
        assert (refused.exit_code, cause in refused.stderr) == (1, True)
        assert str(file) in refused.stderr
    assert contents(folder) == before


def test_a_restore_waits_for_the_app_to_close(run, records, folder, pcs):
    with sole_app(folder):
        assert "already open" in run("restore", pcs.backup_of(records)).stderr


def test_a_leaver_stays_erased_through_a_restore(run, signed_in, school, records, folder, pcs):
    before = pcs.backup_of(records)
    leaver = records.trainees.add("Quillon Vex")
    during, other = pcs.backup_of(records), pcs.clone(records)
    changes.erase(records, school.sam, leaver.id)
    for call in (("restore", before), ("merge", during), ("restore", during)):
        assert run(*call).exit_code == 0
        assert records.trainees.get(leaver.id).is_erased
        assert b"Quillon" not in everything_in(folder)
    pcs.merge(other, records)
    assert (b"Quillon" in everything_in(other.folder), findings(other)) == (False, [])


def test_an_old_backup_over_damage_keeps_the_newest_and_its_erasures(run, folder, clock, pcs):
    with Records(folder, clock) as records:
        school, leaver = School(records), records.trainees.add("Quillon Vex")
        old = pcs.backup_of(records)
        changes.erase(records, school.sam, leaver.id)
        back_up(records, BackupReason.DAILY)
    (folder / "records.sqlite").write_text("rubbish")
    assert run("restore", old, env=SAM).exit_code == 0
    assert b"Quillon" not in everything_in(folder)
    assert [each.reason for each in local_backups(folder)] == [BackupReason.RESTORE]


def test_an_exam_in_a_restored_backup_cannot_go_on_twice(run, signed_in, school, records, ana, pcs):
    sitting = school.start(ana)
    run("restore", pcs.backup_of(records))
    with pytest.raises(
        Refused, match="This exam started on another PC, or before a backup was restored"
    ):
        school.resume(sitting.id)


@pytest.mark.parametrize(
    "call", [["backup", "b"], ["restore", "b"], ["check"], ["merge", "b"], ["sync", "s"]]
)
def test_each_needs_a_supervisor(run, school, call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "must sign in" in run(*call).stderr


def test_check_reads_every_seal(run, signed_in, school, ana, folder):
    school.certify(ana)
    assert "Exams checked: 1" in run("check").stdout
    with raw_database(folder) as db:
        db.execute("UPDATE answers SET taken_ms = 1 WHERE id = ?", [stored(folder)[6]["id"]])
    refused = run("check")
    assert (refused.exit_code, "question 7 was altered" in refused.stderr) == (1, True)
