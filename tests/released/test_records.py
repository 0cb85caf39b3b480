"""The release's records, backups and sync places open whole."""

import json

import psycopg
import pytest

from drills.registry import DRILLS
from tests.released.files import PASSWORD, read_json
from tests.school import School, finish
from tests.support import stored
from trainer.base.errors import Refused
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.attempts import all_attempts
from trainer.exams.certificates import sign_off
from trainer.exams.mock import open_mock
from trainer.practice.choices import Choices
from trainer.practice.set_codes import read_code
from trainer.site.houses import houses_on_offer
from trainer.site.pins import check_pin
from trainer.site.settings import the_site
from trainer.site.supervisors import recover, sign_in

FACTS = (
    "trainees",
    "trainee_details",
    "house_versions",
    "runs",
    "answers",
    "answer_details",
    "actions",
    "words",
    "sittings",
    "sitting_questions",
    "sitting_links",
    "disputes",
    "pins",
)


def facts(folder):
    return {table: stored(folder, table) for table in FACTS}


def assert_holds(folder, released_facts):
    """Every released row is there with its values, whatever columns and rows were added."""
    for table, rows in released_facts.items():
        columns = [name for name in rows[0] if name != "seq"]
        now = [[row[name] for name in columns] for row in stored(folder, table)]
        assert [row for row in rows if [row[name] for name in columns] not in now] == [], table


@pytest.fixture(params=["folder", "postgres"])
def place(request, released):
    if request.param == "folder":
        return released / "share"
    address = request.getfixturevalue("server").new_database()
    with psycopg.connect(address, client_encoding="utf8") as connection:
        connection.execute((released / "postgres.sql").read_bytes())
    return address


def test_the_data_folder_opens_and_prints_the_same(old_pc, assert_prints):
    before = facts(old_pc)
    assert_prints("data")
    assert_holds(old_pc, before)


@pytest.mark.parametrize("command", ["restore", "merge"])
def test_a_backup_fills_a_new_pc(command, run, assert_prints, released, folder):
    run(command, "backup.sqlite")
    assert_prints("data")
    assert_holds(folder, facts(released / "data"))


def test_an_automatic_backup_fills_a_new_pc(run, assert_prints, released):
    [backup] = (released / "data" / "backups").iterdir()
    run("restore", backup)
    assert_prints("automatic-backup")
    run("merge", "backup.sqlite")
    assert_prints("data")


def test_an_automatic_backup_is_offered_when_the_records_are_lost(old_pc, run):
    [backup] = (old_pc / "backups").iterdir()
    (old_pc / "records.sqlite").unlink()
    assert backup.name in run("check", status=1, stream="stderr")


def test_merging_an_older_backup_undoes_no_revocation(old_pc, run, assert_prints):
    [backup] = (old_pc / "backups").iterdir()
    run("merge", backup)
    assert_prints("data")


def test_a_new_pc_joins_the_room(place, run, assert_prints, released, folder):
    run("sync", place)
    assert_prints("room")
    assert_holds(folder, facts(released / "data"))


def test_the_old_pc_receives_what_waited_and_sends_what_is_new(
    old_pc, place, run, assert_prints, released
):
    run("sync", place)
    assert_prints("room")
    (released / "new.csv").write_text("Name,Staff id\nJon Berg,1010\n")
    run("roster", "import", "new.csv")
    run("sync", place)
    run("sync", place, "--data", "third")
    roster = run("roster", "list", "--json")
    assert {"Ivy Chen", "Jon Berg"} <= {each["name"] for each in json.loads(roster)}
    assert run("roster", "list", "--json", "--data", "third") == roster
    assert json.loads(run("check", "--json", "--data", "third"))["faults"] == []


def test_passwords_a_recovery_code_and_pins_still_work(records):
    assert sign_in(records, "Rita", "battery staple").name == "Rita"
    assert sign_in(records, "Hal", "hilltop password").name == "Hal"
    with pytest.raises(Refused, match="disabled"):
        sign_in(records, "Tom", "second chance")
    recover(records, "Sam", "XFNE-F08K-S9J4-CEN3-CM5H-SRJH", "a new password")
    assert sign_in(records, "Sam", "a new password").name == "Sam"
    pins = {each.name: each.id for each in records.trainees.known()}
    pins = {name: id_ for name, id_ in pins.items() if records.secrets.has_pin(id_)}
    assert set(pins) == {"Ana Silva", "Finn O'Neil"}
    check_pin(records, pins["Finn O'Neil"], "246810")
    with pytest.raises(Refused):
        check_pin(records, pins["Ana Silva"], "246810")


def test_trainees_keep_their_choices(records):
    ana, ben, chloe = (
        Choices(records, records.trainees.named(staff_id)) for staff_id in ("1001", "1002", "1003")
    )
    assert (ana.house.name, ana.length, ana.shoe.players) == ("Riverside", 10, 2)
    assert (ben.house.name, ben.chips_only) == ("Salon Privé", True)
    assert (chloe.house.name, chloe.house.decks) == ("From a file", 2)


def certify(records, run, sitting):
    """Signs off a pass, and returns what `verify` says of its code."""
    id_ = sign_off(records, sign_in(records, "Sam", PASSWORD), sitting)
    [listed] = json.loads(run("certificates", "--id", id_, "--json"))
    verdict = json.loads(run("verify", listed["code"], "--json"))
    run("check")
    return [verdict[key] for key in ("name", "correct", "asked", "expires", "rules_version")]


def test_the_unfinished_exam_is_resumed_to_a_certificate(records, run):
    [attempt] = all_attempts(records, records.trainees.named("Eva Novak").id)
    sitting = School.at(records).resume(attempt.id)
    assert sitting.waiting == [5, 6, 3]
    assert sitting.left_ms == (5 + 3) * 60_000 - 3 * 2000
    assert certify(records, run, finish(sitting)) == ["Eva Novak", 6, 6, "2035-04-10", "c42a9f29"]


def test_the_unfinished_mock_is_resumed(records, run):
    finn = records.trainees.named("Finn O'Neil")
    id_ = open_mock(records, DRILLS, finn.id, the_site(records).house, "2")
    sitting = open_sitting(records, id_, DRILLS, None)
    assert sitting.waiting == [3, 4, 5, 6]
    finish(sitting)
    [report] = json.loads(run("report", "--trainee", finn.name, "--json"))["trainees"]
    assert [(each["mock"], each["correct"]) for each in report["exams"]] == [(True, 5)]


def test_the_waiting_pass_is_signed_off(records, run):
    _voided, passed = all_attempts(records, records.trainees.named("Dev Patel").id)
    assert certify(records, run, passed.id) == ["Dev Patel", 6, 6, "2035-04-08", "c42a9f29"]


def test_the_site_is_still_confirmed_and_starts_a_new_exam(records, run):
    sitting = finish(School.at(records).start(records.trainees.named("王小明")))
    assert certify(records, run, sitting) == ["王小明", 6, 6, "2035-04-14", "c42a9f29"]


@pytest.mark.parametrize("then", read_json("class-codes.json"), ids=lambda then: then["house"])
def test_a_class_code_names_the_same_set(records, then):
    """Its seed may give other questions in another release."""
    coded = read_code(DRILLS, houses_on_offer(records), then["code"])
    now = [coded.questions.house.name, coded.questions.drill, coded.questions.seed, coded.length]
    assert now == [then[key] for key in ("house", "drill", "seed", "count")]
