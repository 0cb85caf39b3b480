import sqlite3
import sys
from pathlib import Path

import pytest
from sqlite_utils import Migrations

from drills.registry import DRILLS
from tests.support import (
    AWKWARD_NAMES,
    answer,
    asked,
    practise,
    question_set,
    raw_database,
    stored,
    wrong_answer,
)
from trainer.base.errors import Malformed, NotSaved, Refused
from trainer.practice.run import Run
from trainer.questions.marking import mark
from trainer.records import Records, migrations, store
from trainer.records import folder as folders
from trainer.records.answers import AnswerFacts
from trainer.records.compression import unpacked
from trainer.records.locks import sole_app


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_is_kept_as_typed(records, name):
    added = records.trainees.add(name)
    assert records.trainees.all() == [added]
    assert records.trainees.named(name).name == name


def test_one_person_is_found_however_the_name_is_typed(records):
    zoe = records.trainees.add("  Zoë   Kovač ")
    assert zoe.name == "Zoë Kovač"
    assert records.trainees.find_or_add("ZOE\u0308 kovač") == zoe


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 101, "a\0b", "\udcff"])
def test_a_name_that_cannot_be_shown_is_refused(records, name):
    with pytest.raises(Malformed):
        records.trainees.add(name)
    assert records.trainees.all() == []


def test_namesakes_need_a_staff_id(records):
    records.trainees.add("Ana", "007")
    second = records.trainees.add("Ana", "008")
    assert records.trainees.named("008") == second
    with pytest.raises(Refused, match="Use a staff ID"):
        records.trainees.named("Ana")


def test_an_answer_is_stored_once_with_its_mistake_and_money(records, ana, folder, clock):
    run = Run(records, ana, question_set(), 1).facts
    marked = mark(asked("payout", "9S", "AH KD"), answer("pay 35"))
    facts = AnswerFacts("a" * 32, clock.now(), run, 1, marked, 1500, 1500, interrupted=False)
    records.answers.add(facts)
    records.answers.add(facts)
    [row] = stored(folder)
    assert (row["mistake"], row["money_error"], row["correct"]) == ("blackjack-1-to-1", -17_50, 0)


@pytest.mark.parametrize(
    "house", ["hole-card", {"extends": "three-sevens", "blackjack": {"pays": "7:5"}}]
)
def test_an_old_question_reopens_as_it_was(records, ana, folder, house):
    run = practise(records, ana, [False] * 50, house=house, drill="mixed")
    with Records(folder) as next_day:
        for index, row in enumerate(next_day.answers.of_run(run.facts.id)):
            question = run.questions.question(index)
            assert next_day.answers.reopen(row.id, DRILLS) == mark(question, wrong_answer(question))


def test_a_failed_transaction_leaves_nothing(records):
    def add_then_fail():
        with records.transaction():
            records.trainees.add("Ana")
            records.trainees.add("")

    with pytest.raises(Malformed):
        add_then_fail()
    assert records.trainees.all() == []


def test_a_full_disk_loses_nothing_and_the_retry_works(records, ana, folder):
    records._store.rows("PRAGMA max_page_count=1")
    run = Run(records, ana, question_set(), 100)

    def fill():
        while not run.is_over:
            run.submit(run.question.key)
            run.save()

    with pytest.raises(NotSaved, match="The disk is full"):
        fill()
    assert len(stored(folder)) == len(stored(folder, "answer_details")) == run.answered
    records._store.rows("PRAGMA max_page_count=100000")
    fill()
    assert [row["position"] for row in stored(folder)] == list(range(1, 101))


def test_the_connection_is_durable_and_the_tables_strict(records):
    pragmas = [
        records._store.rows(f"PRAGMA {name}")
        for name in ("journal_mode", "synchronous", "foreign_keys")
    ]
    assert pragmas == [[("wal",)], [(2,)], [(1,)]]
    loose = records._store.rows(
        "SELECT name FROM pragma_table_list WHERE type = 'table' AND NOT strict"
        " AND name NOT LIKE '%sqlite%'"
    )
    assert loose == []


def test_records_from_a_newer_version_are_refused_untouched(folder):
    Records(folder).close()
    with raw_database(folder) as db:
        db.execute("INSERT INTO _sqlite_migrations VALUES (NULL, 'dealer-trainer', 'later', '')")
    before = (folder / store.DATABASE_NAME).read_bytes()
    with pytest.raises(Refused, match="newer"):
        Records(folder)
    assert (folder / store.DATABASE_NAME).read_bytes() == before


def test_a_damaged_file_is_refused_untouched(folder):
    folder.mkdir()
    (folder / store.DATABASE_NAME).write_bytes(b"not a database" * 100)
    with pytest.raises(Refused, match="damaged"):
        Records(folder)
    assert (folder / store.DATABASE_NAME).read_bytes() == b"not a database" * 100


def test_an_upgrade_copies_the_records_first(folder, monkeypatch):
    with Records(folder) as records:
        records.trainees.add("Ana")
    later = Migrations(migrations.MIGRATIONS.name)
    later._migrations = list(migrations.MIGRATIONS._migrations)
    later(name="later")(lambda db: db.execute("DELETE FROM trainee_details"))
    monkeypatch.setattr(migrations, "MIGRATIONS", later)
    monkeypatch.setattr(store, "MIGRATIONS", later)
    Records(folder).close()
    [copy] = folder.glob("backups/*_before-upgrade.sqlite.gz")
    connection = sqlite3.connect(unpacked(copy, folder))
    assert connection.execute("SELECT name FROM trainee_details").fetchall() == [("Ana",)]
    connection.close()


def test_one_app_at_a_time(folder):
    with (
        sole_app(folder),
        pytest.raises(Refused, match="already open"),
        sole_app(folder),
    ):
        pass
    with sole_app(folder):
        assert folder.is_dir()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no table of mounts")
def test_a_network_drive_is_refused(tmp_path, monkeypatch):
    mounts = [("/", "ext4"), (str(tmp_path), "cifs"), (str(tmp_path / "usb"), "vfat")]
    monkeypatch.setattr(folders, "_mounts", lambda: mounts)
    with pytest.raises(Refused, match="network drive"):
        Records(tmp_path / "records")
    assert not (tmp_path / "records").exists()
    assert folders.file_system_of(tmp_path / "usb" / "x", mounts) == "vfat"
    assert folders.file_system_of(Path(f"{tmp_path}-other"), mounts) == "ext4"


def test_the_newest_details_stand_in_when_those_in_force_are_lost(records):
    ana = records.trainees.add("Ana", group="May")
    renamed = ana._replace(name="Anna", group="June")
    records.trainees.revise(renamed)

    def shown():
        return records.trainees.get(ana.id), records.trainees.all(), records.trainees.groups()

    with raw_database(records.folder) as db:
        db.execute("UPDATE standing_edits SET seq = seq - 1")
        assert shown() == (ana, [ana], ["May"])
        db.execute("UPDATE standing_edits SET seq = 999")
        assert shown() == (renamed, [renamed], ["June"])
