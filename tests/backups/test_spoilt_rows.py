import json
import sqlite3
from contextlib import closing

import pytest

from drills.registry import DRILLS
from tests.backups.harms import set_high_bit
from tests.pcs import contents, sync
from tests.support import practise, raw_database, stored
from trainer.backups.schedule import back_up
from trainer.base.errors import Refused
from trainer.records.backups import BackupReason


@pytest.mark.parametrize("finder", ["check", "backup", "sync"])
def test_one_bad_row_is_set_aside_and_the_rest_goes_on(run, records, ana, pcs, tmp_path, finder):
    practise(records, ana, [True] * 5)
    ids, other = [row["id"] for row in stored(records.folder)], pcs.new()
    set_high_bit(records.folder, "answer_details", "situation", 3)
    {
        "check": lambda: run("check"),
        "backup": lambda: back_up(records, BackupReason.DAILY),
        "sync": lambda: sync(tmp_path / "share", records),
    }[finder]()
    assert [row["id"] for row in stored(records.folder, "answer_details")] == ids[:2] + ids[3:]
    checked = run("check", "--json")
    assert checked.exit_code == 0
    assert json.loads(checked.stdout)["notes"] == [
        "1 damaged record could not be repaired and is no longer used."
    ]
    with pytest.raises(Refused, match="its record is damaged"):
        records.answers.reopen(ids[2], DRILLS)
    practise(records, ana, [True])
    sync(tmp_path / "share", records, other)
    assert contents(other.folder) == contents(records.folder)
    assert len(stored(other.folder)) == 6


@pytest.mark.parametrize(
    ("table", "column"), [("answer_details", "key"), ("trainee_details", "name"), ("runs", "at")]
)
def test_a_bad_row_is_replaced_from_a_backup(run, records, ana, folder, table, column):
    practise(records, ana, [True] * 2)
    back_up(records, BackupReason.DAILY)
    practise(records, ana, [False])
    before = contents(folder)
    set_high_bit(folder, table, column, 1)
    assert "1 damaged record was replaced with a good copy." in run("check").stdout
    assert contents(folder) == before


def test_a_backup_does_not_bring_its_bad_row_back(run, records, ana, folder, pcs):
    practise(records, ana, [True] * 3)
    set_high_bit((old := pcs.clone(records)).folder, "answer_details", "entry", 2)
    assert run("restore", old.folder).exit_code == 0
    assert (len(stored(folder)), len(stored(folder, "answer_details"))) == (3, 2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("DROP TABLE disputes", "The table disputes is missing"),
        ("ALTER TABLE runs DROP COLUMN seed", "The column seed of the table runs is missing"),
    ],
)
def test_a_missing_table_or_column_is_refused(run, records, ana, folder, pcs, change, cause):
    file, before = pcs.backup_of(records), contents(folder)
    with closing(sqlite3.connect(file)) as db:
        db.execute(change)
    refused = run("restore", file)
    assert (refused.exit_code, cause in refused.stderr, contents(folder)) == (1, True, before)
    with raw_database(folder) as db:
        db.execute(change)
    refused = run("check")
    assert (refused.exit_code, cause in refused.stderr) == (1, True)


@pytest.mark.parametrize("way_back", ["sync", "merge"])
@pytest.mark.parametrize(
    ("table", "column"), [("answers", "skill"), ("trainee_details", "name"), ("runs", "at")]
)
def test_a_good_copy_replaces_a_row_that_was_set_aside(
    records, ana, pcs, tmp_path, way_back, table, column
):
    practise(records, ana, [True] * 3)
    sync(share := tmp_path / "share", records, other := pcs.new())
    before = contents(records.folder)
    set_high_bit(records.folder, table, column, 1)
    assert records.mend().set_aside == 1
    if way_back == "sync":
        sync(share, records)
    else:
        pcs.merge(records, other)
    assert contents(records.folder) == before
    assert (records.merger.repairs().set_aside, records.merger.conflicts()) == (0, [])
    sync(share, records, other)
    assert contents(other.folder) == before
