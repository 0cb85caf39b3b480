import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from threading import Event

import psycopg
import pytest

from tests.pcs import contents, everything_in, sync
from tests.postgres import PASSWORD
from tests.support import practise, stored
from tests.sweeps import sweep_size
from trainer.base.errors import Malformed, Refused
from trainer.records import Records
from trainer.records.postgres import Server
from trainer.roster import changes
from trainer.sync.addresses import check_has_no_password, without_password
from trainer.sync.exchange import Sync
from ui.cli import sync as room


def ask(address, sql):
    with psycopg.connect(address, options="-c search_path=dealer_trainer") as connection:
        result = connection.execute(sql)
        return result.description and result.fetchall()


def wait_for_batches(address, more):
    def count():
        try:
            return ask(address, "SELECT count(*) FROM batches")[0][0]
        except psycopg.errors.UndefinedTable:
            return 0

    wanted = count() + more
    for _ in range(1200):
        if count() >= wanted:
            return
        time.sleep(0.1)
    pytest.fail("The PCs have stopped syncing.")


def test_many_pcs_end_alike_through_kills_and_a_server_crash(server, tmp_path):
    address, chance = server.new_database(), Random(1)
    folders = [tmp_path / f"pc{number}" for number in range(sweep_size(20))]
    saved = dict.fromkeys(folders, 0)

    def start(folder):
        command = [sys.executable, "-m", "tests.sync.busy_pc", folder, address]
        return subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE)

    def kill(folder):
        was_running = (process := running.pop(folder)).poll() is None
        process.kill()
        saved[folder] += len(process.communicate()[0])
        return was_running

    running = {folder: start(folder) for folder in folders}
    try:
        wait_for_batches(address, 40)
        for number, folder in enumerate(chance.sample(folders, min(8, len(folders)))):
            assert kill(folder)
            running[folder] = start(folder)
            if number == 3:
                server.crash()
                server.start()
            wait_for_batches(address, 8)
        wait_for_batches(address, 30)
    finally:
        were_running = [kill(folder) for folder in list(running)]
    assert all(were_running)
    for folder in folders * 2:
        with Records(folder) as records:
            sync(address, records)
    assert all(contents(folder) == contents(folders[0]) for folder in folders)
    [(on_server,)] = ask(address, "SELECT count(*) FROM answers")
    assert on_server == len(stored(folders[0])) >= sum(saved.values()) > 100


def test_a_row_committed_late_is_not_skipped(server, records, ana, pcs, monkeypatch):
    address = server.new_database()
    sync(address, records, quick := pcs.new(), reader := pcs.new())
    for each in (records, quick):
        practise(each, ana, [True])
    has_written, may_commit, insert = Event(), Event(), Server._insert

    def insert_and_dawdle(*arguments):
        insert(*arguments)
        if not has_written.is_set():
            has_written.set()
            may_commit.wait(30)

    def sync_on_a_thread(folder):
        with Records(folder) as own:
            sync(address, own)

    monkeypatch.setattr(Server, "_insert", insert_and_dawdle)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(sync_on_a_thread, records.folder)
        assert has_written.wait(30)
        overtaking = pool.submit(sync_on_a_thread, quick.folder)
        while not (overtaking.done() or ask(address, "SELECT 1 FROM pg_locks WHERE NOT granted")):
            time.sleep(0.01)
        sync(address, reader)
        may_commit.set()
        slow.result(), overtaking.result()
    sync(address, reader)
    assert len(stored(reader.folder)) == 2


def test_the_command_tries_again_when_the_connection_is_lost(run, server, ana, monkeypatch):
    address, send, losses = server.new_database(), Server.send, [server]

    def lose_it_once(*arguments):
        if losses:
            losses.pop().crash()
            server.start()
        return send(*arguments)

    monkeypatch.setattr(Server, "send", lose_it_once)
    monkeypatch.setattr(room, "RETRY_AFTER_SECONDS", [0])
    assert run("sync", address).exit_code == 0
    assert ask(address, "SELECT name FROM profiles") == [("Ana",)]


def test_a_server_put_back_from_its_backup_is_filled_again(server, records, ana):
    sync(address := server.new_database(), records)
    practise(records, ana, [True, False])
    sync(address, records)
    for table, column in {
        "answers": "batch",
        "answer_details": "batch",
        "batches": "number",
    }.items():
        ask(address, f"DELETE FROM {table} WHERE {column} = 2")
    Sync(records, address).run(may_create=False)
    assert ask(address, "SELECT count(*) FROM answer_details") == [(2,)]


def test_answers_deleted_from_the_server_are_noticed(server, records, ana, pcs):
    practise(records, ana, [True])
    sync(address := server.new_database(), records)
    ask(address, "TRUNCATE answers, answer_details")
    with pytest.raises(Refused, match="Drop the schema"):
        sync(address, pcs.new())


def test_a_pc_joins_after_a_join_and_an_erasure_have_crossed(
    server, school, records, ana, pcs, monkeypatch
):
    monkeypatch.setattr("trainer.records.postgres._ROWS_AT_A_TIME", 1)
    anna = records.trainees.add("Anna")
    sync(address := server.new_database(), records, other := pcs.new())
    changes.join(other, school.sam, ana.id, anna.id)
    changes.erase(records, school.sam, ana.id)
    sync(address, other, records, late := pcs.new())
    assert late.trainees.known() == records.trainees.known() == [anna]


def test_the_tables_serve_reports_and_forget_a_leaver(server, school, records, ana):
    practise(records, ana, [True, True, False])
    sync(address := server.new_database(), records)
    text = (Path(__file__).parents[2] / "docs" / "install" / "sync.md").read_text(encoding="utf-8")
    query = text.split("```sql\n")[1].split("```")[0]
    assert ask(address, query) == [("Ana", "payout", 3, 2)]
    changes.erase(records, school.sam, ana.id)
    sync(address, records)
    assert ask(address, "SELECT count(*) FROM trainee_details WHERE name = 'Ana'") == [(0,)]


def test_the_password_is_never_stored_or_shown(run, server, folder, tmp_path, monkeypatch):
    address = server.new_database()
    said = run("sync", address, "--keep").output
    for bad in (server.address("none"), f"{address}?colour=red", address.replace("room:", "who:")):
        refused = run("sync", bad)
        assert refused.exit_code == 1
        said += refused.output
    assert PASSWORD not in said
    assert PASSWORD.encode() not in everything_in(folder)
    (passfile := tmp_path / "pgpass").write_text(f"127.0.0.1:{server.port}:*:room:{PASSWORD}\n")
    passfile.chmod(0o600)
    monkeypatch.setenv("PGPASSFILE", str(passfile))
    assert run("sync", without_password(address)).exit_code == 0


@pytest.mark.parametrize(
    "typed",
    [
        "postgresql://u:hunter2@db/room?sslmode=require",
        "postgresql://u@db/room?password=hunter2&sslmode=require",
        "postgresql://u@db/room?sslmode=require&sslpassword=hunter2",
    ],
)
def test_a_stored_address_has_no_password(typed):
    assert without_password(typed) == "postgresql://u@db/room?sslmode=require"
    with pytest.raises(Malformed, match="pgpass"):
        check_has_no_password(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "postgresql://u:hun@ter2@db/room",
        "postgresql://u:hun/ter2@db/room",
        "postgresql://u:hun?ter2@db/room",
        "postgre://u:hunter2@db/room",
        "postgresql:/u:hunter2@db/room",
        "u:hunter2@db/room",
        "host=db password=hunter2",
    ],
)
def test_a_mistyped_address_is_neither_quoted_nor_taken_for_a_folder(typed):
    try:
        shown = without_password(typed)
    except Malformed as refusal:
        shown = str(refusal)
    assert "ter2" not in shown
